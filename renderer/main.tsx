import './app/no-eval';
import '@fontsource-variable/exo-2/wght.css';
import 'xwing-miniatures-font/dist/xwing-miniatures.css';
import './app/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { REPLAY_PARAMETER } from '../shared/protocol/routes';
import { App } from './app/App';
import { connectToHost } from './app/host';
import { goToReplay, resumeLastSource } from './app/session';
import { watchForErrors } from './app/unexpected';

watchForErrors();
const replay = new URLSearchParams(location.search).get(REPLAY_PARAMETER);
// The token now lives in a cookie, and should not show in the address bar or in a screenshot.
history.replaceState(null, '', '/');
void connectToHost().then((view) => (replay === null ? resumeLastSource(view) : goToReplay(replay)));

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
