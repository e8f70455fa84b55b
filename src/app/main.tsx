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

if (import.meta.env.PROD) window.addEventListener('load', () => void workOffline());

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
