import type { DrivenDuel, Duel, Pair } from '@/core/duel';
import { freeName } from '@/core/fight/roster';
import { clipped } from '@/core/format';
import type { Machine } from '@/core/game';
import { shownName } from '@/core/schema';
import type { DuelKit, SpeedChoice } from '@/ui/play/duel-kit';
import type { Workshop } from '@/ui/workshop';

/** A design in Compare or in Test, as one that may duel. */
export interface Contender extends Machine<Workshop> {
  /** Its place among them. */
  place: number;
  /** Its name, numbered if an earlier one has the same. */
  label: string;
  speeds: SpeedChoice<unknown>[];
  idleWeapons: string[];
}

export function contendersOf(kit: DuelKit, machines: readonly Machine<Workshop>[]): Contender[] {
  const labels: string[] = [];
  return machines.map(({ game, design }, place) => {
    const label = freeName(clipped(shownName(design.name), 40), labels);
    labels.push(label);
    const idleWeapons = kit.idleWeaponsOf?.(design) ?? [];
    return { game, design, place, label, speeds: kit.speedsOf(design), idleWeapons };
  });
}

/** What the player has set. */
export interface Terms extends Pick<Duel, 'range' | 'approach'> {
  /** Otherwise it is a shooting match, which has the range, the approach and the speeds. */
  driven: boolean;
  arena: string;
  /** The label of the speed chosen for each place. */
  speeds: Record<number, string>;
  /** Of each match. */
  duels: number;
}

export function usualTerms({ driving, range }: DuelKit, duels: number): Terms {
  const arena = driving?.arenas[0]?.id ?? '';
  return { driven: !!driving, arena, speeds: {}, range: range.usual, approach: 'circling', duels };
}

/** "driven in Open floor", "circling at 4″". */
export function termsText(kit: DuelKit, { driven, arena, approach, range }: Terms): string {
  return driven
    ? `driven in “${kit.driving?.arenas.find(({ id }) => id === arena)?.name}”`
    : `${approach} at ${kit.range.text(range)}`;
}

/** The usual one, if an edit has put the chosen speed out of its reach. */
export function speedOf(
  { place, speeds }: Contender,
  terms: Terms,
): SpeedChoice<unknown> | undefined {
  return (
    speeds.find(({ label }) => label === terms.speeds[place]) ?? speeds.find(({ usual }) => usual)
  );
}

/** With its first seed, if that is not 0. */
export type AnyDuel = (Duel | DrivenDuel) & { from?: number };

export function matchOf(pair: Pair<Contender>, terms: Terms): AnyDuel {
  const { driven, arena, range, approach } = terms;
  const duellist = (contender: Contender) => ({
    game: contender.game.id,
    design: { ...contender.design, name: contender.label, author: '', notes: '' },
    speed: driven ? undefined : speedOf(contender, terms)?.speed,
  });
  const duellists = [duellist(pair[0]), duellist(pair[1])] as const;
  return driven ? { duellists, arena } : { duellists, range, approach };
}

/** As text, without the words that change no duel. */
export function substanceOf(design: Machine['design']): string {
  return JSON.stringify({ ...design, name: '', author: '', notes: '' });
}
