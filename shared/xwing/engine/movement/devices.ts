import { footprint } from '../../../geometry/base';
import { devicePose, pieceOutline, type Piece } from '../../../geometry/pieces';
import { clearance } from '../../../geometry/play-area';
import { intersects, rounded, type Polygon } from '../../../geometry/polygon';
import type { Pose } from '../../../geometry/pose';
import { template } from '../../../geometry/template';
import type { DeviceRule, Holder, Throw, Way } from '../abilities/abilities';
import { ask, excuseFor } from '../abilities/ask';
import { hasCharge, spendCharge } from '../abilities/charges';
import { cardOf, credit } from '../abilities/hooks';
import { mark } from '../abilities/tokens';
import { announce } from '../abilities/windows';
import { shipStep, step, type Referee, type ShipStep, type Step } from '../core/referee';
import type { Device, ShipState } from '../core/state';
import { term, type Word } from '../core/vocabulary';
import { poolsOf } from '../setup/setup';
import { encounter, hasMet } from './encounters';
import { isAt, rangeToPiece } from './measure';

export const mayDrop = ({ self }: Holder): boolean => !self.marks.includes('dropped');

const ruleOf = (game: Referee, { card }: Device): DeviceRule | undefined => game.rules.cards.get(card)?.device;

export const timedDevices = (game: Referee): Device[] =>
  game.state.devices.filter((device) => ruleOf(game, device)?.detonates === 'activationEnd');

export function changeFuses(game: Referee, device: string, change: number): void {
  game.emit({ kind: 'fuses-changed', device, change });
}

const heeds = (game: Referee, ship: ShipState, device: Device): boolean => !excuseFor(game, ship, 'device', { device });

/** With no victim, it catches every ship within its range. */
interface Detonation {
  readonly device: string;
  readonly victim?: string;
}

const deviceStep = (
  name: string,
  run: (game: Referee, device: Device, details: Detonation) => void,
): Step<Detonation> =>
  step(name, (game, details: Detonation) => {
    const device = game.state.devices.find(({ id }) => id === details.device);
    if (device) run(game, device, details);
    return undefined;
  });

const explode = deviceStep('explode', (game, device, { victim }) => {
  const [cause, { effect, blast, range = 1 } = {}] = [{ card: device.card }, ruleOf(game, device)];
  const caught = (effect ? game.onTable : []).filter((ship) =>
    victim === undefined
      ? heeds(game, ship, device) && isAt(game, rangeToPiece(game, ship, device), 0, range)
      : ship.id === victim,
  );
  game.note('detonates', cause);
  game.emit({ kind: 'piece-removed', id: device.id });
  game.next(...(blast?.(device) ?? []), ...caught.flatMap(({ id }) => effect?.(id, cause) ?? []));
});

/** A fuse burns down in place of a detonation. */
const ignite = deviceStep('ignite', (game, device, details) => {
  if (device.fuses > 0) return changeFuses(game, device.id, -1);
  announce(game, { window: 'detonating', devices: [device.id] });
  game.next(explode(details));
});

function detonate(game: Referee, { id }: Device, victim?: ShipState): void {
  announce(game, { window: 'beforeDetonating', devices: [id] });
  game.next(ignite({ device: id, ...(victim && { victim: victim.id }) }));
}

/** A mine that is dropped under a ship goes off at once. Under several, its owner picks the victim. */
const checkLanding: Step<{ device: string }> = step('check-landing', (game, details) => {
  const device = game.state.devices.find(({ id }) => id === details.device);
  if (!device) return undefined;
  const under = game.flying.filter(
    (ship) => heeds(game, ship, device) && footprint(ship).some((part) => intersects(part, device.outline)),
  );
  if (under.length === 0) return undefined;
  if (under.length === 1) {
    detonate(game, device, under[0]);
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
      take: () => detonate(game, device, ship),
    })),
    likeliest: (under.find(({ seat }) => seat !== device.seat) ?? under[0]).id,
  };
});

export const USUAL_THROW: Throw = { way: 'drop', speed: 1 };

export function poseOfThrow(ship: ShipState, piece: Piece, { way, speed, bank, side }: Throw): Pose {
  const from = side ? { ...ship, heading: ship.heading - 90 * side } : ship;
  return devicePose(from, piece, way, bank ? template('bank', speed, bank) : template('straight', speed));
}

const landingOf = (ship: ShipState, { piece }: DeviceRule, how: Throw): Polygon[] =>
  pieceOutline(piece, poseOfThrow(ship, piece, how)).map(rounded);

/** Each way to use a card. Under some rules a device may not lie partly outside the play area. */
function usesOf(holder: Holder, rule: DeviceRule): (readonly Throw[])[] {
  const { game, self, key } = holder;
  const usual = rule.uses ?? [[USUAL_THROW]];
  const others = usual
    .flatMap((throws) => (throws.length === 1 ? ask(game, self, 'throws', [], { rule, usual: throws[0] }).value : []))
    .map((how) => [how]);
  const hasCharges = poolsOf(self.facts).some((pool) => pool.key === key);
  const landsInside = (how: Throw): boolean =>
    landingOf(self, rule, how)
      .flat()
      .every((corner) => clearance(corner, game.state.setup.mat) >= 0);
  return [...usual, ...others].filter(
    (throws, at, all) =>
      all.findIndex((other) => nameOf(other) === nameOf(throws)) === at &&
      (!hasCharges || (hasCharge(holder, throws.length) && throws.every(landsInside))) &&
      throws.every(({ by = holder, cost }) => cost?.possible?.(by) !== false),
  );
}

const nameOf = (throws: readonly Throw[]): string =>
  throws
    .map(({ way, speed, bank, side }) => `${way}${speed}${bank ? 'B N'[bank + 1] : ''}${side ? 'L R'[side + 1] : ''}`)
    .join('+');

export const throwWords = (throws: readonly Throw[]): Word[] => [
  term(throws[0].way),
  ...throws.flatMap(({ speed, bank = 0, side }) => [
    { maneuver: `${speed}${'BFN'[bank + 1]}` },
    ...(side ? [term(side === -1 ? 'left' : 'right')] : []),
  ]),
];

/** The ways to put a card's tokens on the table, each with what it costs in charges. */
export const waysToPlace = (holder: Holder, rule: DeviceRule): Way[] =>
  usesOf(holder, rule).map((throws) => ({
    id: nameOf(throws),
    label: throwWords(throws),
    run() {
      const { game, self } = holder;
      spendCharge(holder, throws.length);
      for (const { by, cost } of throws) {
        if (by) credit(by);
        cost?.run?.(by ?? holder);
      }
      const devices = throws.flatMap((how) => place(game, self, cardOf(holder), rule, how));
      for (const device of rule.fuses ? devices : []) changeFuses(game, device, rule.fuses ?? 0);
      announce(game, { window: 'devicePlaced', ship: self.id, devices });
      if (rule.detonates === 'overlap') game.next(...devices.map((device) => checkLanding({ device })));
    },
  }));

/** Gives the ids of the new tokens. */
function place(game: Referee, ship: ShipState, card: string, rule: DeviceRule, how: Throw): string[] {
  mark(game, ship.id, 'dropped');
  return landingOf(ship, rule, how).map((outline) => {
    const id = `device${game.state.serial}`;
    game.emit({
      kind: 'device-placed',
      device: { id, card, seat: ship.seat, outline, errorMm: ship.errorMm, fuses: 0 },
    });
    return id;
  });
}

export const setOffMines: ShipStep = shipStep('set-off-mines', (game, ship) => {
  const mines = game.state.devices.filter(
    (device) => ruleOf(game, device)?.detonates === 'overlap' && heeds(game, ship, device),
  );
  for (const mine of mines.filter((each) => hasMet(game, encounter(game, ship, each, 'mine'), 'through', 'on')))
    detonate(game, mine, ship);
  return undefined;
});

export const detonateBombs: Step = step('detonate-bombs', (game) => {
  for (const bomb of timedDevices(game)) detonate(game, bomb);
  return undefined;
});
