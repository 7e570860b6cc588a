import { cached } from '../../cached';
import { LANGUAGES } from '../../language';
import { plainly } from '../../plain-text';
import { CARD_TERMS } from '../card-terms';
import type { PilotCard, UpgradeCard } from './card-set';

// What people and builders put beside a card's name to tell it from its namesakes.

type AnyCard = PilotCard | UpgradeCard;

const inBoth = (kind: 'factions' | 'slots', id: string): string[] => [
  id,
  ...LANGUAGES.map((language) => CARD_TERMS[language][kind][id] ?? id),
];

/** Such as `BoY` for Battle of Yavin. */
const initialsOf = (words: string): string => words.replace(/(\S)\S*\s*/g, '$1');

function traitsOf(card: AnyCard): string[] {
  if (!('ship' in card)) {
    const factions = card.restrictions
      .flat()
      .flatMap((need) => (need.kind === 'faction' ? inBoth('factions', need.value) : []));
    return [
      ...card.slots.flatMap((slot) => inBoth('slots', slot)),
      ...factions,
      ...card.sides.flatMap(({ name }) => [name.en, name.de ?? '']),
    ];
  }
  const { ship, faction, caption, initiative, fixedUpgrades } = card;
  return [
    ...[
      ship.id,
      ship.name.en,
      ship.name.de ?? '',
      ...inBoth('factions', faction),
      caption,
      initialsOf(caption),
      'pilot',
    ],
    ...['ps', 'i', 'init', 'pw'].map((prefix) => `${prefix}${initiative}`),
    ...(fixedUpgrades ? ['sl', 'standard loadout', 'Standardausstattung'] : []),
  ];
}

const traits = new WeakMap<AnyCard, string[]>();

/** A shorter word would be part of nearly anything. */
const SHORTEST_PART = 4;

/** Whether every word of the hint is true of the card: its ship, faction, caption, slot, skill or id. */
export function describes(hint: string, card: AnyCard): boolean {
  const known = cached(traits, card, () =>
    [card.id, ...card.id.split('-'), ...traitsOf(card)]
      .flatMap((trait) => [trait, ...trait.split(/[\s/]/)])
      .map(plainly)
      .filter(Boolean),
  );
  const fits = (word: string): boolean =>
    known.some((trait) => (word.length < SHORTEST_PART ? trait === word : trait.includes(word)));
  return fits(plainly(hint)) || (plainly(hint) !== '' && hint.split(/\s+/).map(plainly).filter(Boolean).every(fits));
}
