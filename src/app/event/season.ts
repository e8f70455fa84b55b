import type { FightResult } from '@/core/fight/result';
import { dollars, figure, joined } from '@/core/format';
import { shownName } from '@/core/schema';
import { earnings, type Career } from '@/games/car-wars/fight/career';
import type { EventEntrant, EventRecord, EventRound } from '@/garage/events';
import { isCarWars } from './judge';

export type SeasonFigures = Career & Record<'fights' | 'wins', number>;

export const LABELS: Record<keyof SeasonFigures, string> = {
  fights: 'Fights',
  wins: 'Wins',
  kills: 'Kills',
  prestige: 'Prestige',
  cash: 'Cash',
  driverLevel: 'Driver skill',
  driver: 'Driver points',
  gunnerLevel: 'Gunner skill',
  gunner: 'Gunner points',
  general: 'General points',
};
const KEYS = Object.keys(LABELS) as (keyof SeasonFigures)[];

/** Only Car Wars has rules for a career. */
export function seasonColumnsOf({ rules }: EventRecord): (keyof SeasonFigures)[] {
  return isCarWars(rules) ? KEYS : ['fights', 'wins', 'kills'];
}

export function figureText(figures: SeasonFigures, key: keyof SeasonFigures): string {
  return (key === 'cash' ? dollars : figure)(figures[key]);
}

/** The result of each round that has ended, by the round's id. */
export type RoundResults = ReadonlyMap<string, FightResult | undefined>;

export interface Standing {
  entrant: Pick<EventEntrant, 'id' | 'name' | 'corrections'>;
  figures: SeasonFigures;
  /** What each of their rounds added, by its id. */
  posted: Map<string, Partial<SeasonFigures> & { prize?: number; bill?: number }>;
}

function add(figures: SeasonFigures, more: Partial<SeasonFigures> = {}): void {
  for (const key of KEYS) figures[key] += more[key] ?? 0;
}

function post(
  event: EventRecord,
  round: EventRound,
  { machines }: FightResult,
  all: Standing[],
): void {
  const seated = (id: string) => all.find(({ entrant }) => entrant.id === round.seats[id]);
  const winners = machines.filter(({ won }) => won).length;
  for (const machine of machines) {
    const standing = seated(machine.id);
    if (!standing) continue;
    const victims = machines
      .filter(({ id, side }) => machine.kills.includes(id) && side !== machine.side)
      .map(({ id }) => seated(id)?.figures.prestige ?? 0);
    const prize = machine.won ? round.prize / winners : 0;
    standing.posted.set(round.id, {
      ...{ fights: 1, wins: Number(machine.won), kills: victims.length },
      ...(isCarWars(event.rules) && earnings(standing.figures, machine, victims, prize)),
    });
  }
  // Only now, so that each is scored against the others as they were before the fight.
  for (const { figures, posted } of all) add(figures, posted.get(round.id));
}

const byRank = (a: SeasonFigures, b: SeasonFigures) =>
  b.wins - a.wins || b.kills - a.kills || b.prestige - a.prestige;

/** The leader first. Nothing here is stored, so a fight can never pay twice. */
export function standingsOf(event: EventRecord, results: RoundResults): Standing[] {
  // One who has left the list is still scored, because a kill's worth depends on the victim.
  const seated = new Set(event.rounds.flatMap(({ seats }) => Object.values(seats)));
  for (const { id } of event.entrants) seated.delete(id);
  const gone = [...seated].map((id): Standing['entrant'] => ({ id, name: '', corrections: {} }));
  const all = [...event.entrants, ...gone].map((entrant): Standing => {
    const figures = Object.fromEntries(KEYS.map((key) => [key, 0])) as SeasonFigures;
    add(figures, entrant.corrections[0]);
    return { entrant, figures, posted: new Map() };
  });
  for (const [at, round] of event.rounds.entries()) {
    const result = results.get(round.id);
    if (result) post(event, round, result, all);
    for (const { entrant, figures } of all) add(figures, entrant.corrections[at + 1]);
  }
  const listed = all.slice(0, event.entrants.length);
  return listed.sort((a, b) => byRank(a.figures, b.figures));
}

/** Adds to an entrant's figures in a draft, after the last fight that has ended. */
export function correct(
  draft: EventRecord,
  results: RoundResults,
  id: string,
  change: (now: SeasonFigures) => Partial<SeasonFigures> | undefined,
): void {
  const standing = standingsOf(draft, results).find(({ entrant }) => entrant.id === id);
  if (!standing) return;
  const after = draft.rounds.findLastIndex((round) => results.get(round.id)) + 1;
  const { corrections } = standing.entrant;
  for (const [key, by] of Object.entries(change(standing.figures) ?? {})) {
    corrections[after] = { ...corrections[after], [key]: (corrections[after]?.[key] ?? 0) + by };
  }
}

export function standingsText(event: EventRecord, standings: readonly Standing[]): string {
  const lines = standings.map(({ entrant, figures }, place) => {
    const all = seasonColumnsOf(event).map((key) => `${LABELS[key]} ${figureText(figures, key)}`);
    return `${place + 1}. ${shownName(entrant.name)}: ${joined(', ', all)}`;
  });
  return [`${shownName(event.name)}: standings`, '', ...lines].join('\n');
}
