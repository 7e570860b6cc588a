import { FIRST_ORDER_TIE_FO_FIGHTER } from './tie-fo-fighter';
import { FIRST_ORDER_TIE_SE_BOMBER } from './tie-se-bomber';
import { FIRST_ORDER_TIE_SF_FIGHTER } from './tie-sf-fighter';
import { FIRST_ORDER_TIE_WI_WHISPER_MODIFIED_INTERCEPTOR } from './tie-wi-whisper-modified-interceptor';

export const FIRST_ORDER_PILOTS = [
  FIRST_ORDER_TIE_FO_FIGHTER,
  FIRST_ORDER_TIE_SE_BOMBER,
  FIRST_ORDER_TIE_SF_FIGHTER,
  FIRST_ORDER_TIE_WI_WHISPER_MODIFIED_INTERCEPTOR,
].flat();
