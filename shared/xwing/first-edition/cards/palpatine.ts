import {
  atStage,
  attacking,
  attackOf,
  attackRoll,
  defending,
  defenseRoll,
  does,
  forced,
  lends,
  marked,
  may,
  mod,
  must,
  noted,
  notes,
  on,
  onceARound,
  oneOf,
  opted,
  opts,
  OTHER,
  way,
} from '../../effects';
import type { Clause, DiceMod, Effect, Occasion } from '../../engine/abilities/abilities';
import { mark, unmark } from '../../engine/abilities/tokens';
import { WORST_FIRST } from '../../engine/attack/dice';
import { diceCount } from '../../engine/attack/dice-rules';
import { FACES, type Face, type Pool } from '../../engine/core/vocabulary';

// Names a result before a friendly roll, and then changes a die to it.

/** What is noted is a face's place in `FACES`, counted from 1. */
const namesFace = (faces: readonly Face[], ...more: Clause[]): Effect[] =>
  faces.map((face) => way(`${face}Result`, notes(FACES.indexOf(face) + 1), ...more));

const namedFace = (occasion: Occasion): Face => FACES[noted(occasion) - 1];

const foreseen = (pool: Pool): DiceMod =>
  forced(
    atStage(
      'rolled',
      mod(
        (fighter) => ({ kind: 'change', from: WORST_FIRST, to: namedFace(fighter), most: 1, then: 'sealed' }),
        opted(pool),
      ),
    ),
  );

const ATTACK_FACES = ['crit', 'hit', 'focus', 'blank'] as const;

/** In a roll that is no attack's, it takes the die that would do the most harm. */
const fulfils = does('fulfils', (occasion) => {
  const { game, source: cause } = occasion;
  const [, ...rest] = game.state.lastRoll.toSorted((a, b) => WORST_FIRST.indexOf(b) - WORST_FIRST.indexOf(a));
  game.emit({ kind: 'rolled', ship: OTHER(occasion).id, faces: [namedFace(occasion), ...rest], cause });
});

const awaitsRoll = (yes = true): Effect =>
  does(yes ? 'awaitsRoll' : 'stopsWaiting', ({ game, self }) => (yes ? mark : unmark)(game, self.id, 'roll-foreseen'));

export const palpatine = lends(
  'friends',
  on(
    'beforeRoll',
    may(
      (occasion) =>
        occasion.pool !== undefined && diceCount(occasion.game, attackOf(occasion), occasion.pool).count > 0,
      onceARound,
      oneOf(
        ...namesFace(ATTACK_FACES, attackRoll, opts('attack')),
        ...namesFace(['evade', 'focus', 'blank'], defenseRoll, opts('defense')),
      ),
    ),
  ),
  attacking(foreseen('attack')),
  defending(foreseen('defense')),
  on('beforeOtherRoll', may(onceARound, oneOf(...namesFace(ATTACK_FACES.toReversed())), awaitsRoll())),
  on('afterOtherRoll', must(marked('roll-foreseen'), fulfils, awaitsRoll(false))),
);
