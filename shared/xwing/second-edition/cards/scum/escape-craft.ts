import { pilot } from '../entries';
import { gambles } from '../parts';

export const SCUM_ESCAPE_CRAFT = [pilot('landocalrissian-escapecraft', gambles)];
