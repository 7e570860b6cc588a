import { cached } from '../../shared/cached';
import { DIE_FACES, isSuccess } from '../../shared/xwing/engine/attack/dice';
import { FACES, POOLS } from '../../shared/xwing/engine/core/vocabulary';
import { belongingsOf } from '../../shared/xwing/odds/attack-odds';
import { openPrompt, XWING } from '../../shared/xwing/xwing-game';

const successes = ({ attack }, pool) => attack.dice[pool].filter(isSuccess).length;

/** Plain good sense, with no search: add, then reroll what is worth it, then change whatever helps. */
function answerTo(state, { kind, options, roll, seat, likeliest }) {
  if (kind === 'ability') return options[0].id;
  if (kind !== 'modify') return likeliest ?? options[0].id;
  const open = options.filter(({ id, blocked }) => !blocked && id !== 'pass');
  const own = (state.ships.find(({ id }) => id === state.attack.attacker).seat === seat) === (roll.pool === 'attack');
  const after = ({ id }) =>
    XWING.apply(state, { kind: 'choose', option: id }).value.events.find((event) => event.kind === 'dice-modified');
  const changes = open.filter(({ reroll }) => !reroll).map((option) => ({ id: option.id, dice: after(option).dice }));
  const gain = ({ dice }) => (dice.filter(isSuccess).length - successes(state, roll.pool)) * (own ? 1 : -1);
  const adding = changes.find(({ dice }) => dice.length > roll.count);
  const rerolls = open.filter(({ reroll }) => reroll?.likely.length > 0);
  const best = changes.filter((change) => gain(change) > 0).sort((a, b) => gain(b) - gain(a));
  return (adding ?? rerolls[0] ?? best[0])?.id ?? 'pass';
}

/** Plays on to the next roll of the attack, or to its end. */
function toNextRoll(from, command, damageBefore, defender) {
  let [state, next, damage] = [from, command, damageBefore];
  for (;;) {
    const { events, state: after } = XWING.apply(state, next).value;
    const hurts = ({ kind, ship }) => ship === defender && (kind === 'shields-changed' || kind === 'card-dealt');
    [state, damage] = [after, damage + events.filter(hurts).length];
    const prompt = openPrompt(state);
    if (!state.attack) return { damage };
    if (prompt.kind === 'roll') return { state, damage, roll: prompt.roll, next: new Map() };
    next = { kind: 'choose', option: answerTo(state, prompt) };
  }
}

/**
 * How often each damage comes of an attack that is rolled so many times. The referee is asked once for each way that
 * the dice can fall, and its answer is kept for the next time that they fall that way.
 */
export function rollAttack(state, option, defender, count, random) {
  const known = new Map();
  const shared = (step) => {
    const { attack, ships, agenda } = step.state ?? {};
    const faces = attack && POOLS.map((pool) => attack.dice[pool]?.map((die) => JSON.stringify(die)).sort());
    const key = JSON.stringify([step.damage, faces, attack?.used.toSorted(), ships?.map(belongingsOf), agenda]);
    // Which dice are about to be rerolled goes by their places.
    return agenda?.[0].step === 'reroll' ? step : cached(known, key, () => step);
  };
  const first = toNextRoll(state, { kind: 'choose', option }, 0, defender);
  const tally = [];
  const weights = Object.fromEntries(
    POOLS.map((pool) => [pool, DIE_FACES[pool].map((face) => 16 ** FACES.indexOf(face))]),
  );
  for (let rolled = 0; rolled < count; rolled++) {
    let step = first;
    while (step.roll) {
      const { roll, next } = step;
      let key = 0;
      for (let die = 0; die < roll.count; die++) key += random.pick(weights[roll.pool]);
      if (!next.has(key)) {
        const faces = FACES.flatMap((face, place) => Array((key >> (4 * place)) & 15).fill(face));
        next.set(
          key,
          shared(toNextRoll(step.state, { kind: 'choose', option: 'enter', faces }, step.damage, defender)),
        );
      }
      step = next.get(key);
    }
    tally[step.damage] = (tally[step.damage] ?? 0) + 1;
  }
  return tally;
}
