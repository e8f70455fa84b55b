import { counted } from '@/core/format';
import { sumBy } from '@/core/numbers';
import type { Alert } from './catalogue';
import type { MissileWalkerFigures } from './derive';
import type { MissileWalker } from './schema';

/** What can be switched on and left on. */
export type Load = 'cloak' | 'shields' | 'running';

interface Budget {
  draw: number;
  /** What the capacitors gain each turn. */
  net: number;
  /** Whole turns from full capacitors. Absent when the reactors keep up. */
  lasts?: number;
}

/** A turn with these loads on, every layer up, and nothing fired. */
export function budget(figures: MissileWalkerFigures, loads: readonly Load[]): Budget {
  const draw = figures.always + sumBy(loads, (load) => figures[load]);
  const net = figures.output - draw;
  return { draw, net, lasts: net < 0 ? Math.floor(figures.storage / -net) : undefined };
}

const MODES: readonly { label: string; loads: Load[] }[] = [
  { label: 'Idle', loads: [] },
  { label: 'Under cloak', loads: ['cloak'] },
  { label: 'Under shields', loads: ['shields'] },
  { label: 'Running', loads: ['running'] },
  { label: 'Running under cloak', loads: ['cloak', 'running'] },
  { label: 'Running under shields', loads: ['shields', 'running'] },
];

export function isFitted(walker: MissileWalker, load: Load): boolean {
  return load === 'running' || walker[load].layers > 0;
}

/** The budget of each mode that this walker has. */
export function budgets(
  walker: MissileWalker,
  figures: MissileWalkerFigures,
): (Budget & { label: string })[] {
  return MODES.filter(({ loads }) => loads.every((load) => isFitted(walker, load))).map(
    ({ label, loads }) => ({ label, ...budget(figures, loads) }),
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
