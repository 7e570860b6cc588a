import type { ReactNode } from 'react';
import type { LogLine } from '../../../shared/xwing/engine/text/log';
import { useText } from '../../ui/language';
import { DieFace } from './DieFace';
import { GAME_TEXT } from './text';

interface Props {
  readonly lines: readonly LogLine[];
  readonly tag: keyof (typeof GAME_TEXT)['en']['tags'] | undefined;
}

/** What one command did. */
export function LogLines({ lines, tag }: Props): ReactNode {
  const { tags } = useText(GAME_TEXT);
  return (
    <div className="entry">
      {lines.map(({ text, dice, heading }, place) => (
        <p key={place} className={heading ? 'heading' : undefined}>
          {place === 0 && tag && !heading && <span className={`tag ${tag}`}>{tags[tag]}</span>}
          {text}{' '}
          {dice?.faces.map((face, die) => (
            <DieFace key={die} pool={dice.pool} face={face} />
          ))}
        </p>
      ))}
    </div>
  );
}
