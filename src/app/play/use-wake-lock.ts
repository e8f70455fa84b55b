import { useEffect } from 'react';

/** Keeps the screen awake. The browser lets go whenever the page is hidden, so we ask again. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      // A browser may lack it or refuse it, on a low battery for one. Play goes on without.
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((sentinel) => sentinel?.release());
    };
  }, []);
}
