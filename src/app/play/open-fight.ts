import type { CommonMoves } from '@/core/fight/common-moves';
import type { ActionOf } from '@/core/fight/fight';
import { withAction } from '@/core/fight/history';
import { scriptedDice } from '@/core/dice';
import { Refusal } from '@/core/refusal';
import { admitFight, fightText, type FightRecord } from '@/garage/fights';
import { parseJson } from '@/garage/format';
import { fights, type Listing } from '@/garage/shelf';
import { loaders, loadRuleSet, type LoadedRuleSet } from './rule-sets';

export interface OpenFight {
  id: string;
  /** The stored entry that `record` is the same as. */
  text: string;
  record: FightRecord;
  ruleSet: LoadedRuleSet;
}

/** What this tab last read or wrote, so that its own steps need not be read back. */
const known = new Map<string, OpenFight>();

/** A fight as it stands this instant, which may be a step ahead of the screen. */
export function latest(open: OpenFight): OpenFight {
  return known.get(open.id) ?? open;
}

/** Throws a `Refusal`. */
export async function openFight({ id, text }: Pick<Listing, 'id' | 'text'>): Promise<OpenFight> {
  const before = known.get(id);
  if (before?.text === text) return before;
  const record = await admitFight(parseJson(text), loaders);
  const open = { id, text, record, ruleSet: await loadRuleSet(record.ruleSet) };
  if (fights.read(id) === text) known.set(id, open);
  return open;
}

/** Stores a fight in one write, in place of the version that `open` holds. Throws a `Refusal`. */
export function commit(open: OpenFight, changed: FightRecord): OpenFight {
  if ((fights.read(open.id) ?? '') !== open.text) {
    throw new Refusal('Another tab has just changed this fight. Try again.');
  }
  const record = { ...changed, revision: open.record.revision + 1, savedAt: Date.now() };
  const next = { ...open, record, text: fightText(record) };
  known.set(open.id, next);
  fights.write(open.id, next.text);
  return next;
}

/** Makes one of the moves that every rule set has, from outside the fight's own page. */
export function commitAction(open: OpenFight, action: ActionOf<CommonMoves>): OpenFight {
  const { record, ruleSet } = open;
  const history = withAction(ruleSet.rules, record, action, scriptedDice([]));
  return commit(open, { ...record, ...history });
}

export function latestFirst(listings: readonly Listing[]): Listing[] {
  return listings.toSorted((a, b) => b.savedAt - a.savedAt);
}

export function fightRoute(id: string, machine?: string): string {
  return machine ? `/play/${id}/${machine}` : `/play/${id}`;
}
