import { EyeOff } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Button } from './Button';
import { useText } from './language';
import { APP_TEXT } from './text';
import './referee.css';

interface Props {
  readonly title: string;
  /** What gives the title its player's colour. */
  readonly seat: { readonly className?: string; readonly style?: CSSProperties };
  readonly hint: string;
  readonly openLabel: string;
  readonly onOpen: () => void;
  readonly onCancel: () => void;
}

function showModally(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

/** Stands before a player's secrets. The host sends none until the player is through it. */
export function Curtain({ title, seat, hint, openLabel, onOpen, onCancel }: Props): ReactNode {
  const { cancel } = useText(APP_TEXT);
  return (
    <dialog className="curtain" aria-label={title} ref={showModally} onClose={onCancel}>
      <EyeOff />
      <h2 {...seat}>{title}</h2>
      <p>{hint}</p>
      <div className="row">
        <Button primary label={openLabel} onClick={onOpen} />
        <Button label={cancel} onClick={onCancel} />
      </div>
    </dialog>
  );
}
