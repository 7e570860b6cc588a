import './app/no-eval';
import '@fontsource-variable/exo-2/wght.css';
import 'xwing-miniatures-font/dist/xwing-miniatures.css';
import './app/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { connectToHost } from './app/host';
import { resumeLastSource } from './app/session';

// The token now lives in a cookie, and should not show in the address bar or in a screenshot.
history.replaceState(null, '', '/');
void connectToHost().then(resumeLastSource);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
