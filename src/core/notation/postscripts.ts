import { clipped, joined } from '../format';
import type { Named } from '../game';
import { LONGEST_NAME, LONGEST_NOTES, tidyName } from '../schema';
import { tokenise, withoutMarkup, wordsOf, type Span } from './tokens';
import type { Reading } from './reader';
import { styleOf } from './styles';

/** A line that any game's block may carry. No reader sees it, so nothing in it can buy a part. */
export interface Postscript extends Span {
  author?: string;
  notes?: string;
}

const BOLD = String.raw`(?:\*\*|\[/?b\])?`;
const QUOTE = String.raw`"(?<straight>(?:[^"]|""){0,9000})"|“(?<curly>[^“”]{0,9000})”`;
const BYLINE = String.raw`(?:author|designer)${BOLD}:|(?:(?:designed|built|design) )?by:?(?= |\*|\[)`;
/** A few words with no list or figure after them: more would be a sentence, or a design's name. */
const BARE_NAME = String.raw`(?<bare>(?:[^\s:,;"“]|(?<!\.) (?=\S)|(?<=\b\p{L}\.) ){1,${LONGEST_NAME}})`;

const POSTSCRIPT = new RegExp(
  String.raw`(?:^|\r\n?|\n)[ \t>]{0,12}(?<line>${BOLD}(?:` +
    String.raw`illegal design:${BOLD}\s{1,4}it\s{1,4}breaks\s{1,4}\d+\s{1,4}rules?\.|` +
    String.raw`(?:(?<notes>notes:)|(?<by>${BYLINE}))${BOLD}[ \t]{0,4}(?:${QUOTE}|${BARE_NAME})` +
    String.raw`))(?=[ \t]*(?:[\r\n]|$))`,
  'giu',
);

/** "By Ann Lee", but not "By far my best", nor a design called "By Night" that opens a paragraph. */
function isByline(by: string, name: string, before: string): boolean {
  const opensParagraph = /(^|[\r\n])\s*$/.test(before);
  return by.toLowerCase() !== 'by' || !(/ \p{Ll}/u.test(name) || (by === 'By' && opensParagraph));
}

export function findPostscripts(text: string): Postscript[] {
  return [...text.matchAll(POSTSCRIPT)].flatMap(({ 0: whole, index, groups = {} }) => {
    const { line = '', notes, by, straight, curly, bare } = groups;
    const span: Postscript = { start: index, end: index + whole.length };
    const inside = straight?.replaceAll('""', '"') ?? curly ?? bare ?? '';
    const words = styleOf(line).unescape(inside.replace(/\r\n?/g, '\n'));
    // Notes without quotes may run on over several lines, and are found as a remark.
    if (notes) return bare ? [] : { ...span, notes: words };
    if (!by) return span;
    if (!bare) return { ...span, author: words };
    const author = wordsOf(words, tokenise(words)).replace(/\.$/, '');
    const before = text.slice(Math.max(0, index - 20), index);
    return isByline(by, author, before) ? { ...span, author } : [];
  });
}

/** A remark as it was typed, without markup or a label of "Notes". */
function remarkText(remark: string): string {
  return withoutMarkup(remark)
    .replace(/^(notes?|remarks?) ?: ?/i, '')
    .trim();
}

/** Gives a reading's design its author, and as notes those that were written and its remarks. */
export function withPostscripts(
  reading: Reading<Named>,
  text: string,
  postscripts: readonly Postscript[],
): Reading<Named> {
  const [author, ...others] = postscripts.flatMap((each) => each.author ?? []);
  const notes = joined('\n', [
    ...postscripts.map((each) => each.notes),
    ...others.map((other) => other !== author && `By ${other}`),
    ...reading.prose.map(({ start, end }) =>
      remarkText(text.slice(start, Math.min(end, start + 10 * LONGEST_NOTES))),
    ),
  ]);
  const design = { ...reading.design };
  if (author) design.author = tidyName(author).slice(0, LONGEST_NAME);
  if (notes) design.notes = notes;
  if (notes.length <= LONGEST_NOTES) return { ...reading, design };
  design.notes = clipped(notes, LONGEST_NOTES).slice(0, LONGEST_NOTES);
  const cut = 'The remarks are longer than a design’s notes can be, so their end is cut.';
  return { ...reading, design, assumptions: [...reading.assumptions, cut] };
}
