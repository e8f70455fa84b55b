import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { designs, fights } from '@/garage/shelf';
import { watchStorage } from '@/garage/storage';
import { watchBack } from '@/ui/back';
import { stylesOnDemand } from '@/ui/on-demand';
import { App } from './app';
import { tellOfConflict } from './conflict';
import { guardDoubleClicks } from './browser/double-click';
import { workOffline } from './offline';
import { allowTranslation } from './browser/translation';
import './first-styles.css';

watchStorage((change) => {
  if (designs.rescue(change) || fights.rescue(change)) tellOfConflict();
});

stylesOnDemand(() => import('./styles.css'));
guardDoubleClicks();
allowTranslation();
watchBack();

if (import.meta.env.PROD) window.addEventListener('load', () => void workOffline());

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
