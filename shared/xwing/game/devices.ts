import { footprint } from '../../geometry/base';
import { devicePose, pieceOutline } from '../../geometry/pieces';
import { intersects, rounded } from '../../geometry/polygon';
import type { DeviceRule, Holder } from './abilities';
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

function detonate(game: Referee, device: Device, victims: readonly ShipState[]): void {
  const cause = { card: device.card };
  game.note('detonates', cause);
  game.emit({ kind: 'piece-removed', id: device.id });
  for (const { id } of victims) game.next(...(ruleOf(game, device)?.effect(id, cause) ?? []));
}

/** A mine that is dropped under a ship goes off at once. Under several, its owner picks the victim. */
const checkLanding: Step<{ device: string }> = step('check-landing', (game, details) => {
  const device = game.state.devices.find(({ id }) => id === details.device);
  if (!device) return undefined;
  const under = game.flying.filter((ship) => footprint(ship).some((part) => intersects(part, device.outline)));
  if (under.length === 0) return undefined;
  if (under.length === 1) {
    detonate(game, device, under);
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
      take: () => detonate(game, device, [ship]),
    })),
    likeliest: (under.find(({ seat }) => seat !== device.seat) ?? under[0]).id,
  };
});

/** Drops a card's tokens behind its ship, with the straight 1 template. */
export function drop({ game, self, source }: Holder, { piece, detonates }: DeviceRule): void {
  if (!('card' in source)) return;
  mark(game, self.id, DROPPED);
  for (const part of pieceOutline(piece, devicePose(self, piece, 'drop'))) {
    const outline = rounded(part);
    const id = `device${game.state.serial}`;
    game.emit({
      kind: 'device-placed',
      device: { id, card: source.card, seat: self.seat, outline, errorMm: self.errorMm },
    });
    if (detonates === 'overlap') game.next(checkLanding({ device: id }));
  }
}

export const setOffMines: ShipStep = shipStep('set-off-mines', (game, ship) => {
  const mines = game.state.devices.filter((device) => ruleOf(game, device)?.detonates === 'overlap');
  for (const mine of mines.filter((each) => hasMet(game, encounter(game, ship, each, 'mine'), 'through', 'on')))
    detonate(game, mine, [ship]);
  return undefined;
});

export const detonateBombs: Step = step('detonate-bombs', (game) => {
  for (const bomb of timedDevices(game)) {
    const victims = game.flying.filter((ship) => isAt(game, rangeToPiece(game, ship, bomb), 1));
    detonate(game, bomb, victims);
  }
  return undefined;
});
