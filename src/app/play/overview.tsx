import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { whoseMove } from '@/core/fight/actions';
import { groupBy } from '@/core/parts';
import { Icon } from '@/ui/icon';
import { Label } from '@/ui/play/label';
import { fightRoute, type OpenFight } from './open-fight';

/** A side's name is always written beside its colour. */
const COLOURS: Record<string, string> = {
  Red: '#d1453b',
  Blue: '#3b7dd8',
  Green: '#3d9a50',
  Gold: '#c9a227',
  Purple: '#9456c9',
  Orange: '#e07b26',
  Black: '#444b55',
  White: '#c4c8ce',
};

export function SideTotals({ open: { record, ruleSet } }: { open: OpenFight }): ReactNode {
  return (
    <ul aria-label="Sides" className="flex flex-wrap gap-x-4">
      {[...groupBy(record.fight.machines, ({ side }) => side)].map(([side, machines]) => (
        <li key={side} className="flex items-center gap-1.5">
          <span className="size-2.5 rounded-full" style={{ background: COLOURS[side] }} />
          <span className="font-semibold">{side}</span> {ruleSet.rules.worth(machines)}
        </li>
      ))}
    </ul>
  );
}

function keepInView(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' });
}

/** Every machine's state, and whose move it is. */
export function Overview({ open, shown }: { open: OpenFight; shown?: string }): ReactNode {
  const { fight } = open.record;
  const { rules } = open.ruleSet;
  const toMove = whoseMove(rules, fight);
  const sides = [...groupBy(fight.machines, ({ side }) => side).values()];
  return (
    <nav
      aria-label="Machines"
      className={`grid max-h-40 shrink-0 auto-rows-max gap-1 overflow-y-auto md:grid-cols-4 xl:max-h-none xl:gap-x-3 ${fight.machines.length > 4 ? 'grid-cols-3' : 'grid-cols-2'}`}
    >
      {sides.flat().map((machine) => {
        const { id, label, side } = machine;
        const status = rules.status(machine, fight);
        const out = rules.isOut(machine);
        return (
          <Link
            key={id}
            replace
            ref={id === shown ? keepInView : undefined}
            href={fightRoute(open.id, id)}
            aria-current={id === shown ? 'page' : undefined}
            style={{ borderLeftColor: COLOURS[side] }}
            className={`panel relative grid min-h-12 grid-cols-[1fr_auto] content-center items-baseline gap-x-1 border-l-4 px-1.5 leading-tight -outline-offset-2 aria-[current]:border-accent aria-[current]:bg-tint aria-[current]:ring-1 aria-[current]:ring-accent aria-[current]:ring-inset xl:px-2 ${out ? 'border-dashed bg-paper' : ''}`}
          >
            <Label
              text={label}
              className={`font-semibold max-md:text-[0.8125rem] ${out ? 'text-muted line-through' : ''}`}
            />{' '}
            {toMove.includes(id) && (
              <span className="flex items-center gap-0.5 text-xs font-semibold text-accent">
                <Icon of={Play} className="size-3 fill-current" />
                <span className="max-xl:sr-only">To move</span>
              </span>
            )}{' '}
            <span className="col-span-2 text-xs/3.5 text-muted">
              {status} · {side}
            </span>
          </Link>
        );
      })}
    </nav>
  );
}
