import './ui/no-eval';
import '@fontsource-variable/exo-2/wght.css';
import './ui/game-fonts.css';
import './ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { REPLAY_PARAMETER } from '../shared/protocol/routes';
import { App } from './app/App';
import { returnToScreen } from './app/reload';
import { resumeLastSource } from './app/resume';
import { saveDraftNotesWhenLinked } from './games/note-drafts';
import { goToReplay } from './host/screens';
import { connectToHost } from './host/table-link';
import { takeToken } from './host/token';
import { watchForErrors } from './host/unexpected';
import { guardAgainstDoubleClicks } from './ui/double-click';

watchForErrors();
guardAgainstDoubleClicks();
saveDraftNotesWhenLinked();
const replay = new URLSearchParams(location.search).get(REPLAY_PARAMETER);
takeToken();
void connectToHost().then((view) => {
  const isBack = returnToScreen();
  if (replay !== null) goToReplay(replay);
  else if (!isBack) void resumeLastSource(view);
});

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
