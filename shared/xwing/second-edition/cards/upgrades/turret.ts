import { upgrade } from '../entries';
import { ionWeapon } from '../parts';

export const TURRET_UPGRADES = [upgrade('dorsalturret'), upgrade('ioncannonturret', ionWeapon)];
