import { useEffect, type ReactNode } from 'react';
import type { View } from '../../../shared/protocol/messages';
import type { Feed } from '../../camera/camera-state';
import { CameraActivity, CameraTrouble } from '../../camera/CameraStatus';
import { CAMERA_TEXT } from '../../camera/text';
import { useWatching } from '../../camera/use-watching';
import { VideoControls } from '../../camera/VideoControls';
import { changeTable } from '../../host/host';
import { Button } from '../../ui/Button';
import { useText } from '../../ui/language';
import { Message } from '../../ui/Message';
import { HelpDialog } from './HelpDialog';
import { ObstaclePanel } from './ObstaclePanel';
import { OverviewPanel } from './OverviewPanel';
import { ShipPanel } from './ShipPanel';
import { ShipTypeDialog } from './ShipTypeDialog';
import { TableStage } from './TableStage';
import { TABLE_TEXT } from './text';
import { Toolbar } from './Toolbar';
import { INITIAL_UI, lacksObstacles, setUi, useUi } from './ui-state';
import { useSituation } from './use-situation';
import { useTableKeys } from './use-table-keys';
import './open-table.css';

export function OpenTableScreen({ feed, view }: { feed: Feed | null; view: View }): ReactNode {
  const text = useText(TABLE_TEXT);
  const situation = useSituation(view.table);
  const { table, focus, obstacle } = situation;
  const tool = useUi((ui) => ui.tool);
  const dialog = useUi((ui) => ui.dialog);
  const camera = useText(CAMERA_TEXT);
  const expected = useUi((ui) => ui.obstacles);
  const isShort = useUi((ui) => lacksObstacles(table, ui));
  const status = useWatching(feed, (sightings) =>
    changeTable({ kind: 'sight', source: feed?.source.key ?? '', ...sightings }),
  );
  useTableKeys(feed, situation);
  useEffect(() => () => setUi(INITIAL_UI), []);

  return (
    <div className="workspace">
      <Toolbar feed={feed} view={view} />
      <main>
        <TableStage feed={feed} situation={situation}>
          <CameraActivity feed={feed} status={status} pieces={table} />
          <VideoControls source={feed?.source ?? null} />
        </TableStage>
        <div className="stage-messages">
          <CameraTrouble feed={feed} status={status} />
          {feed && !tool && isShort && (
            <Message
              tone="warning"
              detail={camera.tapObstacle}
              action={
                <Button label={camera.noMoreObstacles} onClick={() => setUi({ obstacles: table.obstacles.length })} />
              }
            >
              {camera.fewObstacles(table.obstacles.length, expected)}
            </Message>
          )}
          {tool && <Message tone="hint">{text.toolHints[feed && tool === 'obstacle' ? 'seenObstacle' : tool]}</Message>}
        </div>
      </main>
      <aside>
        {focus && <ShipPanel feed={feed} focus={focus} />}
        {obstacle && <ObstaclePanel feed={feed} id={obstacle.id} />}
        {!focus && !obstacle && (
          <OverviewPanel feed={feed} table={table} looking={feed !== null && status.activity === 'starting'} />
        )}
      </aside>
      {dialog === 'shipType' && focus && <ShipTypeDialog table={table} ship={focus.ship} />}
      {dialog === 'help' && <HelpDialog />}
    </div>
  );
}
