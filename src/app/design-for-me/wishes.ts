import { create } from 'zustand';
import { Refusal } from '@/core/refusal';
import { shownName } from '@/core/schema';
import type { Option } from '@/ui/fields/select-field';
import type { Run } from '@/ui/job/use-job';
import { divisionOf, DOLLARS_PER_DIVISION } from '@/games/car-wars/design/budget';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { KINDS, KITS, type SearchedKind, type Searched } from '@/games/car-wars/kinds/search';
import { rivalsFor, type Brief, type SearchEntrant } from '@/games/car-wars/search/brief';
import type { Answer } from '@/games/car-wars/search/search';
import { openRoute } from '../sources';

/** A brief as the form holds it, with its designs named by their routes. */
export interface Wishes extends Omit<Brief, 'opponents' | 'keep'> {
  /** Those that an event allows. Absent means all. */
  kinds?: SearchedKind[];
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
export const useDesk = create<Desk>(() => ({
  wishes: { kind: 'walker', budget: 50_000, parts: [] },
}));

export function wish(changes: Partial<Wishes>): void {
  useDesk.setState(({ wishes }) => ({ wishes: { ...wishes, ...changes } }));
}

export async function openEntrant(route: string): Promise<SearchEntrant> {
  const { game, design } = await openRoute(route);
  const kind = KINDS.find((each) => each === game.id);
  if (!kind)
    throw new Refusal('Design for me knows only Car Wars walkers, cars, cycles and trikes.');
  return { game: kind, design: design as Searched };
}

export function wishFor(kind: SearchedKind): void {
  const { wishes } = useDesk.getState();
  const style = KITS[kind].styles.find((each) => each === wishes.style);
  if (kind !== wishes.kind) wish({ kind, style, keep: undefined, parts: [] });
}

type Rules = Partial<Pick<Wishes, 'budget' | 'books' | 'skillLimit' | 'banned' | 'kinds'>>;

/** Sets the form to an event's rules, before going to the page. */
export function wishUnder(rules: Rules): void {
  const last = useDesk.getState().wishes;
  const { kinds = KINDS, budget = last.budget } = rules;
  const kind = kinds.includes(last.kind) ? last.kind : (kinds[0] ?? last.kind);
  const wishes = { ...rules, kind, budget, parts: [] };
  useDesk.setState({ wishes, drawnFrom: undefined, lastRun: undefined });
}

/** The design whose builder led here, as an option whose value is its route. */
export interface Origin extends Option<string> {
  game: SearchedKind;
}

/** Coming from a builder, the wish is to beat its design within its own limits, unless it is blank. */
export async function arriveFrom(from?: string): Promise<Origin | undefined> {
  if (!from) return undefined;
  const route = `/${from}`;
  const { game: kind, design } = await openEntrant(route);
  const blank = design === RULES[kind].blank;
  const drawnFrom = JSON.stringify([route, design]);
  if (drawnFrom !== useDesk.getState().drawnFrom) {
    useDesk.setState({ drawnFrom, lastRun: undefined });
    const { cost } = RULES[kind].derive(design);
    const { budget = divisionOf(cost) * DOLLARS_PER_DIVISION, books, skillLimit } = design;
    const wishes = { kind, budget, books, skillLimit, opponent: route, parts: [] };
    if (blank) wishFor(kind);
    else useDesk.setState({ wishes });
  }
  return blank ? undefined : { value: route, label: shownName(design.name), game: kind };
}

export async function briefOf({ opponent, keep, parts, ...limits }: Wishes): Promise<Brief> {
  const opponents = opponent ? [await openEntrant(opponent)] : rivalsFor(limits.budget);
  const kept = keep && parts.length > 0 ? await openEntrant(keep) : undefined;
  return { ...limits, opponents, keep: kept && { design: kept.design, parts } };
}
