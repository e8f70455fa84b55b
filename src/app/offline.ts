import { notify } from '@/ui/notices';

function tellOfUpdate(): void {
  notify('An update is ready. It starts when you have closed every Walker Workshop tab.');
}

/** Caches the whole app. Without a service worker, as on plain http, it simply needs the network. */
export async function workOffline(): Promise<void> {
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  if (!registration?.active) return;
  if (registration.waiting) tellOfUpdate();
  registration.addEventListener('updatefound', () =>
    registration.installing?.addEventListener('statechange', () => {
      if (registration.waiting) tellOfUpdate();
    }),
  );
}
