import { Crosshair, Play, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { whoseMove } from '@/core/fight/actions';
import { joined } from '@/core/format';
import { groupBy } from '@/core/parts';
import { Icon } from '@/ui/icon';
import { MachineLabel, sideColour, SideDot } from '@/ui/play/label';
import { fightRoute } from './open-fight';
import type { Referee } from './use-referee';

export function SideTotals({ fight, kit }: Referee): ReactNode {
  return (
    <ul aria-label="Sides" className="flex flex-wrap gap-x-4">
      {[...groupBy(fight.machines, ({ side }) => side)].map(([side, machines]) => (
        <li key={side} className="flex items-center gap-1.5">
          <SideDot side={side} />
          <span className="font-semibold">{side}</span> {kit.rules.worth(machines)}
        </li>
      ))}
    </ul>
  );
}

function keepInView(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' });
}

function Mark(props: { icon: LucideIcon; now?: boolean; children: string }): ReactNode {
  const { icon, now, children } = props;
  return (
    <span
      title={children}
      className={`flex items-center gap-0.5 text-xs whitespace-nowrap ${now ? 'font-semibold text-accent' : 'text-muted'}`}
    >
      <Icon of={icon} className={`size-3 ${now ? 'fill-current' : ''}`} />
      <span className="max-xl:sr-only">{children}</span>{' '}
    </span>
  );
}

/** Every machine's state, and whose move it is. Above a map on a phone, its rows are narrow. */
export function Overview({ id: fightId, fight, kit, map, shown }: Referee): ReactNode {
  const { rules } = kit;
  const toMove = whoseMove(rules, fight);
  const sides = [...groupBy(fight.machines, ({ side }) => side).values()];
  const { length } = fight.machines;
  const narrow = map && length > 2;
  const columns =
    narrow && length > 3 ? 'grid-cols-4' : narrow || length > 4 ? 'grid-cols-3' : 'grid-cols-2';
  return (
    <nav
      aria-label="Machines"
      className={`grid shrink-0 auto-rows-max gap-1 overflow-y-auto md:grid-cols-4 xl:gap-x-3 ${columns} ${map ? 'max-h-26' : 'max-h-40 xl:max-h-none'}`}
    >
      {sides.flat().map((machine) => {
        const { id, label, side } = machine;
        const standing = kit.standing?.(machine, fight);
        const out = rules.isOut(machine);
        return (
          <Link
            key={id}
            replace
            ref={id === shown ? keepInView : undefined}
            href={fightRoute(fightId, id)}
            aria-current={id === shown ? 'page' : undefined}
            style={{ borderLeftColor: sideColour(side) }}
            className={`panel relative grid min-h-12 content-center items-center gap-x-1 border-l-4 leading-tight -outline-offset-2 aria-[current]:border-accent aria-[current]:bg-tint aria-[current]:[box-shadow:inset_0_0_0_1px_var(--accent)] xl:px-2 ${narrow ? 'px-1 md:grid-cols-[1fr_auto]' : 'grid-cols-[1fr_auto] px-1.5'} ${out ? 'border-dashed bg-paper' : ''}`}
          >
            <MachineLabel
              text={label}
              className={`font-semibold max-md:text-[0.8125rem] ${narrow ? 'max-md:font-heading' : ''} ${out ? 'text-muted line-through' : ''}`}
            />{' '}
            <span className={`flex min-h-3 gap-1 xl:gap-2 ${narrow ? 'max-md:order-1' : ''}`}>
              {toMove.includes(id) ? (
                <Mark icon={Play} now>
                  To move
                </Mark>
              ) : (
                standing?.toMove && <Mark icon={Play}>Yet to move</Mark>
              )}
              {standing?.toFire && <Mark icon={Crosshair}>Can fire</Mark>}
            </span>{' '}
            {narrow && (
              <span aria-hidden className="truncate font-heading text-xs/3.5 text-muted md:hidden">
                {standing?.pace} · {standing?.handling}
              </span>
            )}
            <span className={`col-span-2 text-xs/3.5 text-muted ${narrow ? 'max-md:sr-only' : ''}`}>
              {joined(' · ', [rules.status(machine, fight), standing?.handling, side])}
            </span>
          </Link>
        );
      })}
    </nav>
  );
}
