// First, so that each feature's own styles come later and win.
import './design/tokens.css';
import './design/base.css';
import { I18nProvider } from '@lingui/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.js';
import { loadAhead } from './screens.js';
import { startSession } from './session/start.js';
import { i18n } from './words/i18n.js';

startSession();
loadAhead();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <I18nProvider i18n={i18n}>
        <App />
      </I18nProvider>
    </StrictMode>,
  );
}
