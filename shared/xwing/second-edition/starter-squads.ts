import { texts, type Texts } from '../../language';
import type { RuleSetId } from '../engine/setup/setup';

/** Each ship is a pilot's id and then its upgrades'. */
export interface SampleSquad {
  readonly name: Texts<string>;
  readonly ships: readonly (readonly string[])[];
}

const copies = (count: number, ...ship: string[]): string[][] => Array<string[]>(count).fill(ship);

/** Two of exactly 20 points for each faction of the starter set. */
export const STARTER_SQUADS: readonly SampleSquad[] = [
  {
    name: texts('Red and Gold', 'Rot und Gold'),
    ships: [
      ['lukeskywalker', 'predator', 'protontorpedoes', 'shieldupgrade'],
      ['wedgeantilles', 'predator', 'marksmanship', 'r4astromech'],
      ['redsquadronveteran', 'predator'],
      ['goldsquadronveteran', 'ioncannonturret'],
    ],
  },
  {
    name: texts('Smugglers’ convoy', 'Schmugglerkonvoi'),
    ships: [
      ['outerrimsmuggler', 'concussionmissiles'],
      ['bluesquadronscout'],
      ['graysquadronbomber', 'protonbombs'],
      ['goldsquadronveteran', 'dorsalturret'],
    ],
  },
  {
    name: texts('TIE swarm', 'TIE-Schwarm'),
    ships: [
      ['maulermithel', 'predator'],
      ['nightbeast', 'predator', 'marksmanship'],
      ...copies(2, 'sabersquadronace', 'predator'),
      ...copies(3, 'blacksquadronace'),
    ],
  },
  {
    name: texts('Decimator patrol', 'Decimator-Patrouille'),
    ships: [
      ['patrolleader', 'proximitymines'],
      ['maulermithel', 'marksmanship'],
      ...copies(2, 'alphasquadronpilot', 'marksmanship'),
      ['academypilot'],
    ],
  },
  {
    name: texts('Poe’s wing', 'Poes Geschwader'),
    ships: [
      ['poedameron', 'heroic', 'protontorpedoes', 'r4astromech', 'shieldupgrade'],
      ['bluesquadronrookie', 'r4astromech'],
      ['greensquadronexpert', 'heroic'],
      ['bluesquadronrecruit', 'predator'],
    ],
  },
  {
    name: texts('Four X-wings', 'Vier X-Flügler'),
    ships: [
      ...copies(2, 'blacksquadronace-t70xwing', 'heroic', 'advancedoptics', 'r4astromech'),
      ...copies(2, 'bluesquadronrookie', 'r4astromech'),
    ],
  },
  {
    name: texts('Silencer escort', 'Dämpfer-Eskorte'),
    ships: [
      ['firstordertestpilot', 'advancedoptics'],
      ['scorch', 'fanatical', 'predator'],
      ['longshot', 'fanatical', 'advancedoptics'],
      ...copies(3, 'omegasquadronace', 'fanatical'),
    ],
  },
  {
    name: texts('Courier run', 'Kurierflug'),
    ships: [
      ['firstordercourier', 'perceptivecopilot'],
      ...copies(2, 'firstordertestpilot', 'fanatical'),
      ['scorch', 'advancedoptics'],
      ['epsilonsquadroncadet'],
    ],
  },
];

/** One for each of two players, at the other rule sets' limits. */
export const OTHER_SQUADS: readonly (SampleSquad & { readonly rules: RuleSetId })[] = [
  {
    rules: 'xwa',
    name: texts('Red Squadron', 'Rote Staffel'),
    ships: [
      ['lukeskywalker', 'r4astromech'],
      ['wedgeantilles', 'predator', 'r4astromech'],
      ...copies(2, 'redsquadronveteran', 'predator', 'r4astromech'),
    ],
  },
  {
    rules: 'xwa',
    name: texts('TIE swarm', 'TIE-Schwarm'),
    ships: [
      ['maulermithel', 'predator'],
      ['nightbeast'],
      ...copies(2, 'sabersquadronace', 'predator'),
      ['alphasquadronpilot'],
      ['blacksquadronace', 'predator'],
    ],
  },
  {
    rules: 'legacy',
    name: texts('Red and Gray', 'Rot und Grau'),
    ships: [
      ['lukeskywalker', 'protontorpedoes'],
      ['wedgeantilles', 'predator'],
      ['redsquadronveteran'],
      ['graysquadronbomber'],
    ],
  },
  {
    rules: 'legacy',
    name: texts('TIE swarm', 'TIE-Schwarm'),
    ships: [
      ['maulermithel', 'predator'],
      ['nightbeast'],
      ['sabersquadronace', 'marksmanship'],
      ['sabersquadronace'],
      ...copies(3, 'blacksquadronace'),
    ],
  },
];

/** By seat. A beginner who takes the suggested maneuvers wins nearly always. */
export const GUIDED_SQUADS: typeof OTHER_SQUADS = ['redsquadronveteran', 'academypilot'].map((pilot) => ({
  rules: 'xwa',
  name: texts('', ''),
  ships: copies(2, pilot),
}));
