import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { GameKind } from '../../../shared/protocol/callers';
import { Button } from '../../ui/Button';
import { useText } from '../../ui/language';
import { ask, useHost } from '../host';
import { PHONES_TEXT } from './text';

export interface Places {
  readonly game: GameKind;
  /** For each seat. An empty one is numbered, and null is the computer's. */
  readonly names: readonly (string | null)[];
}

/** The dialog outlasts the screen that it was opened on, which a camera that joins may replace. */
export const usePhonesDialog = create<{ places: Places | null }>(() => ({ places: null }));

const XWING: Places = { game: 'xwing', names: ['', ''] };

interface Props {
  readonly places?: Places;
  readonly iconOnly?: boolean;
  /** What the phone is wanted for. */
  readonly purpose?: string;
}

/** Switches phones on and shows their codes. While they are on, it says so, and how many are connected. */
export function PhonesButton({ places = XWING, iconOnly, purpose }: Props): ReactNode {
  const text = useText(PHONES_TEXT);
  const isOn = useHost(({ view }) => typeof view?.phones.address === 'string');
  const count = useHost(({ view }) => view?.phones.phones.filter(({ connected }) => connected).length ?? 0);
  const open = async (): Promise<void> => {
    if (isOn || (await ask({ name: 'use-phones', on: true }))) usePhonesDialog.setState({ places });
  };
  return (
    <Button
      iconOnly={iconOnly}
      icon={
        <>
          <Smartphone />
          {iconOnly && isOn && <small data-glyph={count} />}
        </>
      }
      label={purpose ?? (isOn ? text.inUse(count) : text.use)}
      pressed={purpose ? undefined : isOn}
      onClick={() => void open()}
    />
  );
}
