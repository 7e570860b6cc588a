import '../ui/no-eval';
import './viewer.css';
import '../ui/game-fonts.css';
import '../ui/theme.css';
import { createRoot } from 'react-dom/client';
import { ExportedGame, type Exported } from './ExportedGame';
import { Spectator } from './stream/Spectator';

// One script with no imports serves both pages that only show a game: an exported one, and the spectator's.

const root = document.getElementById('root');
const exported = document.getElementById('game')?.textContent;
if (root) {
  createRoot(root).render(
    exported ? (
      <ExportedGame {...(JSON.parse(exported) as Exported)} />
    ) : (
      <Spectator events={root.dataset.events ?? ''} />
    ),
  );
}
