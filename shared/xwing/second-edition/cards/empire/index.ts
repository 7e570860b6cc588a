import { EMPIRE_TIE_ADVANCED_V1 } from './tie-advanced-v1';
import { EMPIRE_TIE_ADVANCED_X1 } from './tie-advanced-x1';
import { EMPIRE_TIE_IN_INTERCEPTOR } from './tie-in-interceptor';
import { EMPIRE_TIE_LN_FIGHTER } from './tie-ln-fighter';
import { EMPIRE_TIE_REAPER } from './tie-reaper';
import { EMPIRE_TIE_SA_BOMBER } from './tie-sa-bomber';

export const EMPIRE_PILOTS = [
  EMPIRE_TIE_ADVANCED_V1,
  EMPIRE_TIE_ADVANCED_X1,
  EMPIRE_TIE_IN_INTERCEPTOR,
  EMPIRE_TIE_LN_FIGHTER,
  EMPIRE_TIE_REAPER,
  EMPIRE_TIE_SA_BOMBER,
].flat();
