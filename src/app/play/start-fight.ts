import { navigate } from 'wouter/use-hash-location';
import type { DialledFight } from '@/core/fight/fight';
import { newHistory } from '@/core/fight/history';
import { fightAgain, type RepairsMade } from '@/core/fight/result';
import { freeForAll, freeName, newFight, nextId } from '@/core/fight/roster';
import { counted, listed } from '@/core/format';
import type { Machine } from '@/core/game';
import { groupBy } from '@/core/parts';
import { ignoreRefusal } from '@/core/refusal';
import { copyName } from '@/core/schema';
import { NO_PAST, summaryOf } from '@/garage/fights';
import { newId } from '@/garage/listing';
import { fights } from '@/garage/drawers';
import { notify } from '@/ui/notices';
import { ask } from '../ask';
import { orNotify } from '../stored-entry';
import {
  commit,
  commitAction,
  entrantOf,
  fightRoute,
  openFight,
  type OpenFight,
} from './open-fight';
import { loadRuleSet, ruleSetId, type LoadedRuleSet } from './rule-sets';

export function storeFight(
  ruleSet: LoadedRuleSet,
  wanted: string,
  fight: DialledFight,
  round?: string,
): OpenFight {
  const taken = fights.list().map(({ name }) => name);
  const cover = { name: freeName(wanted, taken), ruleSet: ruleSet.id, ...(round && { round }) };
  const record = { ...cover, ...newHistory(fight), ...NO_PAST };
  return commit({ id: newId(), record, ruleSet }, record);
}

async function create(id: string, machines: readonly Machine[], apart: boolean) {
  const ruleSet = await loadRuleSet(id);
  const fight = newFight(ruleSet.rules, machines.map(entrantOf));
  if (apart) freeForAll(fight);
  return storeFight(ruleSet, `${ruleSet.name} fight`, fight);
}

/** Starts the fight that follows an ended one, and goes to it. */
export function startAgain({ record, ruleSet }: OpenFight, repairs: RepairsMade): Promise<void> {
  return orNotify(() => {
    const fight = fightAgain(ruleSet.rules, record.fight, repairs);
    const name = copyName(record.name.replace(/ \(again\)( \d+)?$/, ''), 'again');
    navigate(fightRoute(storeFight(ruleSet, name, fight).id));
  });
}

/** Starts a fight for each rule set among the machines, and goes to the first. `apart` makes it a free-for-all. */
export function startFight(machines: readonly Machine[], apart: boolean = false): Promise<void> {
  return orNotify(async () => {
    const groups = groupBy(machines, ({ game }) => ruleSetId(game.id));
    const [first, ...others] = await Promise.all(
      [...groups].map((group) => create(...group, apart)),
    );
    if (first) navigate(fightRoute(first.id));
    if (others.length === 0) return;
    const names = listed(others.map(({ record }) => `“${record.name}”`));
    notify(`Machines of different games cannot meet, so the rest are in ${names}.`);
  });
}

async function latestOf(ruleSet: string): Promise<OpenFight | undefined> {
  for (const { id, head } of fights.list()) {
    const summary = summaryOf(head);
    if (summary?.ruleSet !== ruleSet) continue;
    if (summary.fight.ended || summary.round) return undefined;
    // The list of fights reports one that cannot be read.
    const open = await openFight(id).catch(ignoreRefusal);
    if (open) return open;
  }
  return undefined;
}

/** "Play": joins the latest fight of the design's rule set, unless it has ended, is an event's or has this very design. */
export async function joinFight(machine: Machine): Promise<void> {
  const entrant = entrantOf(machine);
  const open = await latestOf(ruleSetId(entrant.game));
  if (!open) return startFight([machine]);
  const wanted = JSON.stringify(entrant.design);
  const there = open.record.fight.machines.findLast(
    ({ game, design }) => game === entrant.game && JSON.stringify(design) === wanted,
  );
  if (there) return navigate(fightRoute(open.id, there.id));
  const add = () =>
    orNotify(() => {
      const id = nextId(open.record.fight);
      commitAction(open, { move: 'add', args: { machine: id, entrant } });
      navigate(fightRoute(open.id, id));
    });
  const { name, steps, done } = open.record;
  if (done === steps.length) return add();
  const undone = counted(steps.length - done, 'undone step');
  ask({
    title: 'Join a fight that has been rewound?',
    text: `“${name}” has ${undone} that Redo can still bring back. Adding a machine ends that for good.`,
    answers: {
      'Join it anyway': () => void add(),
      'Start a new fight': () => void startFight([machine]),
    },
  });
}
