import type { ReactNode } from 'react';
import type { Face, Pool } from '../../../shared/xwing/engine/core/vocabulary';
import { FACE_TEXT } from '../../../shared/xwing/engine/text/log';
import { useText } from '../../ui/language';
import { FACE_SYMBOLS } from '../ships/symbols';

/** With no face, it is a die that has yet to be rolled. */
export function DieFace({ pool, face }: { pool: Pool; face?: Face }): ReactNode {
  const faces = useText(FACE_TEXT);
  return (
    <i
      className={`die game-symbol ${pool}${face ? '' : ' unrolled'}`}
      role={face && 'img'}
      aria-label={face && faces[face]}
      aria-hidden={!face}
      data-glyph={face && FACE_SYMBOLS[face]}
    />
  );
}
