import { strToU8 } from 'fflate';
import { exchanged } from '@/core/fight/changes';
import type { Dialled } from '@/core/fight/fight';
import { faultIn } from '@/core/fight/history';
import { Refusal } from '@/core/refusal';
import { admitFight, NO_PAST, type FightRecord, type Loaders } from './fights';
import { FORMAT } from './format';
import { contentsOf, MOST_UNPACKED_BYTES, pack, withoutDefaults } from './link';
import phrases from './turn-dictionary.json';
import { beginnings, turnFrom, type Posted } from './turns';

/** The words of states and logs, which follow those of designs in the dictionary. It never changes. */
const WORDS = phrases.join('');

/** In characters. Many chat and mail programs cut a longer link, so it goes as a file. */
export const LONGEST_CODE = 8000;

export interface TurnCode {
  /** The part of the link after `#/fight/`. */
  code: string;
  /** How many steps it holds. */
  steps: number;
}

/** With `whole`, it holds as much of the log as the limit allows. Throws a `Refusal`. */
export async function turnCode(
  record: Posted,
  load: Loaders,
  whole: boolean = false,
): Promise<TurnCode> {
  const machines = await Promise.all(
    record.fight.machines.map(async (machine) => {
      const { schema } = await load.game(machine.game);
      return { ...machine, design: withoutDefaults(schema, machine.design) };
    }),
  );
  function codeFrom(from: number): TurnCode {
    const { name, ruleSet, fight, post, steps } = turnFrom(record, from);
    const json = JSON.stringify({ name, ruleSet, post, fight: { ...fight, machines }, steps });
    if (strToU8(json).length <= MOST_UNPACKED_BYTES) {
      return { code: pack(json, FORMAT, WORDS), steps: steps.length };
    }
    if (steps.length > 0) return codeFrom(from + Math.ceil(steps.length / 4));
    throw new Refusal('This fight is too large to share. Download it from “All fights” instead.');
  }
  if (whole) return codeFrom(0);
  const { answered, lastSent } = beginnings(record);
  const fuller = codeFrom(answered);
  if (fuller.code.length <= LONGEST_CODE) return fuller;
  const shorter = codeFrom(lastSent);
  // A file has room for it all.
  return shorter.code.length <= LONGEST_CODE ? shorter : fuller;
}

const DAMAGED = 'Its log is damaged.';

/** Whether a machine differs from another in nothing but its state and dials. */
function isSame(one: Dialled | null, other?: Dialled): boolean {
  const keys = ['id', 'game', 'design', 'label', 'side'] as const;
  return keys.every((key) => other && one?.[key] === other[key]);
}

/** These steps are about to join the user's own log, so Undo must lead only to fights that open. */
async function checkLog(record: FightRecord, load: Loaders): Promise<void> {
  const { rules } = await load.ruleSet(record.ruleSet);
  let after = record.fight;
  for (const { changes } of record.steps.toReversed()) {
    let fight;
    try {
      [fight] = exchanged(after, changes);
    } catch {
      throw new Refusal(DAMAGED);
    }
    if (!fight.machines.every((machine, at) => isSame(machine, after.machines[at]))) {
      await admitFight({ ...record, format: FORMAT, fight, steps: [], done: 0 }, load);
    } else if (faultIn(rules, fight, after)) throw new Refusal(DAMAGED);
    after = fight;
  }
}

/** Throws a `Refusal`. */
export async function readTurnCode(code: string, load: Loaders): Promise<Posted> {
  const contents = contentsOf(code, WORDS);
  const done = Array.isArray(contents.steps) ? contents.steps.length : 0;
  const { post, ...record } = await admitFight({ ...contents, ...NO_PAST, done }, load);
  if (!post) throw new Refusal('It does not say which fight it belongs to.');
  await checkLog(record, load);
  return { ...record, post };
}
