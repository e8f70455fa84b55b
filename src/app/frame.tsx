import { Component, useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Button } from '@/ui/button';
import { onDemand, RELOAD_ADVICE } from '@/ui/loading';
import { clearOldNotices, Notices } from '@/ui/notices';
import { useOpenEntry } from '@/ui/rule-link';
import { Credits } from './credits';
import { Problem } from './page';
import { DESIGN_ROUTE } from './sources';
import { StorageBanner } from './storage-banner';

const EntryDialog = onDemand(async () => (await import('./rules/rules-page')).EntryDialog);

const PAGES = [
  { href: '/', label: 'Garage', section: '' },
  { href: '/import', label: 'Import', section: 'import' },
  { href: '/play', label: 'Fights', section: 'play' },
  { href: '/rules', label: 'Rules', section: 'rules' },
];

type Attempt = { route: string; failure?: Error };

/** Going to another route gives the page a new try. */
class ErrorBoundary extends Component<{ route: string; children: ReactNode }, Attempt> {
  override state: Attempt = { route: this.props.route };

  static getDerivedStateFromError = (failure: Error) => ({ failure });

  static getDerivedStateFromProps = ({ route }: Attempt, last: Attempt) =>
    route === last.route ? null : { route, failure: undefined };

  override render(): ReactNode {
    if (!this.state.failure) return this.props.children;
    return (
      <Problem title="This page could not be shown">
        <p>Your saved designs are untouched. {RELOAD_ADVICE}</p>
        <p className="text-xs text-muted">{this.state.failure.message}</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Problem>
    );
  }
}

export function PageFrame({ children }: { children: ReactNode }): ReactNode {
  const [route] = useLocation();
  // A builder's route changes when it first saves, and the page must not jump then.
  const section = DESIGN_ROUTE.test(route) ? 'builder' : route.split('/')[1];
  const address = useOpenEntry();
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
    clearOldNotices();
    useOpenEntry.setState('');
  }, [section]);

  return (
    <>
      <header className="border-b-2 border-accent bg-masthead font-heading font-semibold tracking-wide text-white uppercase print:hidden">
        <div className="mx-auto flex max-w-[90rem] flex-wrap items-center justify-between gap-x-2 px-3 lg:px-6">
          <p className="flex min-h-[44px] items-center gap-2 sm:text-lg">
            <img src="./icon.svg" alt="" width={26} height={26} />
            <span className="wrap-normal max-sm:w-min max-sm:text-xs max-sm:leading-none">
              Walker Workshop
            </span>
          </p>
          <nav aria-label="Pages" className="flex flex-wrap">
            {PAGES.map((page) => (
              <Link
                key={page.href}
                href={page.href}
                aria-current={page.section === section ? 'page' : undefined}
                className="flex min-h-[44px] items-center px-[6px] text-white/75 decoration-2 underline-offset-8 -outline-offset-4 outline-white hover:text-white aria-[current]:text-white aria-[current]:underline sm:px-3 sm:text-base"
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
        <ErrorBoundary route={route}>
          {children}
          {address && <EntryDialog address={address} />}
        </ErrorBoundary>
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
