import { createContext, use, type ComponentProps, type Context, type ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { joined } from '@/core/format';
import type { Named, Total } from '@/core/game';
import { uncited } from '@/core/rulings';
import { shownName } from '@/core/schema';
import { DataTable } from '../data-table';
import { QrCode } from './qr-code';
import { DamageContext } from './tick-boxes';

/** What makes the design illegal. Each of its pages says so. */
export const SheetErrorsContext: Context<readonly string[]> = createContext<readonly string[]>([]);

const MOST_ERRORS_PRINTED = 3;

const PAGE =
  'break-after-page not-first:break-before-page last:break-after-auto not-print:min-h-[259mm] not-print:py-[10mm]';
const CARD = 'break-inside-avoid not-print:py-[6mm] print:mb-[6mm] print:last:mb-0';

interface SheetPageProps {
  /** Its name, and any author and notes. */
  design: Named;
  /** The game and the kind of machine. */
  subtitle: string;
  totals?: readonly Pick<Total, 'label' | 'text' | 'remark'>[];
  drawing?: ReactNode;
  link?: string;
  /** For a machine in a fight. Its `TickBoxes` read it. */
  damage?: Damage;
  /** What has befallen it that no box shows: "Toppled". */
  conditions?: readonly (string | false)[];
  /** It shares its paper with other cards, as many as fit. */
  card?: boolean;
  children: ReactNode;
}

/**
 * The frame of every record sheet. A4 is the narrower paper and Letter the shorter, so a page
 * that is to fit both has 190 by 259 mm inside its margins.
 */
export function SheetPage(props: SheetPageProps): ReactNode {
  const { design, subtitle, totals = [], drawing, link, damage, conditions = [], card } = props;
  const errors = use(SheetErrorsContext);
  const unprinted = errors.length - MOST_ERRORS_PRINTED;
  const befallen = joined('. ', conditions);
  return (
    <article
      className={`sheet mx-auto box-content w-[190mm] bg-panel text-[8pt] leading-[1.2] wrap-break-word text-ink not-print:mb-4 not-print:px-[10mm] not-print:lifted ${card ? CARD : PAGE}`}
    >
      {/* Laid out as a table, whose heading is repeated on each page that it runs on to. */}
      <div data-sheet={shownName(design.name)} className="table w-full table-fixed">
        <header className="table-header-group break-inside-avoid">
          <div className="mb-[2mm] flex items-baseline justify-between gap-4 border-b-2 border-ink pb-[1mm]">
            <h2 className="min-w-0 text-[16pt] font-bold">{shownName(design.name)}</h2>
            <p className="max-w-1/2 shrink-0 text-right">
              {joined(' · ', [subtitle, design.author && `by ${design.author}`])}
            </p>
          </div>
        </header>
        <div className="table-cell">
          {/* The drawing grows into whatever of this height the rest leaves. */}
          <div className={`flex flex-col gap-[2.5mm] ${card ? '' : 'min-h-[228mm]'}`}>
            {errors.length > 0 && (
              <p>
                <strong>Not legal.</strong> {errors.slice(0, MOST_ERRORS_PRINTED).join(' ')}
                {unprinted > 0 && ` The builder lists ${unprinted} more.`}
              </p>
            )}
            {damage && (
              <p>
                <strong>As it stands in the fight.</strong> Filled boxes are lost or spent.{' '}
                {befallen && <strong>{befallen}.</strong>}
              </p>
            )}
            {drawing && (
              <div className="flex max-h-[72mm] min-h-min shrink-0 grow gap-[3mm]">
                <Totals totals={totals} />
                <div className="relative min-h-[46mm] grow">
                  <div className="absolute inset-0">{drawing}</div>
                </div>
                {link && (
                  <div className="self-center">
                    <QrCode link={link} />
                  </div>
                )}
              </div>
            )}
            <DamageContext value={damage}>{props.children}</DamageContext>
            {design.notes && (
              <SheetBlock title="Notes">
                <p className="whitespace-pre-line">{design.notes}</p>
              </SheetBlock>
            )}
          </div>
        </div>
      </div>
    </article>
  );
}

function Totals({ totals = [] }: Pick<SheetPageProps, 'totals'>) {
  return (
    <dl className="w-[42mm] shrink-0 self-center">
      {totals.map(({ label, text, remark }) => (
        <div
          key={label}
          className="flex flex-wrap items-baseline justify-between gap-x-[1mm] border-line py-[0.8mm] not-first:border-t"
        >
          <dt className="text-[7pt] uppercase">{label}</dt>
          <dd className="text-[10.5pt] font-bold">{text}</dd>
          {remark && <dd className="w-full text-right text-[7pt]">{uncited(remark)}</dd>}
        </div>
      ))}
    </dl>
  );
}

interface SheetBlockProps {
  title: string;
  /** A rule or a key, in small print underneath. */
  note?: ReactNode;
  children?: ReactNode;
}

export function SheetBlock({ title, note, children }: SheetBlockProps): ReactNode {
  return (
    <section className="min-w-0">
      <h3 className="mb-[1mm] break-after-avoid border-b border-ink text-[8pt] font-bold tracking-wider uppercase">
        {title}
      </h3>
      {children}
      {note && <SheetNote>{note}</SheetNote>}
    </section>
  );
}

type SheetTableProps = SheetBlockProps & Omit<ComponentProps<typeof DataTable>, 'label'>;

export function SheetTable({ title, note, ...table }: SheetTableProps): ReactNode {
  return (
    <SheetBlock title={title} note={note}>
      <DataTable label={title} {...table} />
    </SheetBlock>
  );
}

/** Blocks in two columns, as level as their order allows. */
export function SheetColumns({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="-mb-[2.5mm] columns-2 gap-[6mm] *:break-inside-avoid *:pb-[2.5mm]">
      {children}
    </div>
  );
}

export function SheetNote({ children }: { children: ReactNode }): ReactNode {
  return <p className="mt-[0.7mm] text-[7pt]">{children}</p>;
}
