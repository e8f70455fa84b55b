import { useLayoutEffect } from 'react';

const TAKING_OVER = ['wheel', 'pointerdown', 'keydown'];

/** How far down each page was scrolled when it was left. */
const places = new Map<string, number>();
/** Where Back or Forward last led. */
let returnedTo: string | undefined;

window.addEventListener('popstate', () => (returnedTo = location.hash));

/** Back finds the page where it was left. The browser's own attempt comes before the cards do. */
export function usePlace(page: string): void {
  useLayoutEffect(() => {
    const address = location.hash;
    const leaving = new AbortController();
    const { signal } = leaving;
    let wanted = returnedTo === address ? places.get(page) : undefined;
    const growth = new ResizeObserver(() => wanted && window.scrollTo(0, wanted));
    growth.observe(document.body);
    for (const event of TAKING_OVER) {
      window.addEventListener(event, () => (wanted = undefined), { signal, passive: true });
    }
    if (!wanted) places.delete(page);
    const note = () => places.set(page, window.scrollY);
    window.addEventListener('scroll', () => wanted || note(), { signal });
    // A link may be followed before the scroll that showed it has been reported.
    window.addEventListener('click', note, { signal, capture: true });
    return () => {
      growth.disconnect();
      leaving.abort();
      if (returnedTo === address) returnedTo = undefined;
    };
  }, [page]);
}
