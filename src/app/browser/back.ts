// Back closes a dialog. Opening one doubles the page's entry in the history, so that Back lands on
// the same page. A dialog closed any other way leaves the double for the next to use, because
// history.back() is slow enough to race with the user's next click; Back then passes over it.

import { openDialogs } from '@/ui/open-dialogs';

interface Entry {
  /** Shared by an entry and its double. */
  pair?: number;
  double?: boolean;
}

const presentEntry = () => ({ ...(history.state as Entry | null), address: location.href });

let last: ReturnType<typeof presentEntry> | undefined;

function doubleEntry(): void {
  if (presentEntry().double) return;
  const pair = Date.now();
  history.replaceState({ pair }, '');
  // Coming back must not scroll the page to where it stood when it was doubled.
  history.scrollRestoration = 'manual';
  history.pushState({ pair, double: true }, '');
  history.scrollRestoration = 'auto';
  last = presentEntry();
}

/** Call it once, before the router starts. */
export function watchBack(): void {
  const remember = () => (last = presentEntry());
  remember();
  openDialogs.subscribe((now, before) => now.length > before.length && doubleEntry());
  window.addEventListener('hashchange', remember);
  window.addEventListener('popstate', () => {
    const { pair, double } = presentEntry();
    if (last?.double && last.pair === pair && !double) {
      // A first save may have given the page a new address since it was doubled.
      history.replaceState({ pair }, '', last.address);
      const closers = openDialogs.getState();
      const close = closers.at(-1);
      if (closers.length > 1) doubleEntry();
      if (close) close();
      else history.back();
    }
    remember();
  });
}
