import { produce } from 'immer';
import { Refusal } from '../refusal';
import type { Fight } from './fight';

/**
 * The part of a fight that a step changed, nested as the fight is. A leaf is a list of the value
 * on the step's other side, or an empty list where there was none. Only that side is kept, since
 * the fight holds this one: undo and redo are the same exchange.
 */
export interface Changes {
  [key: string]: Changes | unknown[];
}

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

/** Lists of different lengths are exchanged whole. */
function alike(one: Branch, other: Branch): boolean {
  if (!Array.isArray(one)) return !Array.isArray(other);
  return Array.isArray(other) && one.length === other.length;
}

const leaf = (value: unknown): unknown[] => (value === undefined ? [] : [value]);

/** A dial is exchanged whole, because the player may have changed its shape since the step. */
function differences(from: Branch, to: Branch, whole: boolean = false): Changes {
  const changes: Changes = {};
  for (const key of new Set([...Object.keys(from), ...Object.keys(to)])) {
    const [old, next] = [from[key], to[key]];
    if (old === next) continue;
    if (isBranch(old) && isBranch(next) && alike(old, next)) {
      const inner = differences(old, next, key === 'dials');
      if (Object.keys(inner).length > 0) changes[key] = whole ? leaf(next) : inner;
    } else changes[key] = leaf(next);
  }
  return changes;
}

/** Machines by id, so that one can leave without moving the rest. Whole-number keys keep their order. */
function keyed(fight: Fight): Branch & { machines: Branch } {
  return { ...fight, machines: Object.fromEntries(fight.machines.map((each) => [each.id, each])) };
}

export function changesBetween(from: Fight, to: Fight): Changes {
  return differences(keyed(from), keyed({ ...to, joined: from.joined }));
}

function exchange(draft: Branch, present: Branch, changes: Changes): Changes {
  const back: Changes = {};
  for (const [key, change] of Object.entries(changes)) {
    if (Array.isArray(change)) {
      back[key] = leaf(present[key]);
      if (change.length > 0) draft[key] = change[0];
      else Reflect.deleteProperty(draft, key);
    } else if (Object.hasOwn(present, key) && isBranch(present[key])) {
      back[key] = exchange(draft[key] as Branch, present[key], change);
    } else throw new Refusal('The log is damaged.');
  }
  return back;
}

/** The fight with the changes made, and the changes that lead back. What is untouched is shared. */
export function exchanged<Changed extends Fight>(
  fight: Changed,
  changes: Changes,
): [fight: Changed, back: Changes] {
  if (Object.keys(changes).length === 0) return [fight, changes];
  const present = keyed(fight);
  let back: Changes = {};
  const next = produce(present, (draft) => void (back = exchange(draft, present, changes)));
  const machines = Object.values(next.machines);
  return [{ ...next, machines, joined: fight.joined } as Changed, back];
}
