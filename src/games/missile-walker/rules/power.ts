import { counted } from '@/core/format';
import { sumBy } from '@/core/numbers';
import type { Alert } from './catalogue';
import type { MissileWalkerFigures } from './derive';
import type { MissileWalker } from './schema';

/** What can be switched on and left on. */
export type Drain = 'cloak' | 'shields' | 'running';

interface Budget {
  draw: number;
  /** What the capacitors gain each turn. */
  net: number;
  /** Whole turns from full capacitors. Absent when the reactors keep up. */
  lasts?: number;
}

/** A turn with these drains on, every layer up, and nothing fired. */
export function budget(figures: MissileWalkerFigures, drains: readonly Drain[]): Budget {
  const draw = figures.always + sumBy(drains, (drain) => figures[drain]);
  const net = figures.output - draw;
  return { draw, net, lasts: net < 0 ? Math.floor(figures.storage / -net) : undefined };
}

const MODES: readonly { label: string; drains: Drain[] }[] = [
  { label: 'Idle', drains: [] },
  { label: 'Under cloak', drains: ['cloak'] },
  { label: 'Under shields', drains: ['shields'] },
  { label: 'Running', drains: ['running'] },
  { label: 'Running under cloak', drains: ['cloak', 'running'] },
  { label: 'Running under shields', drains: ['shields', 'running'] },
];

export function isFitted(walker: MissileWalker, drain: Drain): boolean {
  return drain === 'running' || walker[drain].layers > 0;
}

/** The budget of each mode that this walker has. */
export function budgets(
  walker: MissileWalker,
  figures: MissileWalkerFigures,
): (Budget & { label: string })[] {
  return MODES.filter(({ drains }) => drains.every((drain) => isFitted(walker, drain))).map(
    ({ label, drains }) => ({ label, ...budget(figures, drains) }),
  );
}

export function lastsText({ lasts }: Budget): string {
  return lasts === undefined ? 'indefinitely' : counted(lasts, 'turn');
}

/** How long empty capacitors take to fill. */
export function refillText({ storage }: MissileWalkerFigures, { net }: Budget): string {
  return net > 0 ? counted(Math.ceil(storage / net), 'turn') : 'never';
}

/** Rounded down. */
export function chargeAt({ percent }: Alert, capacitors: number): number {
  return Math.floor((capacitors * percent) / 100);
}
