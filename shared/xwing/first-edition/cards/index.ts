import { registry } from '../../effects';
import type { Rules } from '../../engine/core/rules';
import { BOMBS } from './bombs';
import { CONDITIONS } from './conditions';
import { CREW } from './crew';
import { DAMAGE_CARDS } from './damage';
import { DROIDS } from './droids';
import { ILLICIT } from './illicit';
import { IMPERIAL_PILOTS } from './imperial-pilots';
import { MODIFICATIONS } from './modifications';
import { REBEL_PILOTS } from './rebel-pilots';
import { SCUM_PILOTS } from './scum-pilots';
import { SYSTEMS } from './systems';
import { TALENTS } from './talents';
import { TITLES } from './titles';
import { WEAPON_CARDS } from './weapons';

export const FIRST_EDITION_CARDS: Rules['cards'] = registry(
  REBEL_PILOTS,
  IMPERIAL_PILOTS,
  SCUM_PILOTS,
  TALENTS,
  CREW,
  DROIDS,
  SYSTEMS,
  ILLICIT,
  MODIFICATIONS,
  TITLES,
  WEAPON_CARDS,
  BOMBS,
  CONDITIONS,
  DAMAGE_CARDS,
);
