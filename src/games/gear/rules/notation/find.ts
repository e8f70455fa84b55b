import type { Opening } from '@/core/notation/blocks';
import { Cursor } from '@/core/notation/cursor';
import { isLowerCase, isMark, startsLine } from '@/core/notation/tokens';
import { SEPARATORS, STATS, TERMS, type Stat } from './vocabulary';

/** How far past "Gear" to look for a word that a Gear's block is sure to have. */
const LOOK_AHEAD = 300;
const OWN_WORDS = new Set(['size', 'manoeuvre', 'tv', 'threat', 'perks', 'flaws']);
/** Together, these make a datacard. */
const CARD_STATS = [STATS.tv, STATS.size, STATS.armour];
/** In tokens, from one of a datacard's figures to the next. */
const LONGEST_STEP = 16;

/** "Gear", "a Size 6 Heavy Gear" or "Type: Gear", with more of a Gear's stat block after it. */
function opensWithWord(cursor: Cursor): boolean {
  const { at, token, tokens, text } = cursor;
  const labelled = cursor.accept('type|class');
  if (labelled) cursor.skip(':=|');
  cursor.accept('a');
  cursor.attempt(() => cursor.accept('size') && cursor.number() !== undefined);
  if (!token || !cursor.accept('heavy gear|gear')) return false;
  // "Type: Gear, Size 6" with nothing above it is a Gear called Type.
  if (labelled && token.gap === 'paragraph' && isMark(cursor.token, ',;')) return false;
  // "Personal gear" and "this Gear" open nothing.
  if (!startsLine(token) && isLowerCase(text, tokens[at - 1])) return false;
  const goesOn = cursor.peek(() => {
    // "Gear: hand grenades" lists what someone carries.
    const isLabel = cursor.mark(':');
    for (let marks = 0; marks < 4 && cursor.mark(SEPARATORS); marks++);
    cursor.accept('with');
    cursor.count();
    const type = cursor.take(TERMS)?.type ?? 'filler';
    return type !== 'filler' && !(isLabel && type === 'part');
  });
  const ahead = () => tokens.slice(at, at + LOOK_AHEAD);
  return goesOn && ahead().some(({ kind, text }) => kind === 'word' && OWN_WORDS.has(text));
}

/** A figure's label, or with no `stat` the word that opens a block. */
interface Landmark {
  at: number;
  stat?: Stat;
  /** How many blank lines come before it. */
  paragraph: number;
}

/** The landmarks of a text, in a new run at each opening word and each repeat of a card's figure. */
function runsOf(cursor: Cursor): Landmark[][] {
  const runs: Landmark[][] = [[]];
  let paragraph = 0;
  while (cursor.token) {
    const { at, token, tokens } = cursor;
    const run = runs.at(-1) as Landmark[];
    if (token.gap === 'paragraph') paragraph++;
    if (cursor.attempt(() => opensWithWord(cursor))) {
      runs.push([{ at, paragraph }]);
      continue;
    }
    const term = cursor.take(TERMS);
    if (!term) cursor.at++;
    const figure = tokens.slice(cursor.at, cursor.at + 3).find(({ kind }) => kind !== 'mark');
    if (term?.type !== 'stat' || figure?.kind !== 'number') continue;
    const { stat } = term;
    const first = CARD_STATS.includes(stat) && run.find((other) => other.stat === stat);
    if (first) {
      // What stands in the repeat's own paragraph goes with it.
      const own =
        first.paragraph < paragraph ? run.findIndex((other) => other.paragraph === paragraph) : -1;
      runs.push(own < 0 ? [] : run.splice(own));
    }
    runs.at(-1)?.push({ at, stat, paragraph });
  }
  return runs;
}

/** Where a run starts to be a Gear's block, if it is one. */
function startOf(run: readonly Landmark[]): number | undefined {
  if (!run[0]?.stat) return run[0]?.at;
  const places = CARD_STATS.map((wanted) => run.findIndex(({ stat }) => stat === wanted));
  const at = (index: number) => run[index]?.at ?? -Infinity;
  let first = Math.min(...places);
  if (first < 0 || at(Math.max(...places)) - at(first) > LOOK_AHEAD) return undefined;
  while (at(first) - at(first - 1) <= LONGEST_STEP) first--;
  return at(first);
}

/** A block opens with the word "Gear" or, without it, at the first figure of a datacard. */
export function openingIn(text: string): Opening {
  const starts = new Set(runsOf(new Cursor(text)).map(startOf));
  return (cursor) =>
    starts.has(cursor.at) &&
    (cursor.attempt(() => opensWithWord(cursor)) || cursor.take(TERMS) !== undefined);
}
