import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { clearOldNotices, Notices } from '@/ui/notices';
import { Credits } from './credits';
import { ErrorBoundary } from './error-boundary';
import { DESIGN_ROUTE } from './sources';
import { StorageBanner } from './storage-banner';

const PAGES = [
  { href: '/', label: 'Garage', section: '' },
  { href: '/import', label: 'Import', section: 'import' },
  { href: '/play', label: 'At the table', section: 'play' },
];

export function Frame({ children }: { children: ReactNode }): ReactNode {
  const [route] = useLocation();
  // A builder's route changes when it first saves, and the page must not jump then.
  const section = DESIGN_ROUTE.test(route) ? 'builder' : route.split('/')[1];
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
    clearOldNotices();
  }, [section]);

  return (
    <>
      <header className="border-b border-line bg-panel print:hidden">
        <div className="mx-auto flex max-w-[90rem] items-center justify-between px-3 lg:px-6">
          <p className="flex items-center gap-2 font-semibold tracking-tight">
            <img src="./icon.svg" alt="" width={24} height={24} />
            <span className="wrap-normal max-sm:w-min max-sm:text-xs max-sm:leading-none max-[22rem]:sr-only">
              Walker Workshop
            </span>
          </p>
          <nav aria-label="Pages" className="flex">
            {PAGES.map((page) => (
              <Link
                key={page.href}
                href={page.href}
                aria-current={page.section === section ? 'page' : undefined}
                className="flex h-11 items-center border-b-2 border-transparent px-2 font-medium whitespace-nowrap text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink sm:px-3"
              >
                {page.label}
              </Link>
            ))}
          </nav>
        </div>
      </header>
      <main
        ref={main}
        tabIndex={-1}
        className="mx-auto min-h-dvh w-full max-w-[90rem] px-3 lg:px-6 print:min-h-0 print:p-0"
      >
        <StorageBanner />
        <ErrorBoundary route={route}>{children}</ErrorBoundary>
      </main>
      {/* The builder sets it under its form, so that it never pushes the totals out of view. */}
      {section !== 'builder' && (
        <div className="mx-auto max-w-[90rem] px-3 lg:px-6">
          <Credits />
        </div>
      )}
      <Notices />
    </>
  );
}
