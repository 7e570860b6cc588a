import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Point } from '../../shared/geometry/point';
import { Button } from '../ui/Button';
import { useText } from '../ui/language';
import { useShortcuts } from '../ui/shortcuts';
import { WHOLE_TABLE, zoomed } from './projection';
import { STAGE_TEXT } from './text';
import { reframe } from './viewpoint';

const ZOOM_STEP = 1.4;

const showWholeTable = (): void => reframe(() => WHOLE_TABLE);

/** `anchor`, counted from the middle of the stage, stays where it is. */
export function ZoomControls({ anchor }: { anchor: Point | undefined }): ReactNode {
  const text = useText(STAGE_TEXT);
  const zoomIn = (): void => reframe((framing) => zoomed(framing, ZOOM_STEP, anchor));
  const zoomOut = (): void => reframe((framing) => zoomed(framing, 1 / ZOOM_STEP, anchor));
  useShortcuts({ '+': zoomIn, '=': zoomIn, '-': zoomOut, '0': showWholeTable });
  return (
    <div className="row zoom-controls">
      <Button iconOnly repeats icon={<ZoomOut />} label={text.zoomOut} shortcut="−" onClick={zoomOut} />
      <Button iconOnly repeats icon={<ZoomIn />} label={text.zoomIn} shortcut="+" onClick={zoomIn} />
      <Button iconOnly icon={<Maximize />} label={text.wholeTable} shortcut="0" onClick={showWholeTable} />
    </div>
  );
}
