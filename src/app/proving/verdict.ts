import { counted, figure, percent } from '@/core/format';
import { chanceOfLuck, type Change } from '@/core/trials';

/** A difference that luck would give less often than this is put down to the edit. */
const UNLIKELY = 0.05;

/** Among several, each must be clearer, or luck alone would mark one of them too often. */
export function isClear(change: Change, among: number = 1): boolean {
  return chanceOfLuck(change) < UNLIKELY / among;
}

/** What an edit did, as a heading and its working. */
export function changeText(change: Change): [verdict: string, working: string] {
  const { duels, before, gained, lost } = change;
  if (gained + lost === 0) return ['No change', 'On the same dice it wins just the same duels.'];
  const shares = `${percent(before / duels, 0)} before, ${percent((before + gained - lost) / duels, 0)} after`;
  const split = `On the same dice it gains ${counted(gained, 'duel')} and gives up ${figure(lost)}`;
  return isClear(change)
    ? [
        `${gained > lost ? 'Better' : 'Worse'}: ${shares}`,
        `${split}: too uneven for luck to be likely.`,
      ]
    : [`Could be luck: ${shares}`, `${split}.`];
}
