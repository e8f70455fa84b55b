import { Refusal } from '@/core/refusal';
import { admitFight, summaryOf, type Loaders } from '../fights';
import { checkVersion, parseJson } from '../format';
import { fights, plays, type Listing } from '../shelf';
import { fightsOf, readPlay, type Play } from './to-2';

/** A play that would open in a fight. Throws a `Refusal`. */
export async function admitPlay(id: string, data: unknown, load: Loaders): Promise<Play> {
  checkVersion(data);
  const play = readPlay(id, data);
  await admitFight(fightsOf([play])[0]?.entry, load);
  return play;
}

/** The fight that holds this very revision of a play. A tab left open may have played it on. */
export function carrierOf<Fight extends Pick<Listing, 'text'>>(
  { id, revision }: Pick<Listing, 'id' | 'revision'>,
  among: readonly Fight[],
): Fight | undefined {
  return among.find((fight) =>
    summaryOf(fight.text).earlier.some((log) => log.play === id && log.revision === revision),
  );
}

/** A play is removed only once its fight has reached storage. One that cannot be read is left. */
export async function carryPlaysOver(load: Loaders): Promise<void> {
  const readable: Play[] = [];
  for (const { id, text } of plays.list()) {
    try {
      readable.push(await admitPlay(id, parseJson(text), load));
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
    }
  }
  const before = fights.list();
  for (const { id, entry } of fightsOf(readable.filter((play) => !carrierOf(play, before)))) {
    fights.write(id, JSON.stringify(entry));
  }
  const after = fights.list();
  for (const play of plays.list()) {
    const carrier = carrierOf(play, after);
    if (carrier && fights.write(carrier.id, carrier.text)) plays.discard(play.id);
  }
}
