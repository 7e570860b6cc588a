import type { Piece } from '../../../geometry/pieces';
import { clearance } from '../../../geometry/play-area';
import { gap } from '../../../geometry/polygon';
import { RANGE_BAND_MM } from '../../../geometry/range';
import { hooksOf, type Ability, type DeviceRule, type Holder, type Throw } from '../../game/abilities';
import type { Entry } from '../../game/card-parts';
import { changeCharges, chargesIn, hasCharge, spendCharge } from '../../game/charges';
import { DECLOAKED } from '../../game/common-rules';
import { clearWrecks, dealCard, expose, rollForDamage, suffer, sufferRoll } from '../../game/damage';
import { changeFuses, checkLandings, landingOf, mayDrop, place, USUAL_THROW } from '../../game/devices';
import { isAt, rangeToPiece } from '../../game/measure';
import type { Offer } from '../../game/prompt';
import { shipStep, step, type Referee, type ShipStep, type Step } from '../../game/referee';
import { rollFor } from '../../game/rolls';
import { poolsOf } from '../../game/setup';
import type { Device } from '../../game/state';
import { gain, receive, rollGives } from '../../game/tokens';
import { term, type Word } from '../../game/vocabulary';
import { openWindow } from '../../game/windows';
import { upgrade } from './entries';

interface Payload extends DeviceRule {
  /** Each way to use the card: one throw for each charge that it costs. */
  readonly uses?: readonly (readonly Throw[])[];
  readonly fuses?: number;
}

/** A device may not lie partly outside the play area. */
function usesOf(holder: Holder, rule: Payload): (readonly Throw[])[] {
  const { game, self } = holder;
  const others = rule.detonates === 'overlap' ? [] : hooksOf(game, self, 'throwsBombs').map(({ hook }) => [hook]);
  const landsInside = (how: Throw): boolean =>
    landingOf(self, rule, how)
      .flat()
      .every((corner) => clearance(corner, game.state.setup.mat) >= 0);
  return [...(rule.uses ?? [[USUAL_THROW]]), ...others].filter(
    (throws) => hasCharge(holder, throws.length) && throws.every(landsInside),
  );
}

const placeDevice: ShipStep<{ key: string }> = shipStep('place-device', (game, ship, { key }) => {
  const found = hooksOf(game, ship, 'device', (device): Payload => device).find(({ holder }) => holder.key === key);
  if (!found || !('card' in found.holder.source)) return undefined;
  const [{ hook: rule, holder }, { card }] = [found, found.holder.source];
  const options = usesOf(holder, rule).map((throws): Offer => ({
    id: throws.map(({ way, speed }) => `${way}${speed}`).join('+'),
    label: [term(throws[0].way), ...throws.map(({ speed }) => ({ maneuver: `${speed}F` }))],
    take() {
      spendCharge(holder, throws.length);
      const devices = throws.flatMap((how) => place(game, ship, card, rule, how));
      for (const device of rule.fuses ? devices : []) changeFuses(game, device, rule.fuses ?? 0);
      game.next(openWindow({ window: 'devicePlaced', ship: ship.id, devices }));
      checkLandings(game, rule, devices);
    },
  }));
  if (options.length > 1)
    return { kind: 'pick', seat: ship.seat, ship: ship.id, about: [holder.source], options, likeliest: options[0].id };
  options.at(0)?.take({ kind: 'choose', option: options[0].id });
  return undefined;
});

function payload(
  id: string,
  device: Payload,
  more: Ability = {},
  optional: (holder: Holder) => boolean = () => true,
): Entry {
  return upgrade(id, {
    ...more,
    device,
    on: {
      ...more.on,
      systemPhase: {
        optional,
        when: (holder) =>
          mayDrop(holder) && !holder.self.marks.includes(DECLOAKED) && usesOf(holder, device).length > 0,
        run: ({ game, self, key }) => game.next(placeDevice({ ship: self.id, key })),
      },
    },
  });
}

const bomb = (rule: Partial<Payload>): Payload => ({ piece: 'bomb', detonates: 'activationEnd', ...rule });
const mine = (piece: Piece, effect: DeviceRule['effect']): Payload => ({ piece, detonates: 'overlap', effect });

const isFull = ({ self, key }: Holder): boolean =>
  poolsOf(self.facts).some((pool) => pool.key === key && pool.value === chargesIn(self, key));

/** One for each blank of the last roll. */
const drainShields: ShipStep<{ cause: Word }> = shipStep('drain-shields', (game, ship, { cause }) => {
  const lost = Math.min(ship.shields, game.state.lastRoll.filter((face) => face === 'blank').length);
  if (lost > 0) game.emit({ kind: 'shields-changed', ship: ship.id, change: -lost, cause });
  return undefined;
});

const exposeOrStrain: ShipStep<{ cause: Word }> = shipStep('expose-or-strain', (game, ship, { cause }) => {
  if (ship.facts.remote) return undefined;
  const options: Offer[] = [
    { id: 'strain', label: [term('strain')], take: () => gain(game, ship.id, 'strain', cause) },
    { id: 'expose', label: [term('expose')], take: () => game.next(expose({ ship: ship.id })) },
  ];
  return { kind: 'pick', seat: ship.seat, ship: ship.id, about: [cause], options, likeliest: 'strain' };
});

function shatter(game: Referee, obstacle: string, cause: Word): void {
  const piece = game.state.obstacles.filter(({ id }) => id === obstacle);
  const near = game.onTable.filter((ship) => piece.some((each) => isAt(game, rangeToPiece(game, ship, each), 0, 1)));
  game.emit({ kind: 'piece-removed', id: obstacle });
  game.next(...near.flatMap(({ id }) => suffer(id, 1, 0, cause)));
}

const seismicWave: Step<Device> = step('seismic-wave', (game, { outline, errorMm, seat, card }) => {
  const near = game.state.obstacles.filter(
    (obstacle) => gap(outline, obstacle.outline) <= RANGE_BAND_MM + Math.hypot(errorMm, obstacle.errorMm),
  );
  const options = near.map(({ id, outline: rock, errorMm: blur }): Offer => ({
    id,
    label: [{ piece: id }],
    target: id,
    doubtful: gap(outline, rock) > RANGE_BAND_MM - Math.hypot(errorMm, blur),
    take: () => shatter(game, id, { card }),
  }));
  if (options.length === 0) return undefined;
  if (options.length === 1 && !options[0].doubtful) {
    shatter(game, options[0].id, { card });
    return undefined;
  }
  const none: Offer[] = options.every(({ doubtful }) => doubtful)
    ? [{ id: 'none', label: [term('noEffect')], take: () => undefined }]
    : [];
  return {
    kind: 'pick',
    seat,
    ship: null,
    about: [{ card }, term('pickObstacle')],
    options: [...options, ...none],
    likeliest: options[0].id,
  };
});

const AS_ROLLED = { hit: 'hit', crit: 'crit' } as const;
const LONG_DROP: Throw = { way: 'drop', speed: 2 };

export const DEVICES = [
  payload('protonbombs', bomb({ effect: (ship, cause) => suffer(ship, 0, 1, cause) })),
  payload('seismiccharges', bomb({ blast: (device) => [seismicWave(device)] })),
  payload('ionbombs', bomb({ effect: (ship, cause) => [receive({ ship, token: 'ion', count: 3, cause })] })),
  payload(
    'bombletgenerator',
    bomb({ effect: (ship, cause) => rollForDamage(ship, 2, { hit: 'hit', crit: 'hit' }, cause) }),
    {
      on: {
        activationStart: {
          optional: true,
          when: (holder) => holder.self.shields > 0 && !isFull(holder),
          run({ game, self, key, source }) {
            game.emit({ kind: 'shields-changed', ship: self.id, change: -1, cause: source });
            changeCharges(game, self.id, key, 2, source);
            game.next(clearWrecks({}));
          },
        },
      },
    },
  ),
  // Once one has been dropped, the others must follow.
  payload(
    'concussionbombs',
    bomb({
      effect: (ship, cause) => [
        dealCard({ ship, faceup: false, cause }),
        clearWrecks({}),
        exposeOrStrain({ ship, cause }),
      ],
    }),
    {},
    isFull,
  ),
  payload(
    'thermaldetonators',
    bomb({
      uses: [[USUAL_THROW], [LONG_DROP], [USUAL_THROW, LONG_DROP]],
      effect: (ship, cause) => [
        rollFor({ ship, count: 1, cause }),
        rollGives({ ship, gives: { focus: ['strain'] }, cause }),
        sufferRoll({ ship, harm: AS_ROLLED, cause }),
      ],
    }),
    { reloads: 2 },
  ),
  payload(
    'electroprotonbomb',
    bomb({
      range: 2,
      fuses: 1,
      effect: (ship, cause) => [
        rollFor({ ship, count: 4, cause }),
        drainShields({ ship, cause }),
        rollGives({ ship, gives: { focus: ['ion'], hit: ['ion'], crit: ['weaponsDisabled'] }, cause }),
        clearWrecks({}),
      ],
    }),
  ),
  payload(
    'proximitymines',
    mine('proximityMine', (ship, cause) => [
      rollFor({ ship, count: 2, cause }),
      sufferRoll({ ship, harm: AS_ROLLED, more: 1, cause }),
    ]),
  ),
  payload(
    'clustermines',
    mine('clusterMines', (ship, cause) => rollForDamage(ship, 2, AS_ROLLED, cause)),
  ),
  payload(
    'connernets',
    mine('connerNet', (ship, cause) => [
      ...suffer(ship, 1, 0, cause),
      receive({ ship, token: 'ion', count: 3, cause }),
    ]),
  ),
  upgrade('trajectorysimulator', { throwsBombs: { way: 'launch', speed: 5 } }),
  upgrade('delayedfuses', {
    on: {
      devicePlaced: {
        optional: true,
        run({ game, devices = [] }) {
          for (const device of devices) changeFuses(game, device, 1);
        },
      },
    },
  }),
];
