import { ArrowLeft, Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { errorsIn } from '@/core/findings';
import { shownName } from '@/core/schema';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { SheetErrorsContext } from '@/ui/sheet/sheet-page';
import { useLoaded } from '@/ui/loading';
import { Problem, useTitle } from '../page';
import { shareLink } from '@/garage/link';
import type { Opened } from '../sources';
import { useOpened } from '../use-opened';
import { Preview } from './preview';

export function SheetsPage({ list }: { list: string }): ReactNode {
  const { value: machines, refusal } = useOpened(list);
  if (refusal) return <Problem title="A design cannot be opened">{refusal}</Problem>;
  if (!machines) return null;
  const only = machines.length === 1 ? machines[0] : undefined;
  const title = only ? `${shownName(only.design.name)}: record sheet` : 'Record sheets';
  return <Sheets title={title} back={only?.route ?? '/'} machines={machines} />;
}

/** With `errors`, an event has judged it. */
type Printed = Opened & { errors?: string[] };

interface SheetsProps {
  title: string;
  back: string;
  machines: readonly Printed[];
  /** Pages for them all, in place of each one's further pages. */
  children?: ReactNode;
}

async function sheetOf(machine: Printed) {
  const { game, design, damage, variants } = machine;
  const props = {
    design,
    derived: game.derive(design),
    link: shareLink(machine),
    damage,
    variants,
  };
  const errors =
    machine.errors ?? errorsIn(game.check(design, props.derived)).map(({ message }) => message);
  return { kit: await game.loadSheet(), props, errors };
}

const sheetsOf = (machines: readonly Printed[]) => Promise.all(machines.map(sheetOf));

export function Sheets({ title, back, machines, children }: SheetsProps): ReactNode {
  const { value: sheets } = useLoaded(sheetsOf, machines);
  const [withExtra, setWithExtra] = useState(false);
  useTitle(title);
  if (!sheets) return null;

  const extraLabel = sheets.find(({ kit }) => kit.extra)?.kit.extra?.label;
  const controls = (
    <>
      <h1 className="sr-only">{title}</h1>
      <Link href={back} className="button">
        <ArrowLeft aria-hidden /> Back
      </Link>
      <Button tone="primary" icon={Printer} onClick={() => window.print()}>
        Print
      </Button>
      {extraLabel && !children && (
        <CheckField label={extraLabel} checked={withExtra} onChange={setWithExtra} />
      )}
    </>
  );
  return (
    <Preview controls={controls}>
      {sheets.map(({ kit, props, errors }, index) => (
        <SheetErrorsContext key={index} value={errors}>
          <kit.Sheet {...props} />
          {withExtra && kit.extra && <kit.extra.Sheet {...props} />}
        </SheetErrorsContext>
      ))}
      {children}
    </Preview>
  );
}
