import { times } from '../../../numbers';

// The search looks at many thousands of shots for each dial, so it takes them from tables.

const STEPS = 32;
const MOST_DICE = 7;

function successes(dice: number, chance: number): number[] {
  let chances = [1];
  for (let rolled = 0; rolled < dice; rolled++) {
    const before = chances;
    chances = times(rolled + 2, (count) => (before[count] ?? 0) * (1 - chance) + (before[count - 1] ?? 0) * chance);
  }
  return chances;
}

const damages = new Float32Array(2 * ((MOST_DICE + 1) * (STEPS + 1)) ** 2).fill(-1);

function damageAgainst(attack: number, hit: number, defense: number, evade: number, token: number): number {
  const place =
    2 * ((attack * (STEPS + 1) + hit) * (MOST_DICE + 1) * (STEPS + 1) + defense * (STEPS + 1) + evade) + token;
  if (damages[place] < 0) {
    const evades = successes(defense, evade / STEPS);
    let damage = 0;
    successes(attack, hit / STEPS).forEach((chance, hits) =>
      evades.forEach((share, count) => (damage += chance * share * Math.max(0, hits - count - token))),
    );
    damages[place] = damage;
  }
  return damages[place];
}

/** Of dice that succeed with these chances, against an evade token that is there with the chance `token`. */
export function roughDamage(attack: number, hit: number, defense: number, evade: number, token: number): number {
  const red = Math.min(MOST_DICE, attack);
  const green = Math.min(MOST_DICE, defense);
  const hits = Math.round(hit * STEPS);
  const evades = Math.round(evade * STEPS);
  const plain = damageAgainst(red, hits, green, evades, 0);
  return token === 0 ? plain : plain + token * (damageAgainst(red, hits, green, evades, 1) - plain);
}

/** The chance of `needed` damage or more, when so much is expected. */
export function roughChance(expected: number, needed: number): number {
  if (needed <= 0) return 1;
  if (expected === 0) return 0;
  const lead = (expected - needed + 0.4) / Math.sqrt(0.75 * expected);
  // A bell curve's integral, near enough.
  const share = lead < -2.5 ? 0 : lead > 2.5 ? 1 : 0.5 + lead / 5;
  return share * share * share * (share * (6 * share - 15) + 10);
}
