import { CircleHelp, Grid2x2, House, Lasso, Redo2, SquarePlus, Undo2, Webcam } from 'lucide-react';
import type { ReactNode } from 'react';
import type { View } from '../../../shared/protocol/messages';
import { setUpAgain, type Feed } from '../../camera/camera-state';
import { goToStart } from '../../host/screens';
import { STAGE_TEXT } from '../../table/text';
import { toggleView, useViewpoint } from '../../table/viewpoint';
import { Button } from '../../ui/Button';
import { useText } from '../../ui/language';
import { rewind } from './actions';
import { useHandMoves } from './demo-hands';
import { TABLE_TEXT } from './text';
import { setUi, toggleLayer, toggleTool, useUi } from './ui-state';

const LAYER_KEYS = [
  ['arcs', 'A'],
  ['ranges', 'R'],
  ['moves', 'M'],
] as const;

export function Toolbar({ feed, view }: { feed: Feed | null; view: View }): ReactNode {
  const text = { ...useText(STAGE_TEXT), ...useText(TABLE_TEXT) };
  const layers = useUi((ui) => ui.layers);
  const tool = useUi((ui) => ui.tool);
  const fromAbove = useViewpoint((viewpoint) => viewpoint.fromAbove);
  const handMoves = useHandMoves();
  const hasHandMove = (way: 'undo' | 'redo'): boolean => handMoves[way].some(({ source }) => source === feed?.source);
  return (
    <header className="row toolbar">
      <Button iconOnly quiet icon={<House />} label={text.start} onClick={goToStart} />
      {feed && (
        <Button icon={<Grid2x2 />} label={text.fromAbove} shortcut="V" pressed={fromAbove} onClick={toggleView} />
      )}
      <hr />
      {LAYER_KEYS.map(([layer, key]) => (
        <Button
          key={layer}
          label={text.layers[layer]}
          shortcut={key}
          pressed={layers[layer]}
          onClick={() => toggleLayer(layer)}
        />
      ))}
      <hr />
      <Button
        icon={<SquarePlus />}
        label={text.addShip}
        shortcut="N"
        pressed={tool === 'ship'}
        onClick={() => toggleTool('ship')}
      />
      <Button
        icon={<Lasso />}
        label={text.addObstacle}
        shortcut="O"
        pressed={tool === 'obstacle'}
        onClick={() => toggleTool('obstacle')}
      />
      <span className="grow" />
      <Button
        iconOnly
        quiet
        repeats
        icon={<Undo2 />}
        label={text.undo}
        disabled={view.undoSteps === 0 && !hasHandMove('undo')}
        onClick={() => void rewind(feed, 'undo')}
      />
      <Button
        iconOnly
        quiet
        repeats
        icon={<Redo2 />}
        label={text.redo}
        disabled={!view.canRedo && !hasHandMove('redo')}
        onClick={() => void rewind(feed, 'redo')}
      />
      {feed && (
        <Button iconOnly quiet icon={<Webcam />} label={text.setUp} shortcut="C" onClick={() => setUpAgain(feed)} />
      )}
      <Button
        iconOnly
        quiet
        icon={<CircleHelp />}
        label={text.help}
        shortcut="?"
        onClick={() => setUi({ dialog: 'help' })}
      />
    </header>
  );
}
