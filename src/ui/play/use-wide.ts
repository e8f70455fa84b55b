import { useSyncExternalStore } from 'react';

/** Tailwind's `xl`: room for three columns of sections and one for the result. */
const WIDE = '(width >= 80rem)';

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export function useWide(): boolean {
  return useSyncExternalStore(
    watchWidth,
    () => matchMedia(WIDE).matches,
    () => true,
  );
}
