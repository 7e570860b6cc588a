import { REBEL_BTL_A4_Y_WING } from './btl-a4-y-wing';
import { REBEL_FANG_FIGHTER } from './fang-fighter';
import { REBEL_MODIFIED_YT_1300_LIGHT_FREIGHTER } from './modified-yt-1300-light-freighter';
import { REBEL_RZ_1_A_WING } from './rz-1-a-wing';
import { REBEL_T_65_X_WING } from './t-65-x-wing';
import { REBEL_TIE_LN_FIGHTER } from './tie-ln-fighter';

export const REBEL_PILOTS = [
  REBEL_BTL_A4_Y_WING,
  REBEL_FANG_FIGHTER,
  REBEL_MODIFIED_YT_1300_LIGHT_FREIGHTER,
  REBEL_RZ_1_A_WING,
  REBEL_T_65_X_WING,
  REBEL_TIE_LN_FIGHTER,
].flat();
