import { footprint } from '../../geometry/base';
import { devicePose, pieceOutline } from '../../geometry/pieces';
import { intersects, rounded, type Polygon } from '../../geometry/polygon';
import { template } from '../../geometry/template';
import type { DeviceRule, Holder, Throw } from './abilities';
import { isAt, rangeToPiece } from './measure';
import { encounter, hasMet } from './movement';
import { shipStep, step, type Referee, type ShipStep, type Step } from './referee';
import type { Device, ShipState } from './state';
import { mark } from './tokens';
import { term } from './vocabulary';

const DROPPED = 'dropped';

export const mayDrop = ({ self }: Holder): boolean => !self.marks.includes(DROPPED);

const ruleOf = (game: Referee, { card }: Device): DeviceRule | undefined => game.rules.cards.get(card)?.device;

export const timedDevices = (game: Referee): Device[] =>
  game.state.devices.filter((device) => ruleOf(game, device)?.detonates === 'activationEnd');

export function changeFuses(game: Referee, device: string, change: number): void {
  game.emit({ kind: 'fuses-changed', device, change });
}

/** A fuse burns down in place of a detonation. */
function detonate(game: Referee, device: Device, victims: () => readonly ShipState[]): void {
  if (device.fuses > 0) return changeFuses(game, device.id, -1);
  const [cause, rule, caught] = [{ card: device.card }, ruleOf(game, device), victims()];
  game.note('detonates', cause);
  game.emit({ kind: 'piece-removed', id: device.id });
  game.next(...(rule?.blast?.(device) ?? []), ...caught.flatMap(({ id }) => rule?.effect?.(id, cause) ?? []));
}

/** A mine that is dropped under a ship goes off at once. Under several, its owner picks the victim. */
const checkLanding: Step<{ device: string }> = step('check-landing', (game, details) => {
  const device = game.state.devices.find(({ id }) => id === details.device);
  if (!device) return undefined;
  const under = game.flying.filter((ship) => footprint(ship).some((part) => intersects(part, device.outline)));
  if (under.length === 0) return undefined;
  if (under.length === 1) {
    detonate(game, device, () => under);
    return undefined;
  }
  return {
    kind: 'pick',
    seat: device.seat,
    ship: null,
    about: [{ card: device.card }, term('pickVictim')],
    options: under.map((ship) => ({
      id: ship.id,
      label: [{ ship: ship.id }],
      target: ship.id,
      take: () => detonate(game, device, () => [ship]),
    })),
    likeliest: (under.find(({ seat }) => seat !== device.seat) ?? under[0]).id,
  };
});

export const USUAL_THROW: Throw = { way: 'drop', speed: 1 };

export const landingOf = (ship: ShipState, { piece }: Pick<DeviceRule, 'piece'>, { way, speed }: Throw): Polygon[] =>
  pieceOutline(piece, devicePose(ship, piece, way, template('straight', speed))).map(rounded);

/** Puts a card's tokens on the table, and gives their ids. `checkLandings` must follow. */
export function place(game: Referee, ship: ShipState, card: string, rule: DeviceRule, how = USUAL_THROW): string[] {
  mark(game, ship.id, DROPPED);
  return landingOf(ship, rule, how).map((outline) => {
    const id = `device${game.state.serial}`;
    game.emit({
      kind: 'device-placed',
      device: { id, card, seat: ship.seat, outline, errorMm: ship.errorMm, fuses: 0 },
    });
    return id;
  });
}

export function checkLandings(game: Referee, { detonates }: DeviceRule, devices: readonly string[]): void {
  if (detonates === 'overlap') game.next(...devices.map((device) => checkLanding({ device })));
}

export const setOffMines: ShipStep = shipStep('set-off-mines', (game, ship) => {
  const mines = game.state.devices.filter((device) => ruleOf(game, device)?.detonates === 'overlap');
  for (const mine of mines.filter((each) => hasMet(game, encounter(game, ship, each, 'mine'), 'through', 'on')))
    detonate(game, mine, () => [ship]);
  return undefined;
});

export const detonateBombs: Step = step('detonate-bombs', (game) => {
  for (const bomb of timedDevices(game)) {
    const { effect, range = 1 } = ruleOf(game, bomb) ?? {};
    detonate(game, bomb, () =>
      effect ? game.onTable.filter((ship) => isAt(game, rangeToPiece(game, ship, bomb), 0, range)) : [],
    );
  }
  return undefined;
});
