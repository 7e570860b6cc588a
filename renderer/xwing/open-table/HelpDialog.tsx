import type { ReactNode } from 'react';
import { texts } from '../../../shared/language';
import { LanguageSwitch } from '../../host/LanguageSwitch';
import { Dialog } from '../../ui/Dialog';
import { useText } from '../../ui/language';
import { APP_TEXT } from '../../ui/text';
import { TABLE_TEXT } from './text';
import { setUi } from './ui-state';

type Line = readonly [keys: string, meaning: string];

const HELP_TEXT = texts<{
  groups: Record<'look' | 'pick' | 'correct', { title: string; lines: Line[] }>;
  reading: string;
}>(
  {
    groups: {
      look: {
        title: 'Look',
        lines: [
          ['V', 'Live picture or from above'],
          ['A R M', 'Arcs, ranges, maneuvers'],
          ['+ − 0', 'Zoom; or turn the wheel'],
          ['← ↑ → ↓', 'Pan; or drag the mat'],
          ['C', 'Set up the camera'],
          ['K', 'How well the camera sees'],
        ],
      },
      pick: {
        title: 'Pick',
        lines: [
          ['1…9', 'Ship by its number'],
          [', .', 'Previous or next piece'],
          ['T', 'Say which ship it is'],
          ['S', 'Stressed or not'],
          ['F', 'Fly (demo and drawn table)'],
          ['Esc', 'Let go'],
        ],
      },
      correct: {
        title: 'Correct',
        lines: [
          ['N O', 'Add a ship or an obstacle; Enter puts it in the middle'],
          ['← ↑ → ↓', 'Move by 1 mm, with Shift by 10'],
          ['Q E', 'Turn by 1°, with Shift by 15°'],
          ['W', 'Turn by a quarter'],
          ['Del', 'Remove'],
          ['Ctrl+Z Ctrl+Y', 'Undo, redo'],
        ],
      },
    },
    reading:
      'On the table, Roman numerals are ranges. A dashed attack line is obstructed, and a question mark means that the camera cannot tell: use the ruler. Easy maneuvers have a round label, white ones a square one and red ones a pointed one.',
  },
  {
    groups: {
      look: {
        title: 'Ansehen',
        lines: [
          ['V', 'Livebild oder von oben'],
          ['A R M', 'Winkel, Reichweiten, Manöver'],
          ['+ − 0', 'Zoom; oder mit dem Mausrad'],
          ['← ↑ → ↓', 'Ausschnitt verschieben; oder die Matte ziehen'],
          ['C', 'Kamera einrichten'],
          ['K', 'Wie gut die Kamera sieht'],
        ],
      },
      pick: {
        title: 'Auswählen',
        lines: [
          ['1…9', 'Schiff nach Nummer'],
          [', .', 'Voriges oder nächstes Teil'],
          ['T', 'Schiffstyp angeben'],
          ['S', 'Gestresst oder nicht'],
          ['F', 'Fliegen (Demo und gezeichneter Tisch)'],
          ['Esc', 'Auswahl aufheben'],
        ],
      },
      correct: {
        title: 'Berichtigen',
        lines: [
          ['N O', 'Neues Schiff oder Hindernis; die Eingabetaste setzt es in die Mitte'],
          ['← ↑ → ↓', 'Um 1 mm bewegen, mit Umschalt um 10'],
          ['Q E', 'Um 1° drehen, mit Umschalt um 15°'],
          ['W', 'Um ein Viertel drehen'],
          ['Entf', 'Entfernen'],
          ['Strg+Z Strg+Y', 'Rückgängig, wiederholen'],
        ],
      },
    },
    reading:
      'Auf dem Tisch stehen römische Zahlen für Reichweiten. Eine gestrichelte Angriffslinie ist versperrt, und ein Fragezeichen heißt, dass die Kamera es nicht entscheiden kann: Miss nach. Leichte Manöver haben ein rundes Schild, weiße ein eckiges und rote ein spitzes.',
  },
);

export function HelpDialog(): ReactNode {
  const { groups, reading } = useText(HELP_TEXT);
  return (
    <Dialog
      title={useText(TABLE_TEXT).help}
      closeLabel={useText(APP_TEXT).close}
      onClose={() => setUi({ dialog: null })}
    >
      <div className="help-groups">
        {Object.values(groups).map(({ title, lines }) => (
          <section key={title} className="stack">
            <h3>{title}</h3>
            <dl>
              {lines.map(([keys, meaning]) => (
                <div key={keys}>
                  <dt>
                    {keys.split(' ').map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{meaning}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <div className="row help-foot">
        <p className="muted grow">{reading}</p>
        <LanguageSwitch />
      </div>
    </Dialog>
  );
}
