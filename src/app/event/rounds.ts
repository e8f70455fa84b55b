import { navigate } from 'wouter/use-hash-location';
import { scriptedDice } from '@/core/dice';
import type { DialledFight, Fighter } from '@/core/fight/fight';
import { newHistory, withAction } from '@/core/fight/history';
import { carriedBy, resultOf, type FightResult } from '@/core/fight/result';
import { freeForAll, newFight, SIDES, startedAgain } from '@/core/fight/roster';
import type { Machine } from '@/core/game';
import { ignoreRefusal, Refusal } from '@/core/refusal';
import { copyName } from '@/core/schema';
import { changeEvent, readEvent, type EventEntrant, type EventRecord } from '@/garage/events';
import { summaryOf } from '@/garage/fights';
import { newId } from '@/garage/listing';
import { fights } from '@/garage/drawers';
import type { Workshop } from '@/ui/workshop';
import { entrantOf, fightRoute, openFight, type OpenFight } from '../play/open-fight';
import { loadRuleSet, type LoadedRuleSet } from '../play/rule-sets';
import { storeFight } from '../play/start-fight';
import { judge, under, type Judged } from './judge';

/** By round. Of two versions of a fight, the one changed last counts, and a deleted one does not. */
export function fightIds({ rounds }: EventRecord): Map<string, string> {
  const ids = new Map<string, string>();
  for (const { id, head } of fights.list()) {
    const round = summaryOf(head)?.round;
    if (round && !ids.has(round) && rounds.some((each) => each.id === round)) ids.set(round, id);
  }
  return ids;
}

export interface Fought {
  fightId: string;
  /** Missing if it cannot be read. */
  open?: OpenFight;
  result?: FightResult;
}

/** By round. */
export async function openRounds(event: EventRecord): Promise<Map<string, Fought>> {
  const rounds = [...fightIds(event)].map(async ([round, fightId]) => {
    const open = await openFight(fightId).catch(ignoreRefusal);
    const result = open && resultOf(open.ruleSet.rules, open.record.fight);
    return [round, { fightId, open, result }] as const;
  });
  return new Map(await Promise.all(rounds));
}

export interface Starter extends Machine<Workshop> {
  entrant: EventEntrant;
  faults: string[];
}

export const isFighting = ({ fights }: EventEntrant, { machine, verdict }: Judged): boolean =>
  machine !== undefined && (fights ?? verdict === 'Passed');

export async function startersOf(
  event: EventRecord,
  takes: (entrant: EventEntrant, judged: Judged) => boolean,
): Promise<Starter[]> {
  const starters = event.entrants.map(async (entrant) => {
    const judged = await judge(event.rules, entrant.entry);
    const { machine, faults } = judged;
    return machine && takes(entrant, judged) ? { ...machine, entrant, faults } : [];
  });
  return (await Promise.all(starters)).flat();
}

/** What a starter keeps from its last fight: its set-up, and any damage that carries. */
function keptBy(event: EventRecord, fought: ReadonlyMap<string, Fought>, starter: Starter) {
  const { game, design, entrant } = starter;
  const isSame = (other: Machine['design']) =>
    JSON.stringify(under(event.rules, { game, design: other })) === JSON.stringify(design);
  for (const { id, seats } of event.rounds.toReversed()) {
    const { open, result } = fought.get(id) ?? {};
    const was = open?.record.fight.machines.find(
      (each) => seats[each.id] === entrant.id && each.game === game.id && isSame(each.design),
    );
    if (!open || !was || !result) continue;
    const { rules } = open.ruleSet;
    const damage = event.carriesDamage && carriedBy(rules, open.record.fight, was, 'ticked');
    return { ...rules.setUpOf?.(was.state, true), ...damage };
  }
  return {};
}

/** The starters in order, each with what it keeps from its last fight. */
export async function nextFight(
  event: EventRecord,
  starters: readonly Starter[],
): Promise<{ ruleSet: LoadedRuleSet; fight: DialledFight }> {
  const [ruleSet, fought] = [await loadRuleSet(event.rules.ruleSet), await openRounds(event)];
  const fight = newFight(ruleSet.rules, starters.map(entrantOf));
  if (starters.length <= SIDES.length) freeForAll(fight);
  const kept = starters.map((starter) => keptBy(event, fought, starter));
  const keptOf = (machine: Fighter) => kept[Number(machine.id) - 1] ?? {};
  return { ruleSet, fight: startedAgain(ruleSet.rules, fight, keptOf) };
}

/** Starts an event's next fight, and goes to it. Throws a `Refusal`. */
export async function startRound(eventId: string): Promise<void> {
  const event = readEvent(eventId);
  const starters = await startersOf(event, isFighting);
  if (starters.length === 0) throw new Refusal('Nobody is ticked to fight.');
  const { ruleSet, fight } = await nextFight(event, starters);
  const { arena } = event.rules;
  const onMap = { move: 'startMap', args: { arena } };
  const ready = arena
    ? withAction(ruleSet.rules, newHistory(fight), onMap, scriptedDice([])).fight
    : fight;
  const seats = fight.machines.map(({ id }, at) => [id, starters[at]?.entrant.id ?? ''] as const);
  const id = newId();
  changeEvent(eventId, ({ rounds }) =>
    rounds.push({ id, prize: rounds.at(-1)?.prize ?? 0, seats: Object.fromEntries(seats) }),
  );
  const name = copyName(event.name, `fight ${fightIds(event).size + 1}`);
  navigate(fightRoute(storeFight(ruleSet, name, ready, id).id));
}
