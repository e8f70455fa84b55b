import { createContext, use, type Context, type ReactNode } from 'react';
import type { Total } from '@/core/game';
import { shownName } from '@/core/schema';
import { QrCode } from './qr-code';

/** What makes the design illegal. Each of its pages says so. */
export const SheetErrorsContext: Context<readonly string[]> = createContext<readonly string[]>([]);

const MOST_ERRORS_PRINTED = 3;

interface SheetPageProps {
  name: string;
  /** The game and the kind of machine. */
  subtitle: string;
  totals?: readonly Pick<Total, 'label' | 'text' | 'remark'>[];
  drawing?: ReactNode;
  link?: string;
  children: ReactNode;
}

/**
 * The frame of every record sheet. A4 is the narrower paper and Letter the shorter, so a page
 * that is to fit both has 190 by 259 mm inside its margins.
 */
export function SheetPage(props: SheetPageProps): ReactNode {
  const { name, subtitle, totals = [], drawing, link, children } = props;
  const errors = use(SheetErrorsContext);
  const unprinted = errors.length - MOST_ERRORS_PRINTED;
  return (
    <article className="sheet mx-auto box-content w-[190mm] break-after-page bg-panel text-[8.5pt] leading-tight text-ink not-print:mb-4 not-print:min-h-[259mm] not-print:p-[10mm] not-print:shadow-lg last:break-after-auto">
      {/* Laid out as a table, whose heading is repeated on each page that it runs on to. */}
      <div className="table w-full table-fixed">
        <header className="table-header-group break-inside-avoid">
          <div className="mb-[3mm] flex items-baseline justify-between gap-4 border-b-2 border-ink pb-[1mm]">
            <h2 className="text-[16pt] font-bold">{shownName(name)}</h2>
            <p className="max-w-1/2 shrink-0 text-right">{subtitle}</p>
          </div>
        </header>
        <div className="table-cell space-y-[3mm]">
          {errors.length > 0 && (
            <p>
              <strong>Not legal.</strong> {errors.slice(0, MOST_ERRORS_PRINTED).join(' ')}
              {unprinted > 0 && ` The builder lists ${unprinted} more.`}
            </p>
          )}
          {drawing && (
            <div className="flex items-center gap-[4mm]">
              <dl className="grid w-[32mm] shrink-0 gap-[1mm]">
                {totals.map(({ label, text, remark }) => (
                  <div key={label}>
                    <dt className="text-[7pt] uppercase">{label}</dt>
                    <dd className="text-[11pt] font-bold">
                      {text} {remark && <span className="text-[7pt] font-normal">{remark}</span>}
                    </dd>
                  </div>
                ))}
              </dl>
              <div className="h-[64mm] min-w-0 grow">{drawing}</div>
              {link && <QrCode link={link} />}
            </div>
          )}
          {children}
        </div>
      </div>
    </article>
  );
}

export function SheetBlock({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="min-w-0">
      <h3 className="mb-[1mm] break-after-avoid border-b border-ink text-[8pt] font-bold tracking-wider uppercase">
        {title}
      </h3>
      {children}
    </section>
  );
}

/** Blocks side by side, in two columns. */
export function SheetColumns({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-2 items-start gap-x-[6mm] gap-y-[3mm]">{children}</div>;
}
