import { texts, type Texts } from '../../language';
import type { OrderedShip } from '../engine/setup/catalogue';
import { pilotId, upgradeId, type Faction } from './cards/entries';

export interface ReadySquad {
  readonly id: string;
  readonly name: Texts<string>;
  readonly ships: readonly OrderedShip[];
}

const flying =
  (faction: Faction, ship: string) =>
  (name: string, ...upgrades: string[]): OrderedShip => ({
    pilot: pilotId(faction, ship, name),
    upgrades: upgrades.map(upgradeId),
  });

const t70 = flying('rebel', 't70xwing');
const tie = flying('imperial', 'tiefofighter');
const yWing = flying('rebel', 'ywing');
const bomber = flying('imperial', 'tiebomber');

export const INTRODUCTORY_SQUADS: readonly (readonly OrderedShip[])[] = [
  [t70('bluesquadronnovice')],
  [tie('epsilonsquadronpilot'), tie('zetasquadronpilot')],
];

/** Those of 36 points or fewer can be flown with one core set. Every card in them is automated. */
export const READY_SQUADS: readonly ReadySquad[] = [
  {
    id: 'poe',
    name: texts('Poe and BB-8', 'Poe und BB-8'),
    ships: [t70('poedameron', 'wired', 'bb8', 'weaponsguidance')],
  },
  {
    id: 'blue-ace',
    name: texts('Torpedo run', 'Torpedoangriff'),
    ships: [t70('blueace', 'protontorpedoes', 'r5x3', 'weaponsguidance')],
  },
  {
    id: 'omega-ace',
    name: texts('Ace and wingman', 'Ass mit Flügelmann'),
    ships: [tie('omegaace'), tie('epsilonsquadronpilot')],
  },
  {
    id: 'epsilon-leader',
    name: texts('Close formation', 'Enge Formation'),
    ships: [tie('epsilonleader'), tie('omegasquadronpilot')],
  },
  {
    id: 'zeta-ace',
    name: texts('Zeta patrol', 'Zeta-Patrouille'),
    ships: [tie('zetaace', 'weaponsguidance'), tie('zetasquadronpilot')],
  },
  {
    id: 'resistance',
    name: texts('Resistance flight', 'Kette des Widerstands'),
    ships: [
      t70('poedameron', 'wired', 'bb8', 'weaponsguidance'),
      t70('blueace', 'protontorpedoes', 'r5x3'),
      t70('redsquadronveteran', 'protontorpedoes', 'weaponsguidance'),
    ],
  },
  {
    id: 'first-order',
    name: texts('First Order swarm', 'Schwarm der Ersten Ordnung'),
    ships: [
      tie('omegaace', 'wired', 'weaponsguidance'),
      tie('epsilonleader', 'weaponsguidance'),
      tie('zetaace', 'wired'),
      tie('omegasquadronpilot', 'weaponsguidance'),
      tie('zetasquadronpilot', 'weaponsguidance'),
    ],
  },
  {
    id: 'ion-escort',
    name: texts('Ion escort', 'Ioneneskorte'),
    ships: [
      flying('rebel', 'yt1300')('outerrimsmuggler'),
      yWing('goldsquadronpilot', 'ioncannonturret', 'protontorpedoes'),
      yWing('goldsquadronpilot', 'ioncannonturret'),
      yWing('goldsquadronpilot', 'ioncannonturret'),
    ],
  },
  {
    id: 'bombers',
    name: texts('Bomber wing', 'Bombergeschwader'),
    ships: [
      flying('imperial', 'firespray31')('bountyhunter', 'ioncannon', 'seismiccharges'),
      bomber('scimitarsquadronpilot', 'concussionmissiles', 'protonbombs'),
      bomber('scimitarsquadronpilot', 'concussionmissiles', 'clustermines'),
      flying('imperial', 'tiefighter')('academypilot'),
    ],
  },
];
