import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { designs, plays } from '@/garage/shelf';
import { watchStorage } from '@/garage/storage';
import { App } from './app';
import { tellOfConflict } from './conflict';
import { workOffline } from './offline';
import './styles.css';

watchStorage((change) => {
  if (designs.rescue(change) || plays.rescue(change)) tellOfConflict();
});

// Leaving the page leaves its field too, so that the 4500 on the way to a refused 45000 is not kept.
const leaveField = () => document.querySelector<HTMLElement>('input:focus')?.blur();
for (const type of ['pagehide', 'popstate']) window.addEventListener(type, leaveField, true);

if (import.meta.env.PROD) window.addEventListener('load', () => void workOffline());

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
