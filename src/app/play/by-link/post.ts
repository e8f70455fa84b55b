import { freeName } from '@/core/fight/roster';
import { ignoreRefusal } from '@/core/refusal';
import { copyName } from '@/core/schema';
import type { FightRecord } from '@/garage/fights';
import { FORMAT } from '@/garage/format';
import { newId } from '@/garage/listing';
import { fights } from '@/garage/drawers';
import { readTurnCode, turnCode, type TurnCode } from '@/garage/turn-link';
import { arrivalOf, posted, sent, type Arrival, type Posted } from '@/garage/turns';
import { commit, openFight, type OpenFight } from '../open-fight';
import { loaders } from '../rule-sets';

/** A turn of a stored fight, which then remembers where the link ended. Throws a `Refusal`. */
export async function sendTurn(id: string, whole: boolean): Promise<TurnCode> {
  const open = await openFight(id);
  const record = sent(posted(id, open.record));
  if (JSON.stringify(record.post) !== JSON.stringify(open.record.post)) commit(open, record);
  return turnCode(record, loaders, whole);
}

/** The stored versions of a turn's fight, the latest first. */
async function versionsOf({ post, ruleSet }: Posted): Promise<Map<Posted, OpenFight>> {
  const versions = new Map<Posted, OpenFight>();
  for (const { id, head } of fights.list()) {
    if (((head as Partial<FightRecord> | null)?.post?.id ?? id) !== post.id) continue;
    // One that cannot be read is left as it is, and the turn is stored beside it.
    const open = await openFight(id).catch(ignoreRefusal);
    if (open?.record.ruleSet === ruleSet) versions.set(posted(id, open.record), open);
  }
  return versions;
}

function storeAs(wanted: string, record: FightRecord): { id: string; name: string } {
  const taken = fights.list().map((each) => each.name);
  const [id, name] = [newId(), freeName(wanted, taken)];
  fights.write(id, { format: FORMAT, ...record, name, revision: 1, savedAt: Date.now() });
  return { id, name };
}

export interface Received extends Pick<Arrival, 'outcome' | 'steps' | 'since'> {
  /** Of the stored fight that now holds the turn. */
  id: string;
  /** The version that is kept beside it. */
  other?: { id: string; name: string };
}

/** Stores the turn that a code holds. Throws a `Refusal`, and then nothing has changed. */
export async function receiveTurn(code: string): Promise<Received> {
  const turn = await readTurnCode(code, loaders);
  const versions = await versionsOf(turn);
  const { version, record, undone, ...told } = arrivalOf(turn, [...versions.keys()]);
  const open = version && versions.get(version);
  if (!open) return { ...told, id: storeAs(turn.name, record).id };
  const { name } = version;
  if (told.outcome === 'parted') {
    const original = name.replace(/ \(from link\)( \d+)?$/, '');
    const { id } = storeAs(copyName(original, 'from link'), record);
    return { ...told, id, other: { id: open.id, name } };
  }
  if (fights.stamp(open.id) !== open.stamp) return receiveTurn(code);
  // First, so that the fight which goes on is the latest, and is stored only after its copy.
  const other = undone ? storeAs(copyName(name, 'undone steps'), version) : undefined;
  if (record !== version) commit(open, record);
  return { ...told, id: open.id, other };
}
