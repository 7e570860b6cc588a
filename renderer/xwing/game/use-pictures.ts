import { useEffect } from 'react';
import type { View } from '../../../shared/protocol/messages';
import type { Feed } from '../../camera/camera-state';
import { lookAgain } from '../../camera/use-watching';
import { askVision, frameOf } from '../../camera/vision';
import { ask, useHost } from '../../host/host';

const dueIn = (view: View | null): number | null =>
  view?.settings.keepPictures === false ? null : (view?.game?.pictureDue ?? null);

/** The game and the move. */
let refused = '';

/** For right after a sighting, when no hand is over the table. A picture that fails is done without. */
export async function keepPicture({ source, setup }: Feed): Promise<void> {
  const { view } = useHost.getState();
  const at = dueIn(view);
  const move = JSON.stringify([view?.game?.id, at]);
  if (at === null || move === refused) return;
  const jpeg = await askVision((vision) => vision.photographMat(frameOf(source), setup.calibration)).catch(() => null);
  if (jpeg === null || !(await ask({ name: 'keep-picture', at, jpeg }))) refused = move;
}

/** A move that the players tapped is followed by no sighting of its own. */
export function usePictures(feed: Feed | null): void {
  const due = useHost(({ view }) => dueIn(view));
  useEffect(() => {
    if (feed && due !== null) lookAgain();
  }, [feed, due]);
}
