import { counted, figure, signed } from '@/core/format';
import type { Total } from '@/core/game';
import { columnWorking } from '@/core/ledger';
import { sumBy } from '@/core/numbers';
import { STATS, type Stat } from './catalogue';
import type { WarbotFigures } from './derive';
import { pointsText, statText } from './labels';
import type { Warbot } from './schema';

function statTotal({ chassis, stats, addOns }: WarbotFigures, stat: Stat): Total {
  const format = (value: number) => statText(stat, value);
  return {
    label: stat,
    value: stats[stat],
    text: format(stats[stat]),
    working: () => [
      { label: chassis.name, value: format(chassis.stats[stat]), field: 'chassis' },
      ...addOns
        .filter(({ row }) => row.raises === stat)
        .map(({ key, row, count }) => ({
          label: `${count} × ${row.name}`,
          value: signed(count, format),
          field: `add-ons.${key}`,
        })),
    ],
  };
}

/** Of a bot or a warband. */
export function pointsTotal({ ledger, points }: Pick<WarbotFigures, 'ledger' | 'points'>): Total {
  const working = () => columnWorking(ledger, 'points', figure);
  return { label: 'Points', value: points, text: figure(points), working };
}

export function totals(_bot: Warbot, figures: WarbotFigures): Total[] {
  const headline = `${pointsText(figures.points)} · ${figures.chassis.name}`;
  return [{ ...pointsTotal(figures), headline }, ...STATS.map((stat) => statTotal(figures, stat))];
}

export function headroom(_bot: Warbot, { slots, weapons }: WarbotFigures): string {
  const free = slots.length - sumBy(weapons, ({ row }) => row.hands);
  return free < 0
    ? `${counted(-free, 'mounting point')} short`
    : `${free} of ${counted(slots.length, 'mounting point')} free`;
}

export function allWounds({ locations }: WarbotFigures): number {
  return sumBy(locations, ({ wounds }) => wounds);
}

/** The hits or shots of every weapon of one kind. */
export function allAttacks({ weapons }: WarbotFigures, kind: 'close' | 'ranged'): number {
  return sumBy(weapons, ({ row }) => (row.kind === kind ? row.attacks : 0));
}
