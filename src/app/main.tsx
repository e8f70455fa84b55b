import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { openGarage } from '@/garage/open';
import { useGarage } from '@/garage/storage';
import { notify } from '@/ui/notices';
import { App } from './app';
import { watchBack } from './browser/back';
import { guardDoubleClicks } from './browser/double-click';
import { allowTranslation } from './browser/translation';
import { workOffline } from './offline';
import './styles.css';

/** IndexedDB may never answer, and designs do not need it. */
const LONGEST_WAIT_MS = 1500;

useGarage.subscribe((now, before) => {
  if (now.conflicts === before.conflicts) return;
  notify('Another tab changed this at the same time. Both versions are kept.', { lasting: true });
});
const opened = openGarage(async () => (await import('./play/rule-sets')).loaders);

guardDoubleClicks();
allowTranslation();
watchBack();

if (import.meta.env.PROD) window.addEventListener('load', () => void workOffline());

void Promise.race([opened, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]).finally(
  () =>
    createRoot(document.getElementById('root') as HTMLElement).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
);
