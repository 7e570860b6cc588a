import { times } from '../../../shared/numbers';
import { setUpAgain, type Feed } from '../../camera/camera-state';
import { changeTable } from '../../host/host';
import { toggleView } from '../../table/viewpoint';
import { useShortcuts } from '../../ui/shortcuts';
import { flyOption, nudgeSelected, QUARTER_TURN, rewind, toggleStress } from './actions';
import { select, setUi, toggleLayer, toggleTool, useUi } from './ui-state';
import type { Situation } from './use-situation';

/** Lets go of one thing at a time. */
function escape(): void {
  const { tool, pinned } = useUi.getState();
  if (tool) setUi({ tool: null });
  else if (pinned) setUi({ pinned: null, pointed: null });
  else select(null);
}

/** The keys that HelpDialog lists, but for the arrows and the zoom, which the stage handles. They sit alike on both keyboards. */
export function useTableKeys(feed: Feed | null, situation: Situation): void {
  const { table, focus, obstacle } = situation;
  const selected = focus?.ship.id ?? obstacle?.id;
  const step = (by: number): void => {
    const ids = [...table.ships.toSorted((a, b) => a.number - b.number), ...table.obstacles].map(({ id }) => id);
    select(ids.at(selected === undefined ? Math.min(0, by) : (ids.indexOf(selected) + by) % ids.length) ?? null);
  };
  const turn =
    (degrees: number) =>
    ({ shiftKey }: KeyboardEvent): void =>
      nudgeSelected(feed, { ...QUARTER_TURN, turn: degrees * (shiftKey ? 15 : 1) });
  const remove = selected === undefined ? undefined : () => void changeTable({ kind: 'remove', id: selected });
  useShortcuts({
    ...Object.fromEntries(
      times(9, (index) => [
        index + 1,
        () => select(table.ships.find(({ number }) => number === index + 1)?.id ?? null),
      ]),
    ),
    ',': () => step(-1),
    '.': () => step(1),
    escape,
    v: feed ? toggleView : undefined,
    c: feed ? () => setUpAgain(feed) : undefined,
    a: () => toggleLayer('arcs'),
    r: () => toggleLayer('ranges'),
    m: () => toggleLayer('moves'),
    n: () => toggleTool('ship'),
    o: () => toggleTool('obstacle'),
    t: focus ? () => setUi({ dialog: 'shipType' }) : undefined,
    s: focus ? () => toggleStress(focus.ship) : undefined,
    f: focus ? () => flyOption(feed, focus) : undefined,
    q: turn(-1),
    e: turn(1),
    w: () => nudgeSelected(feed, QUARTER_TURN),
    delete: remove,
    backspace: remove,

    '?': () => setUi({ dialog: 'help' }),
    'mod+z': ({ shiftKey }) => void rewind(feed, shiftKey ? 'redo' : 'undo'),
    'mod+y': () => void rewind(feed, 'redo'),
  });
}
