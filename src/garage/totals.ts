import * as z from 'zod/mini';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { cached } from '@/core/cached';
import { figure } from '@/core/format';
import type { Game, Machine, Named, Total } from '@/core/game';

// A design holds choices only, so a corrected catalogue figure changes it without an edit. Each save
// therefore records its totals, and the owner is told when it opens with others.

/** By label. */
export type SavedTotals = Record<string, number>;

export const totalsSchema: z.ZodMiniType<SavedTotals> = z.catch(
  z.record(z.string(), z.number()),
  {},
);

const totalsFor = cached((design: Named, game: Game) => game.totals(design, game.derive(design)));

function figuresOf({ game, design }: Machine): Total[] {
  return totalsFor(design, game).filter(({ value }) => Number.isFinite(value));
}

export function totalsOf(machine: Machine): SavedTotals {
  return Object.fromEntries(figuresOf(machine).map(({ label, value }) => [label, value]));
}

/** "Cost rose by $120, to $62,970". */
function changeIn({ label, value, text }: Total, before: number): string {
  const amount = figure(Math.abs(value - before));
  const [, prefix = '', unit = ''] = /^(\$?)[\d,.]+( [a-z]+$)?/.exec(text) ?? [];
  return `${label} ${value > before ? 'rose' : 'fell'} by ${prefix}${amount}${unit}, to ${text}`;
}

export function changesSince(machine: Machine, recorded: SavedTotals): string[] {
  return figuresOf(machine).flatMap((total) => {
    const before = recorded[total.label] ?? total.value;
    return Math.abs(before - total.value) < 0.005 ? [] : changeIn(total, before);
  });
}

/** A line for each design or machine whose totals have changed, until the owner dismisses them. */
export const useCorrections: UseBoundStore<StoreApi<string[]>> = create<string[]>(() => []);

export function tellOfChanges(name: string, changes: readonly string[]): void {
  useCorrections.setState((lines) => [...lines, `${name}: ${changes.join('; ')}.`], true);
}
