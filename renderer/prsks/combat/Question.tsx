import type { ReactNode } from 'react';
import type { Command } from '../../../shared/prsks/engine/commands';
import type { Prompt } from '../../../shared/prsks/engine/prompt';
import { useShown } from '../board/context';
import { seatStyle } from '../board/palette';
import './prompts.css';

/** What every prompt is given. */
export interface Asking<Kind extends Prompt['kind'] = Prompt['kind']> {
  readonly prompt: Prompt & { kind: Kind };
  readonly play: (command: Command) => unknown;
}

interface Props extends Pick<Prompt, 'seat'> {
  readonly title: string;
  readonly hint?: string | false;
  readonly children: ReactNode;
}

/** Whose turn it is, what is asked, and the answers. */
export function Question({ seat, title, hint, children }: Props): ReactNode {
  const { names } = useShown();
  return (
    <section className="prompt" style={seat === null ? undefined : seatStyle(seat)} aria-label={title}>
      <header aria-live="polite">
        {seat !== null && <span className="player">{names.seat(seat)}</span>}
        <h2>{title}</h2>
        {hint && <p className="muted small">{hint}</p>}
      </header>
      {children}
    </section>
  );
}
