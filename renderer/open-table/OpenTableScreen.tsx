import { useEffect, type ReactNode } from 'react';
import type { View } from '../../shared/protocol/messages';
import { changeTable } from '../app/host';
import { useText } from '../app/language';
import { setUpAgain, type Feed } from '../app/session';
import { VideoControls } from '../table/VideoControls';
import { Button } from '../ui/Button';
import { Message } from '../ui/Message';
import { SOURCE_TEXT } from '../vision/sources/text';
import { useWatching } from '../vision/use-watching';
import { HelpDialog } from './HelpDialog';
import { ObstaclePanel } from './ObstaclePanel';
import { OverviewPanel } from './OverviewPanel';
import { ShipPanel } from './ShipPanel';
import { ShipTypeDialog } from './ShipTypeDialog';
import { TableStage } from './TableStage';
import { TABLE_TEXT } from './text';
import { Toolbar } from './Toolbar';
import { INITIAL_UI, setUi, useUi } from './ui-state';
import { useSituation } from './use-situation';
import { useTableKeys } from './use-table-keys';
import './open-table.css';

export function OpenTableScreen({ feed, view }: { feed: Feed | null; view: View }): ReactNode {
  const text = useText(TABLE_TEXT);
  const troubles = useText(SOURCE_TEXT);
  const situation = useSituation(view.table);
  const { table, focus, obstacle } = situation;
  const tool = useUi((ui) => ui.tool);
  const dialog = useUi((ui) => ui.dialog);
  const { activity, trouble, detail } = useWatching(feed, (sightings) =>
    changeTable({ kind: 'sight', source: feed?.source.key ?? '', ...sightings }),
  );
  useTableKeys(feed, situation);
  useEffect(() => () => setUi(INITIAL_UI), []);

  const remedy =
    feed && trouble === 'resized' ? <Button label={text.setUp} onClick={() => setUpAgain(feed, true)} /> : undefined;
  return (
    <div className="workspace">
      <Toolbar feed={feed} view={view} />
      <main>
        <TableStage feed={feed} situation={situation}>
          {feed && <p className={`activity ${activity}`}>{text.activity[activity]}</p>}
          <VideoControls source={feed?.source ?? null} />
        </TableStage>
        <div className="stage-messages">
          {trouble && (
            <Message tone={activity === 'stopped' ? 'problem' : 'warning'} detail={detail} action={remedy}>
              {troubles[trouble]}
            </Message>
          )}
          {tool && <Message tone="hint">{text.toolHints[tool]}</Message>}
        </div>
      </main>
      <aside>
        {focus && <ShipPanel feed={feed} focus={focus} />}
        {obstacle && <ObstaclePanel feed={feed} id={obstacle.id} />}
        {!focus && !obstacle && (
          <OverviewPanel feed={feed} table={table} looking={feed !== null && activity === 'starting'} />
        )}
      </aside>
      {dialog === 'shipType' && focus && <ShipTypeDialog table={table} ship={focus.ship} />}
      {dialog === 'help' && <HelpDialog />}
    </div>
  );
}
