import type { ComponentProps, ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { useText } from '../../ui/language';
import { APP_TEXT } from '../../ui/text';
import { closeDialog } from './ui-state';

export function PlayDialog(props: Omit<ComponentProps<typeof Dialog>, 'closeLabel' | 'onClose'>): ReactNode {
  return <Dialog {...props} closeLabel={useText(APP_TEXT).close} onClose={closeDialog} />;
}
