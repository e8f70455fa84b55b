import type { CommonMoves } from '@/core/fight/common-moves';
import { fighter, type ActionOf, type Damage, type Entrant } from '@/core/fight/fight';
import { withAction } from '@/core/fight/history';
import { scriptedDice } from '@/core/dice';
import type { Game, Machine } from '@/core/game';
import { Refusal } from '@/core/refusal';
import { admitFight, type FightRecord } from '@/garage/fights';
import { FORMAT } from '@/garage/format';
import { fights } from '@/garage/drawers';
import { correctionsTo } from '@/garage/designs';
import { tellOfChanges, totalsOf } from '@/garage/totals';
import { oldTally } from '@/garage/migrations/old-tally';
import type { Workshop } from '@/ui/workshop';
import { loadGame } from '../games';
import { loaders, loadRuleSet, type LoadedRuleSet } from './rule-sets';

export interface OpenFight {
  id: string;
  /** Of the stored version that `record` is the same as. A fight that is not stored yet has none. */
  stamp?: string;
  record: FightRecord;
  ruleSet: LoadedRuleSet;
}

/** What this tab last read or wrote, so that its own steps need not be read back. */
const known = new Map<string, OpenFight>();

/** A fight as it stands this instant, which may be a step ahead of the screen. */
export function latest(open: OpenFight): OpenFight {
  return known.get(open.id) ?? open;
}

/** The games of the machines that have been met, so that a step can record their totals at once. */
const games = new Map<string, Game>();

/** A frozen copy, in the form that it will have when it is read back. */
export function entrantOf({ game, design }: Machine): Entrant {
  games.set(game.id, game);
  return { game: game.id, design: game.schema.parse(design) };
}

/** Each machine whose totals have changed since `entry` was stored, with how. */
async function correctionsIn(entry: unknown, { name, fight, totals }: FightRecord) {
  const stored = entry as FightRecord & { format: number };
  const corrections: [string, string[]][] = [];
  for (const [index, { id, label, design, game: gameId }] of fight.machines.entries()) {
    const machine = { game: await loadGame(gameId), design };
    games.set(gameId, machine.game);
    const found = { format: stored.format, ...stored.fight.machines[index], totals: totals[id] };
    const changes = await correctionsTo(machine, found);
    if (changes.length > 0) corrections.push([`${label}, in ${name}`, changes]);
  }
  return corrections;
}

/** Throws a `Refusal`. */
export async function openFight(id: string): Promise<OpenFight> {
  const current = () => [known.get(id)].find((open) => open?.stamp === fights.stamp(id));
  const before = current();
  if (before) return before;
  const { entry, stamp } = await fights.read(id);
  const record = await admitFight(entry, loaders);
  const open = { id, stamp, record, ruleSet: await loadRuleSet(record.ruleSet) };
  const corrections = await correctionsIn(entry, record);
  if (current() || fights.stamp(id) !== stamp) return openFight(id);
  known.set(id, open);
  for (const correction of corrections) tellOfChanges(...correction);
  return corrections.length > 0 ? commit(open, record) : open;
}

/** A machine in a fight, under its label and with its damage, for its record sheet. */
export async function openMachine(
  id: string,
  machineId: string = '',
): Promise<Machine<Workshop> & { damage: Damage; variants?: string[] }> {
  const { record, ruleSet } = await openFight(id);
  const machine = fighter(record.fight, machineId);
  const design = { ...machine.design, name: machine.label };
  return {
    game: await loadGame(machine.game),
    design,
    damage: ruleSet.rules.damage(machine),
    variants: ruleSet.rules.variants?.(record.fight),
  };
}

/** Stores a fight in one write, in place of the version that `open` holds. Throws a `Refusal`. */
export function commit(open: OpenFight, changed: FightRecord): OpenFight {
  if (fights.stamp(open.id) !== open.stamp) {
    throw new Refusal('Another tab has just changed this fight. Try again.');
  }
  const totals = changed.fight.machines.flatMap(({ id, design, ...machine }) => {
    const game = games.get(machine.game);
    return game ? [[id, totalsOf({ game, design })] as const] : [];
  });
  const record = {
    ...changed,
    totals: Object.fromEntries(totals),
    revision: open.record.revision + 1,
    savedAt: Date.now(),
  };
  const next = { ...open, record, stamp: fights.write(open.id, { format: FORMAT, ...record }) };
  known.set(open.id, next);
  return next;
}

/** Makes one of the moves that every rule set has, from outside the fight's own page. */
export function commitAction(open: OpenFight, action: ActionOf<CommonMoves>): OpenFight {
  const { record, ruleSet } = open;
  const tally = oldTally(ruleSet.rules, record);
  const history = withAction(ruleSet.rules, record, action, scriptedDice([]), undefined, tally);
  return commit(open, { ...record, ...history });
}

export function fightRoute(id: string, machine?: string): string {
  return machine ? `/play/${id}/${machine}` : `/play/${id}`;
}
