import * as z from 'zod/mini';
import { reasonOf } from '@/core/refusal';
import { itemSchema, type BackupItem } from '../backup';
import { admitFight, summaryOf, type Loaders } from '../fights';
import { checkVersion, validate } from '../format';
import { labelOf } from '../listing';
import { fights } from '../drawers';
import { fightsOf, readPlay, type OldPlay } from './to-2';

const listSchema = z.catch(z.array(z.unknown()), []);

interface Carried {
  fights: BackupItem[];
  /** Those that cannot be read, with the reason, and those that are in a fight already. */
  skipped: { name: string; reason?: string; item: unknown }[];
}

/** Format 1's plays as the fights that they become. `lists` is a backup, or has its shape. */
export async function playsAsFights(
  lists: Record<string, unknown>,
  load: Loaders,
): Promise<Carried> {
  const carried = [
    ...fights.list().map(({ head }) => head),
    ...listSchema.parse(lists.fights).map((item) => itemSchema.safeParse(item).data?.entry),
  ].flatMap((head) => summaryOf(head)?.earlier ?? []);
  const [fresh, skipped]: [OldPlay[], Carried['skipped']] = [[], []];
  for (const [index, item] of listSchema.parse(lists.plays).entries()) {
    let name = `Machine in play ${index + 1}`;
    try {
      const { id, entry } = validate(itemSchema, item);
      name = labelOf(id, entry).name || name;
      checkVersion(entry);
      const play = readPlay(id, entry);
      // One that would not open must not spoil the fight of the rest.
      await admitFight(fightsOf([play])[0]?.entry, load);
      // A tab left open may have played it on.
      if (carried.some((log) => log.play === id && log.revision === play.revision)) {
        skipped.push({ name, item });
      } else fresh.push(play);
    } catch (failure) {
      skipped.push({ name, item, reason: reasonOf(failure) });
    }
  }
  return { fights: fightsOf(fresh), skipped };
}
