import type { Origin } from '../abilities/abilities';
import { square } from '../../../geometry/base';
import { devicePose, MARKER_MM, outlineErrorOf, pieceOutline, type Piece } from '../../../geometry/pieces';
import { clearance } from '../../../geometry/play-area';
import { add } from '../../../geometry/point';
import { intersects, rounded } from '../../../geometry/polygon';
import { bearing, normalizeHeading, polar, type Pose } from '../../../geometry/pose';
import { hasTemplate, template, type Template } from '../../../geometry/template';
import { times } from '../../../numbers';
import type { DeviceRule, Holder, Throw, Way } from '../abilities/abilities';
import { ask } from '../abilities/ask';
import { hasCharge, spendCharge } from '../abilities/charges';
import { cardOf, credit } from '../abilities/hooks';
import { mark } from '../abilities/tokens';
import { announce } from '../abilities/windows';
import { step, type Step } from '../core/referee';
import { measuredPoseOf, type ShipState } from '../core/state';
import { term, type Word } from '../core/vocabulary';
import { putShip } from '../setup/deployment';
import { poolsOf } from '../setup/setup';
import { askWhere, type Zone } from '../setup/zones';
import { changeFuses, checkLanding } from './devices';
import { dropObstacle } from './obstacles';

// How devices get onto the table.

export const mayDrop = ({ self }: Holder): boolean => !self.marks.includes('dropped');

export const USUAL_THROW: Throw = { way: 'drop', speed: 1 };

const AT_GUIDES: Template = { length: 4, curvature: 0 };

export function poseOfThrow(ship: ShipState, piece: Piece, { way, speed, bank, turn, side, reversed }: Throw): Pose {
  const from = side ? { ...ship, heading: ship.heading - 90 * side } : ship;
  const pose = devicePose(
    from,
    piece,
    way,
    bank ? template(turn ? 'turn' : 'bank', speed, bank) : speed > 0 ? template('straight', speed) : AT_GUIDES,
  );
  return reversed ? { ...pose, heading: normalizeHeading(pose.heading + 180) } : pose;
}

const stowedBy = ({ game, self, source }: Holder): ShipState | undefined =>
  game.state.ships.find(
    ({ id, status, facts }) =>
      id.startsWith(`${self.id}-`) &&
      status === 'stowed' &&
      (facts.placedBy ?? cardOf({ source })) === cardOf({ source }),
  );

const nameOf = ({ way, speed, bank, turn, side, reversed, touching }: Throw): string =>
  touching
    ? 'touching'
    : `${way}${speed}${bank ? (turn ? 'T Y' : 'B N')[bank + 1] : ''}${side ? 'L R'[side + 1] : ''}${reversed ? '-reversed' : ''}`;

const namesOf = (throws: readonly Throw[]): string => throws.map(nameOf).join('+');

/** Each way to use a card. Under some rules a device may not lie partly outside the play area. */
function usesOf(holder: Holder, rule: DeviceRule, usual: NonNullable<DeviceRule['uses']>): (readonly Throw[])[] {
  const { game, self, key } = holder;
  const varied = usual.flatMap((throws) =>
    throws.reduce<Throw[][]>(
      (uses, how) => {
        // Loose cargo is dropped like a device, but is none.
        const more = rule.becomes === 'cargo' ? [] : ask(game, self, 'throws', [], { rule, usual: how }).value;
        const ways = [how, ...more].filter(({ speed, bank }) => hasTemplate(bank ? 'bank' : 'straight', speed));
        return uses.flatMap((before) =>
          ways.flatMap((way) => (!way.touching && before.map(nameOf).includes(nameOf(way)) ? [] : [[...before, way]])),
        );
      },
      [[]],
    ),
  );
  const hasCharges = poolsOf(self.facts).some((pool) => pool.key === key);
  const landsInside = (how: Throw): boolean =>
    how.touching ??
    pieceOutline(rule.piece, poseOfThrow(self, rule.piece, how))
      .flat()
      .every((corner) => clearance(corner, game.state.setup.mat) >= 0);
  return [...usual, ...varied].filter(
    (throws, at, all) =>
      all.findIndex((other) => namesOf(other) === namesOf(throws)) === at &&
      (!hasCharges || (hasCharge(holder, throws.length) && throws.every(landsInside))) &&
      (rule.becomes !== 'remote' || stowedBy(holder) !== undefined) &&
      throws.every(({ by = holder, cost }) => cost?.possible?.(by) !== false),
  );
}

export const throwWords = (throws: readonly Throw[]): Word[] =>
  throws.flatMap(({ way, speed, bank = 0, turn, side, reversed, touching }, at) =>
    touching
      ? [term('againstBase')]
      : [
          ...(at === 0 || way !== throws[0].way ? [term(way)] : []),
          { maneuver: `${speed}${(turn ? 'TFY' : 'BFN')[bank + 1]}` },
          ...(side ? [term(side === -1 ? 'left' : 'right')] : []),
          ...(reversed ? [term('reversed')] : []),
        ],
  );

/** Gives the ids of the bombs or mines. */
function putDown(holder: Holder, rule: DeviceRule, pose: Pose): string[] {
  const [{ game, self }, remote] = [holder, stowedBy(holder)];
  const { seat } = self;
  // On a drawn table, the outline that is drawn is the true one.
  const errorMm = self.errorMm && Math.hypot(self.errorMm, outlineErrorOf(rule.piece));
  const outlines = pieceOutline(rule.piece, pose).map(rounded);
  if (rule.becomes === 'remote') {
    if (remote) putShip(game, remote, { ...measuredPoseOf(self), ...pose, errorMm }, term('deployed'));
  } else if (rule.becomes) dropObstacle(game, rule.becomes, { outline: outlines[0], errorMm });
  return (rule.becomes ? [] : outlines).map((outline) => {
    const id = `device${game.state.serial}`;
    game.emit({ kind: 'device-placed', device: { id, card: cardOf(holder), seat, outline, errorMm, fuses: 0 } });
    return id;
  });
}

/** With no throw it has been set down, which is neither a drop nor a launch. */
function arm({ game, self }: Holder, rule: DeviceRule, devices: readonly string[], how?: Throw): void {
  for (const device of rule.fuses ? devices : []) changeFuses(game, device, rule.fuses ?? 0);
  if (how)
    announce(game, {
      window: 'devicePlaced',
      ship: self.id,
      devices,
      action: how.way,
      ...(how.by && { cause: how.by.source }),
    });
  if (rule.detonates === 'overlap') game.next(...devices.map((device) => checkLanding({ device })));
}

/** The piece is pushed from where it is pointed to until it touches the base. */
function putFreely(holder: Holder, rule: DeviceRule, { x, y, heading }: Pose, touching: boolean): void {
  const { self } = holder;
  const along = (mm: number): Pose => ({ ...add(self, polar(bearing(self, { x, y }), mm)), heading });
  const overlaps = (mm: number): boolean =>
    pieceOutline(rule.piece, along(mm)).some((part) => intersects(part, square(self)));
  let clear = 0;
  if (touching) while (overlaps(clear)) clear += 0.5;
  arm(
    holder,
    rule,
    putDown(holder, rule, touching ? along(clear) : { x, y, heading }),
    touching ? USUAL_THROW : undefined,
  );
}

/** With no zone, it goes against the ship's base. */
export const placeDevice: Step<Pick<Origin, 'key' | 'source'> & { ship: string; zone?: Zone }> = step(
  'place-device',
  (game, { ship, key, source, zone }) => {
    const self = game.ship(ship);
    const rule = game.rules.cards.get(cardOf({ source }))?.device;
    const beside: Zone = [
      { from: square(self), beyond: -MARKER_MM, within: MARKER_MM, otherwise: 'notWhereCardAllows' },
    ];
    const outlineAt = rule && zone && ((pose: Pose) => pieceOutline(rule.piece, pose).flat());
    return (
      rule &&
      askWhere(game, { seat: self.seat, label: source, zone: zone ?? beside, outlineAt }, (pose) =>
        putFreely({ game, self, key, source }, rule, pose, !zone),
      )
    );
  },
);

/** The ways to put a card's tokens on the table, each with what it costs in charges. */
export const waysToPlace = (holder: Holder, rule: DeviceRule, usual = rule.uses ?? [[USUAL_THROW]]): Way[] =>
  usesOf(holder, rule, usual).map((throws) => ({
    id: namesOf(throws),
    label: throwWords(throws),
    lands: () =>
      throws.flatMap((how) =>
        how.touching ? [] : pieceOutline(rule.piece, poseOfThrow(holder.self, rule.piece, how)),
      ),
    run() {
      const { game, self, key, source } = holder;
      spendCharge(holder, throws.length);
      for (const { by, cost } of throws) {
        if (by) credit(by);
        cost?.run?.(by ?? holder);
      }
      mark(game, self.id, 'dropped');
      const laid = throws.filter(({ touching }) => !touching);
      const devices = laid.flatMap((how) => putDown(holder, rule, poseOfThrow(self, rule.piece, how)));
      if (laid.length > 0) arm(holder, rule, devices, laid[0]);
      game.next(...times(throws.length - laid.length, () => placeDevice({ ship: self.id, key, source })));
    },
  }));
