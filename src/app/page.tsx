import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Link } from 'wouter';
import { AlertCallout } from '@/ui/callout';
import { rulesOf } from './games';

/** Names the browser's tab, and so a bookmark or a printed file. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Walker Workshop`;
  }, [title]);
}

function useRootData(name: string, value: string): void {
  useLayoutEffect(() => {
    document.documentElement.setAttribute(`data-${name}`, value);
    return () => document.documentElement.removeAttribute(`data-${name}`);
  }, [name, value]);
}

/** Gives the whole window, dialogs included, the accent of a game's rule set. */
export const useAccent = (game?: string): void => useRootData('accent', rulesOf(game));

/** Makes the page fill the window. A `:has()` for this would search every page on each change. */
export const useWholeWindow = (): void => useRootData('whole-window', '');

interface PageProps {
  title: string;
  /** Buttons at the right of the heading. */
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, actions, narrow, children }: PageProps): ReactNode {
  useTitle(title);
  return (
    <div className={`mx-auto grid grid-cols-1 gap-4 py-4 ${narrow ? 'max-w-3xl' : ''}`}>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h1 className="text-3xl">{title}</h1>
        <div className="flex flex-wrap gap-2">{actions}</div>
      </div>
      {children}
    </div>
  );
}

export function Problem({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Page title={title} narrow>
      <AlertCallout>{children}</AlertCallout>
      <Link href="/" className="button justify-self-start">
        Go to the garage
      </Link>
    </Page>
  );
}
