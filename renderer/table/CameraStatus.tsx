import type { ReactNode } from 'react';
import { useText } from '../app/language';
import { setUpAgain, type Feed } from '../app/session';
import { Button } from '../ui/Button';
import { Message } from '../ui/Message';
import { SOURCE_TEXT } from '../vision/sources/text';
import type { WatchStatus } from '../vision/use-watching';
import { STAGE_TEXT } from './text';

interface Props {
  readonly feed: Feed | null;
  readonly status: WatchStatus;
}

export function CameraActivity({ feed, status: { activity } }: Props): ReactNode {
  const text = useText(STAGE_TEXT);
  return feed && <p className={`activity ${activity}`}>{text.activity[activity]}</p>;
}

export function CameraTrouble({ feed, status: { activity, trouble, detail } }: Props): ReactNode {
  const text = useText(STAGE_TEXT);
  const troubles = useText(SOURCE_TEXT);
  if (!feed || !trouble) return null;
  const remedy =
    trouble === 'resized' ? <Button label={text.setUp} onClick={() => setUpAgain(feed, true)} /> : undefined;
  return (
    <Message tone={activity === 'stopped' ? 'problem' : 'warning'} detail={detail} action={remedy}>
      {troubles[trouble]}
    </Message>
  );
}
