import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { designs, fights } from '@/garage/shelf';
import { watchStorage } from '@/garage/storage';
import { App } from './app';
import { watchBack } from './browser/back';
import { guardDoubleClicks } from './browser/double-click';
import { allowTranslation } from './browser/translation';
import { tellOfConflict } from './conflict';
import { workOffline } from './offline';
import './styles.css';

watchStorage((change) => {
  if (designs.rescue(change) || fights.rescue(change)) tellOfConflict();
});

guardDoubleClicks();
allowTranslation();
watchBack();

if (import.meta.env.PROD) window.addEventListener('load', () => void workOffline());

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
