import { formatNumber, texts, type Language } from '../../../shared/language';

/** What is neither certain nor impossible is not rounded to be. */
export function percent(language: Language, chance: number): string {
  const sign = language === 'de' ? '\u202f%' : '%';
  if (chance > 1e-12 && chance < 0.005) return `<1${sign}`;
  return chance > 0.995 && chance < 1 - 1e-12 ? `>99${sign}` : `${formatNumber(language, 100 * chance)}${sign}`;
}

export const ODDS_TEXT = texts(
  {
    title: 'Odds calculator',
    failed: 'The odds could not be worked out.',
    expects: (damage: string) => `${damage} damage expected`,
    destroys: (chance: string) => `${chance} to destroy`,
    attack: (number: number) => `Attack ${number}`,
    adds: (damage: string) => `+${damage} damage`,
    addAttack: 'Add an attack',
    removeAttack: 'Remove this attack',
    defender: 'Defender',
    dice: 'Attack value',
    range: 'Range',
    obstructed: 'Obstructed',
    bullseye: 'In the bullseye',
    fromBehind: 'From behind',
    addCard: 'Add a card…',
    removeCard: (card: string) => `Remove ${card}`,
    tapToken: 'Tap a token again for another, or to take it away.',
    expected: 'Expected damage',
    destroyChance: 'Chance to destroy',
    damage: 'Damage',
    exactly: 'Exactly',
    atLeast: 'At least',
    method:
      'Exact, with both sides spending for the best result of each attack. The defender keeps what it has not needed for the next. The chance to destroy includes what damage cards add, such as Direct Hit!.',
    advice: {
      blocked: 'Blocked',
      shoots: 'Has a shot',
      shotAt: 'Is shot at',
      dealt: 'Damage dealt',
      taken: 'Damage taken',
    },
    adviceKey:
      'Under each maneuver: damage dealt, and damage taken, if every safe enemy maneuver is as likely as any other.',
    threatMap: 'Threat map',
    threatKey: 'The redder, the likelier that an enemy can fire there.',
  },
  {
    title: 'Chancenrechner',
    failed: 'Die Chancen ließen sich nicht berechnen.',
    expects: (damage) => `${damage} Schaden erwartet`,
    destroys: (chance) => `zu ${chance} zerstört`,
    attack: (number) => `Angriff ${number}`,
    adds: (damage) => `+${damage} Schaden`,
    addAttack: 'Weiterer Angriff',
    removeAttack: 'Diesen Angriff entfernen',
    defender: 'Verteidiger',
    dice: 'Angriffswert',
    range: 'Reichweite',
    obstructed: 'Versperrt',
    bullseye: 'Im zentralen Winkel',
    fromBehind: 'Von hinten',
    addCard: 'Karte hinzufügen …',
    removeCard: (card) => `${card} entfernen`,
    tapToken: 'Tippe einen Marker erneut an, um einen weiteren zu geben oder ihn wegzunehmen.',
    expected: 'Erwarteter Schaden',
    destroyChance: 'Chance auf Zerstörung',
    damage: 'Schaden',
    exactly: 'Genau',
    atLeast: 'Mindestens',
    method:
      'Exakt berechnet: Beide Seiten geben aus, was in jedem Angriff am meisten bringt. Was der Verteidiger nicht braucht, behält er für den nächsten. In der Chance auf Zerstörung steckt auch, was Schadenskarten wie Volltreffer hinzufügen.',
    advice: {
      blocked: 'Geblockt',
      shoots: 'Hat ein Ziel',
      shotAt: 'Wird beschossen',
      dealt: 'Schaden verursacht',
      taken: 'Schaden erlitten',
    },
    adviceKey:
      'Unter jedem Manöver: verursachter und erlittener Schaden, wenn alle sicheren Manöver des Gegners gleich wahrscheinlich sind.',
    threatMap: 'Gefahrenkarte',
    threatKey: 'Je röter, desto eher kann ein Gegner dorthin feuern.',
  },
);
