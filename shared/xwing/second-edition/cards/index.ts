import type { Rules } from '../../engine/core/rules';
import { BUZZ_DROIDS } from './buzz-droids';
import { CIVIL_WAR_PILOTS } from './civil-war-pilots';
import { CLONE_WARS_PILOTS } from './clone-wars-pilots';
import { CONFIGURATIONS } from './configurations';
import { CREW } from './crew';
import { DAMAGE_CARDS } from './damage';
import { DEVICES } from './devices';
import { EQUIPMENT } from './equipment';
import { SEQUEL_PILOTS } from './sequel-pilots';
import { SHIP_COMBAT } from './ship-combat';
import { SHIP_DOCKING } from './ship-docking';
import { SHIP_HANDLING } from './ship-handling';
import { TALENTS } from './talents';
import { WEAPON_CARDS } from './weapons';
import { registry } from '../../effects';

export const SECOND_EDITION_CARDS: Rules['cards'] = registry(
  SHIP_HANDLING,
  SHIP_COMBAT,
  SHIP_DOCKING,
  CIVIL_WAR_PILOTS,
  SEQUEL_PILOTS,
  CLONE_WARS_PILOTS,
  TALENTS,
  CREW,
  EQUIPMENT,
  CONFIGURATIONS,
  WEAPON_CARDS,
  DEVICES,
  BUZZ_DROIDS,
  DAMAGE_CARDS,
);
