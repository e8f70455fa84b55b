import { Cursor, extentOf, type Extent } from './cursor';
import { TALK, type Talk } from './talk';
import { afterTab, isLowerCase, isMark, startsLine, tokenise, type Token } from './tokens';

// Cuts any game's block into passages, and tells its lists from its sentences. It decides only how
// far each is trusted: prose.ts highlights whatever rests on a sentence.

/**
 * What a game makes of some words. A `holder` is a part that also says where another is, or whose.
 * A `label` heads a list. A `total` ends the design, and only a `section` opens more of it.
 */
type KnownSort = 'part' | 'holder' | 'place' | 'figure' | 'total' | 'label' | 'section' | 'known';

export type WordSort = KnownSort | 'number' | 'small' | 'strange';

export interface Word extends Extent {
  sort: WordSort;
}

/** Moves past one name or keyword of a game, and says what sort it is. */
export type Knows = (cursor: Cursor) => WordSort | false | undefined;

const SMALL = /^(an?|the|and|with|w|of|in|on|at|to|for|each|plus|no|x)$/;
const isKnown = ({ sort }: Word) => sort !== 'number' && sort !== 'small' && sort !== 'strange';

/** Every token from the cursor on, as a game's words and those between them. */
export function sortWords(cursor: Cursor, knows: Knows): Word[] {
  const words: Word[] = [];
  while (cursor.token) {
    const { at: from, token } = cursor;
    const known = cursor.first(knows) ?? (token.kind === 'quoted' && 'known');
    const small = token.kind === 'mark' || SMALL.test(token.text);
    const number = !known && !small && cursor.number() !== undefined;
    const other = number ? 'number' : small ? 'small' : 'strange';
    cursor.at = Math.max(cursor.at, from + 1);
    words.push({ from, to: cursor.at, sort: known || other });
  }
  return words;
}

/** From 0 to 1: the share of a passage's words that a game knows. */
export function familiarity(passage: string, knows: Knows): number {
  const tokens = tokenise(passage).filter(({ kind }) => kind !== 'quoted');
  const count = (some: Token[]) => some.filter(({ kind }) => kind === 'word').length;
  const known = sortWords(new Cursor(passage, tokens), knows).filter(isKnown);
  return count(known.flatMap(({ from, to }) => tokens.slice(from, to))) / (count(tokens) || 1);
}

/** Whether a full stop or the like comes before a token. Those of "V.M.G. front" end nothing. */
export function followsStop(tokens: readonly Token[], at: number): boolean {
  const initial = tokens[at - 2]?.text.length === 1 && isMark(tokens[at - 3], '.');
  return isMark(tokens[at - 1], '.!?') && tokens[at]?.gap !== 'none' && !initial;
}

/** A word in its place. What is in brackets is about the part before it, however chatty. */
interface Placed extends Word {
  token: Token;
  bracketed: boolean;
  talk: Talk | undefined;
}

/** Cuts words into sentences and lines. A line that is plainly wrapped stays with the last. */
function segment({ text, tokens }: Cursor, words: readonly Word[]): Placed[][] {
  const sentences: Placed[][] = [];
  let depth = 0;
  /** The strange words that have stood before a part's name: a "particle laser" is no laser. */
  const qualifiers = new Set<string>();
  for (const word of words) {
    const { from, to } = word;
    const token = tokens[from] as Token;
    const last = sentences.at(-1)?.at(-1);
    const qualifier =
      word.sort === 'part' && last?.sort === 'strange' && !last.talk && last.token.text;
    const sort = qualifier && qualifiers.has(qualifier) ? 'strange' : word.sort;
    if (qualifier && sentences.length === 1) qualifiers.add(qualifier);
    const apart = token.gap === 'paragraph' || token.gap === 'bullet';
    if (apart || sort === 'label') depth = 0;
    const joining = last?.sort === 'small' && !isMark(last.token, '.!?)]"');
    const wrapped = joining || isLowerCase(text, token);
    const newLine = (token.gap === 'line' || afterTab(text, tokens, from)) && !wrapped;
    const stopped = last?.sort === 'small' && token.kind !== 'mark' && followsStop(tokens, from);
    if (!last || apart || (depth === 0 && (newLine || stopped))) sentences.push([]);
    const letter = token.text === 'i' && !isLowerCase(text, tokens[to]);
    const plain = depth === 0 && to - from === 1 && !isKnown(word) && !letter;
    const talk = isMark(token, '?') ? 'opinion' : TALK.get(token.text);
    sentences
      .at(-1)
      ?.push({ from, to, sort, token, bracketed: depth > 0, talk: plain ? talk : undefined });
    if (sort === 'small' && isMark(token, '([')) depth++;
    if (sort === 'small' && isMark(token, ')]')) depth = Math.max(0, depth - 1);
  }
  return sentences;
}

function census(words: readonly Placed[]) {
  const count = (...sorts: WordSort[]) => words.filter(({ sort }) => sorts.includes(sort)).length;
  const says = (talk: Talk) => words.some((word) => word.talk === talk);
  const [known, parts] = [words.filter(isKnown).length, count('part', 'holder', 'section')];
  const after = (test: (word: Placed, next: Placed) => boolean) =>
    words.some((word, index) => words[index + 1] && test(word, words[index + 1] as Placed));
  // "It has a lazer" says that there is a part, though it names none that is known.
  const claims = after(
    ({ talk }, { token, sort }) =>
      talk === 'verb' && (sort === 'number' || /^(an?|two)$/.test(token.text)),
  );
  const figured =
    count('figure', 'total') > 0 || (count('known', 'place', 'label') > 0 && count('number') > 0);
  const definite = claims || count('place', 'holder', 'number', 'figure', 'total') > 0;
  // "Would a laser be better?" and "Good against lasers" say nothing of what the design has.
  const warns = words.some(({ token }) => /^(against|beware)$/.test(token.text));
  const idle =
    words[0]?.talk === 'opinion' &&
    !says('verb') &&
    (isMark(words.at(-1)?.token, '?') || (warns && !definite && !says('chatter')));
  return {
    known,
    parts,
    strange: words.filter(({ sort, talk, bracketed }) => sort === 'strange' && !talk && !bracketed)
      .length,
    talk: words.some(({ talk }) => talk),
    wishes: says('opinion') || says('change') || says('variant'),
    names: !idle && (parts > 0 || claims || figured),
    definite,
    claims,
    refers: after(({ token }, { sort }) => /^(the|both)$/.test(token.text) && sort === 'part'),
    // Where a part is, whose it is, and one part for another may all cost nothing.
    free:
      (count('place', 'holder') > 0 && parts > 0 && count('place') + parts > 1) ||
      (parts > 0 && words.slice(1).some(({ talk }) => talk === 'change')),
  };
}

/** A list may run on into talk: "MG front, and I added a laser". Each turn is cut at its comma. */
function turnsOf(sentence: Placed[], first: boolean): Placed[][] {
  const items: Placed[][] = [[]];
  for (const word of sentence) {
    items.at(-1)?.push(word);
    if (word.sort === 'small' && !word.bracketed && isMark(word.token, ',;')) items.push([]);
  }
  const opening = census(items[0] ?? []);
  if (!first && (opening.talk || opening.known <= opening.strange)) return [sentence];
  const turns: Placed[][] = [];
  let talking: boolean | undefined;
  for (const item of items.filter((each) => each[0])) {
    const talks = item.some(({ talk }) => talk);
    if (talks !== talking) turns.push([]);
    for (const word of item) turns.at(-1)?.push(word);
    talking = talks;
  }
  return turns;
}

/** What stands under these may still be about the design. Under the others it is not. */
const NOTES = 'notes|remarks|comments|description|design notes|designers notes|edit|ps';
const ASIDES = 'tactics|background|history';
/** What stands under these may be fitted, or only on offer. */
const OFFERS = ['', ' weapons', ' equipment', ' accessories', ' extras', ' upgrades']
  .flatMap((wares) =>
    ['optional', 'possible', 'suggested', 'available'].map((word) => word + wares),
  )
  .concat('options', 'alternatives', 'variants', 'wishlist')
  .join('|');

type Title = 'notes' | 'aside' | 'variant' | 'offer' | undefined;

/** Whether a sentence's own title says that it is no part of the list: "Tactics:", "Option II –". */
function titleOf(cursor: Cursor, words: Placed[], closed: boolean): Title {
  const first = words[0] as Placed;
  const labelled = (labels: string) =>
    cursor.within({ from: first.from, to: cursor.tokens.length }, () => {
      const alone = () => startsLine(first.token) && cursor.endsLine;
      return cursor.accept(labels) && (cursor.mark(':-') || alone());
    });
  if (labelled(NOTES)) return 'notes';
  const end = words.slice(0, 8).findIndex(({ to }) => {
    const last = cursor.tokens[to - 1];
    return isMark(last, last?.gap === 'none' ? ':,' : ':,-');
  });
  const titled = end >= 0 && !isMark(words[end]?.token, ',');
  const variant =
    titled &&
    first.talk !== 'chatter' &&
    (words.slice(0, end).some(({ talk }) => talk === 'variant') ||
      (/^options?$/.test(first.token.text) && words[end + 1]?.talk === 'change') ||
      (/^with(out)?$/.test(first.token.text) &&
        (closed || census(words.slice(0, end)).parts > 0)) ||
      (closed && first.sort === 'strange' && !first.talk));
  // Upgrades are what some games call the parts that are fitted.
  const offers = labelled(OFFERS) || (first.sort !== 'known' && labelled('upgrades'));
  return labelled(ASIDES) ? 'aside' : variant ? 'variant' : offers ? 'offer' : undefined;
}

export interface Passage extends Extent {
  /** Only a `list` is trusted. A `sentence` may buy, and a `remark` never does. */
  kind: 'list' | 'sentence' | 'remark';
  /** What the list grammar is given: of a sentence, not the words that only make it one. */
  words: Word[];
  /** Whether it is read, unless the printed totals show otherwise. */
  read: boolean;
  /** Whether it speaks of a part or a figure, and so may be meant to change the design. */
  names: boolean;
  /** Whether what it says may cost nothing, so that no total can show it to be idle. */
  free: boolean;
}

function listWords(words: Placed[]): Word[] {
  const start = words.findIndex(
    (word) => isKnown(word) || word.sort === 'number' || /^(an?|no)$/.test(word.token.text),
  );
  return words
    .slice(start < 0 ? Infinity : start)
    .filter((word) => !word.talk || word.sort === 'small');
}

/** What came before a passage. */
interface Before {
  previous: Passage | undefined;
  /** The names of the parts that have been read. */
  listed: Set<string>;
  /** The totals have been printed. */
  closed: boolean;
  /** A plain list is still to come. */
  amongLists: boolean;
  /** The game can tell "the RL" from a new one. If not, what refers back is never read. */
  resolves: boolean;
}

function partNames(cursor: Cursor, words: Placed[]): string[] {
  return words
    .filter(({ sort }) => sort === 'part' || sort === 'holder')
    .map(({ from, to }) => cursor.wordsFrom(from, to).toLowerCase().replace(/s$/, ''));
}

function isLabelled([first, ...rest]: Placed[]): boolean {
  const colon = rest.slice(0, 3).some(({ token }) => isMark(token, ':'));
  return !!first && (/label|figure|total/.test(first.sort) || (isKnown(first) && colon));
}

/** A passage's kind, and whether it is read. `runsOn` is for one that follows talk or a variant. */
function judge(
  cursor: Cursor,
  words: Placed[],
  runsOn: boolean,
  { previous, listed, closed, amongLists, resolves }: Before,
): [Passage['kind'], boolean] {
  const { known, parts, strange, talk, wishes, definite, claims, names, refers } = census(words);
  if (!previous) return [talk ? 'sentence' : 'list', true];
  const { from, token } = words[0] as Placed;
  const own = words.some(({ sort }) => sort === 'section');
  const loose = parts > 0 && !own && !isLabelled(words);
  const unbracketed = words.filter(({ bracketed }) => !bracketed);
  const isListed = () => partNames(cursor, unbracketed).some((name) => listed.has(name));
  // After a full stop, a name that was listed before may be the same part again.
  const repeats = loose && !claims && followsStop(cursor.tokens, from) && isListed();
  const late = runsOn || (closed && parts > 0 && !own) || (loose && !previous.read);
  // In doubt, strange words stay in the list, where they are highlighted.
  const foreign =
    strange > known + words.filter((word) => isMark(word.token, ',')).length &&
    ((strange > 2 && isMark(words.at(-1)?.token, '.!')) ||
      (!amongLists && (closed || token.gap === 'paragraph' || !previous.read)));
  if (!talk && !refers && !repeats && !late && !foreign) return ['list', true];
  if (wishes || !names || ((refers || repeats) && !resolves)) return ['remark', false];
  return ['sentence', strange === 0 || (definite && strange <= known + 2 && !closed)];
}

/** Cuts a block into passages, and judges each by its words and by what came before. */
export function passagesOf(cursor: Cursor, all: readonly Word[], resolves: boolean): Passage[] {
  const sentences = segment(cursor, all);
  const lastList = sentences.findLastIndex((sentence) => {
    const { names, strange, talk } = census(sentence);
    return names && strange === 0 && !talk;
  });
  const passages: Passage[] = [];
  const listed = new Set<string>();
  let closed = false;
  /** The title that the words stand under. An aside's own paragraph says nothing of the design. */
  let under: Title;
  /** A variant has begun, so the parts that are listed from here on may be its own. */
  let varied = false;
  /** The title of the offer that the words stand under. It ends with its paragraph, or at a label. */
  let offer: Placed | undefined;

  sentences.forEach((sentence, index) => {
    const { sort, token } = sentence[0] as Placed;
    const title = index > 0 ? titleOf(cursor, sentence, closed) : undefined;
    const resumes = sort === 'section' || (!closed && startsLine(token) && isLabelled(sentence));
    if (title || resumes || token.gap === 'paragraph' || (!closed && isLabelled(sentence)))
      offer = title === 'offer' ? sentence[0] : undefined;
    under = title ?? (resumes ? undefined : under && token.gap === 'paragraph' ? 'notes' : under);
    if (offer) under = undefined;
    varied = sort !== 'section' && (varied || title === 'variant');
    if (under) {
      const { talk, strange, parts, claims, names, free } = census(sentence);
      const plain = !talk && strange === 0 && parts > 0;
      const idle = under !== 'notes' && (title || !(claims || (plain && startsLine(token))));
      // Until the totals, a labelled list in an aside may be the design's own.
      const own = !closed && under === 'aside' && !title && isLabelled(sentence);
      const says = { names: names && (own || !idle), free: free && !plain && !idle };
      passages.push({ ...extentOf(sentence), kind: 'remark', words: [], read: false, ...says });
      return;
    }
    turnsOf(sentence, index === 0).forEach((turn, turned) => {
      const previous = passages.at(-1);
      const before = { previous, listed, closed, amongLists: index <= lastList, resolves };
      const { names, free, parts } = census(turn);
      let [kind, read] = judge(cursor, turn, turned > 0 || (varied && parts > 0), before);
      // Unless the totals show otherwise, it is read only under one of the game's own headings.
      if (offer && kind !== 'remark')
        [kind, read] = ['sentence', read && offer.sort === 'label' && !closed];
      const words = kind === 'list' ? turn : listWords(turn);
      passages.push({ ...extentOf(turn), kind, words, read, names, free: free && !offer });
      if (!read) return;
      for (const name of partNames(cursor, turn)) listed.add(name);
      const last = turn.findLast((word) => word.sort === 'total' || word.sort === 'section');
      if (last) closed = last.sort === 'total';
    });
  });
  return passages;
}
