import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { Refusal } from '@/core/refusal';
import type { Run } from '@/ui/job/use-job';
import { divisionOf, DOLLARS_PER_DIVISION } from '@/games/car-wars/design/budget';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { KINDS, type Kind, type Searched } from '@/games/car-wars/kinds/search';
import { rivalsFor, type Brief, type Contender } from '@/games/car-wars/search/brief';
import type { Answer } from '@/games/car-wars/search/search';
import { openRoute } from '../sources';

/** A brief as the form holds it, with its designs named by their routes. */
export interface Wishes extends Pick<Brief, 'kind' | 'budget' | 'speed' | 'books'> {
  opponent?: string;
  keep?: string;
  parts: string[];
}

interface Desk {
  wishes: Wishes;
  /** The design that the wishes were last drawn from, as text. */
  drawnFrom?: string;
  lastRun?: Run<Brief, Answer>;
}

/** It outlives the page, so that Back from an offer finds everything as it was. */
export const useDesk: UseBoundStore<StoreApi<Desk>> = create<Desk>(() => ({
  wishes: { kind: 'walker', budget: 50_000, parts: [] },
}));

export function wish(changes: Partial<Wishes>): void {
  useDesk.setState(({ wishes }) => ({ wishes: { ...wishes, ...changes } }));
}

export async function openContender(route: string): Promise<Contender> {
  const { game, design } = await openRoute(route);
  const kind = KINDS.find((each) => each === game.id);
  if (!kind)
    throw new Refusal('Design for me knows only Car Wars walkers, cars, cycles and trikes.');
  return { game: kind, design: design as Searched };
}

export function wishFor(kind: Kind): void {
  if (kind !== useDesk.getState().wishes.kind) wish({ kind, keep: undefined, parts: [] });
}

/**
 * Coming from a builder, the wish is to beat its design within its own limits. Returns that design,
 * unless it is a blank one.
 */
export async function arriveFrom(route: string): Promise<Contender | undefined> {
  const contender = await openContender(route);
  const { game: kind, design } = contender;
  const blank = design === RULES[kind].blank;
  const drawnFrom = JSON.stringify([route, design]);
  if (drawnFrom !== useDesk.getState().drawnFrom) {
    useDesk.setState({ drawnFrom, lastRun: undefined });
    const { cost } = RULES[kind].derive(design);
    const { budget = divisionOf(cost) * DOLLARS_PER_DIVISION, books } = design;
    if (blank) wishFor(kind);
    else useDesk.setState({ wishes: { kind, budget, books, opponent: route, parts: [] } });
  }
  return blank ? undefined : contender;
}

export async function briefOf({ opponent, keep, parts, ...limits }: Wishes): Promise<Brief> {
  return {
    ...limits,
    opponents: opponent ? [await openContender(opponent)] : rivalsFor(limits.budget),
    keep:
      keep && parts.length > 0 ? { design: (await openContender(keep)).design, parts } : undefined,
  };
}
