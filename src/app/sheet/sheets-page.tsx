import { ArrowLeft, Printer } from 'lucide-react';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { errorsIn } from '@/core/findings';
import { shownName } from '@/core/schema';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { SheetErrorsContext } from '@/ui/sheet/sheet-page';
import { useLoaded } from '@/ui/use-loaded';
import { Problem, useTitle } from '../page';
import { shareLink } from '../share-link';
import { useOpened, type OpenedAt } from '../use-opened';
import { PaperAdvice, ShrinkToFit } from './preview';

export function SheetsPage({ list }: { list: string }): ReactNode {
  const { value: machines, refusal } = useOpened(list);
  if (refusal) return <Problem title="A design cannot be opened">{refusal}</Problem>;
  return machines && <Sheets machines={machines} />;
}

async function sheetOf(machine: OpenedAt) {
  const { game, design, damage } = machine;
  const props = { design, derived: game.derive(design), link: shareLink(machine), damage };
  const errors = errorsIn(game.check(design, props.derived)).map(({ message }) => message);
  return { kit: await game.loadSheet(), props, errors };
}

function Sheets({ machines }: { machines: OpenedAt[] }) {
  const { value: sheets } = useLoaded(
    useCallback(() => Promise.all(machines.map(sheetOf)), [machines]),
  );
  const [withExtra, setWithExtra] = useState(false);
  const pages = useRef<HTMLDivElement>(null);
  const only = machines.length === 1 ? machines[0] : undefined;
  const title = only ? `${shownName(only.design.name)}: record sheet` : 'Record sheets';
  useTitle(title);
  if (!sheets) return null;

  const extraLabel = sheets.find(({ kit }) => kit.extra)?.kit.extra?.label;
  return (
    <>
      <div className="mx-auto flex max-w-[210mm] flex-wrap items-center gap-x-3 gap-y-1 py-3 print:hidden">
        <h1 className="sr-only">{title}</h1>
        <Link href={only?.route ?? '/'} className="button">
          <ArrowLeft aria-hidden /> Back
        </Link>
        <Button tone="primary" icon={Printer} onClick={() => window.print()}>
          Print
        </Button>
        {extraLabel && (
          <CheckField label={extraLabel} checked={withExtra} onChange={setWithExtra} />
        )}
        <PaperAdvice pages={pages} />
      </div>
      <ShrinkToFit>
        <div ref={pages}>
          {sheets.map(({ kit, props, errors }, index) => (
            <SheetErrorsContext key={index} value={errors}>
              <kit.Sheet {...props} />
              {withExtra && kit.extra && <kit.extra.Sheet {...props} />}
            </SheetErrorsContext>
          ))}
        </div>
      </ShrinkToFit>
    </>
  );
}
