import { squashed } from './spelling';
import { styleOf } from './styles';

/** A stretch of the text that was read, as offsets into it. */
export interface Span {
  start: number;
  end: number;
}

/** From the narrowest to the widest. */
const GAPS = ['none', 'space', 'line', 'bullet', 'paragraph'] as const;

/** What stands between a token and the one before it. The first token follows a 'paragraph'. */
type Gap = (typeof GAPS)[number];

const tags = (names: string): string =>
  String.raw`\\?\[/?(?:${names})(?:[=: ][^\]\n]{0,200})?\]|</?(?:${names})(?:\s[^<>]{0,300})?/?>`;

/** Markup that may stand anywhere, and the gap it makes. Bounds keep the tokeniser linear. */
const ANYWHERE: readonly [Gap, string][] = [
  ['line', String.raw`\r\n|[\n\r\v\f\x85\u2028\u2029]|<br ?/?>|\[br\]|</(?:tr|div)>|\[/tr\]`],
  ['space', String.raw`[^\S\n\r\v\f\u2028\u2029]+|&(?:nbsp|thinsp|#160);|\[/\*\]|</li>`],
  ['bullet', String.raw`\[\*\]|${tags('li')}|[•◦▪▫‣●○■□►▸➢\uf0b7\uf0a7]`],
  ['paragraph', tags('p|quote|blockquote|code|pre|h[1-6]|hr|spoiler|html|body')],
  ['space', tags('td|th|tr|div|table|tbody|thead|list|ul|ol|center|indent|img')],
  ['none', tags('b|i|u|s|em|strong|span|font|tt|a|url|colou?r|sup|sub|small')],
  // "[size 6]" could be a figure, so this tag needs its equals sign.
  ['none', String.raw`\[size=[^\]\n]{0,40}\]|\[/size\]`],
  ['none', String.raw`\[(?=[^[\]\n]{1,120}\]\(http)|\]\(http[^)\s]{0,300}\)`],
  ['space', String.raw`:?[-=─━]{3,}:?|\x60{3}[a-z]{0,12}(?=\r?\n)`],
  ['none', String.raw`[*_~\x60\\'‘’´\p{Cf}\p{M}]|&(?:#0?39|apos|[lr]squo|shy);`],
  // A terminal's colour codes.
  ['none', String.raw`\x1b\[[\d;]{0,20}m`],
  ['space', String.raw`\p{Cc}`],
];

/** Markup that counts only before a line's first word: quote marks, headings and bullets. */
const LINE_START: readonly [Gap, string][] = [
  ['space', String.raw`>|&gt;|#{1,6}(?=[\s#])`],
  ['bullet', String.raw`[-–—*·](?=[^\S\r\n])|-(?=\p{L})|\+(?= +\p{L})`],
];

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function matcher(rules: readonly [Gap, string][]) {
  const pattern = new RegExp(rules.map(([, source]) => `(${source})`).join('|'), 'iuy');
  return (text: string, at: number) => {
    const match = matchAt(pattern, text, at);
    const rule = match && rules.find((_, index) => match[index + 1] !== undefined);
    return rule ? { effect: rule[0], end: pattern.lastIndex } : undefined;
  };
}

const anywhere = matcher(ANYWHERE);
const atLineStart = matcher([...LINE_START, ...ANYWHERE]);

/** The white space or BBCode, Markdown or HTML markup at an offset, if there is any. */
function markupAt(text: string, at: number, lineStart: boolean) {
  // "RL [B]," is a position, not the start of bold type.
  const isPosition =
    text[at] === '[' &&
    /^[a-z] \[[bu]\]([,.;\r\n]|$)/i.test(text.slice(Math.max(0, at - 2), at + 4));
  return isPosition ? undefined : (lineStart ? atLineStart : anywhere)(text, at);
}

/** A text with its lines as typed, but no tags, bold type or quote marks. A lone * or _ is text. */
export function withoutMarkup(text: string): string {
  let plain = '';
  for (let at = 0; at < text.length;) {
    const markup = markupAt(text, at, false);
    const piece = text.slice(at, markup?.end ?? at + 1);
    if (markup?.effect === 'line') plain += '\n';
    else if (piece.length === 1) plain += piece;
    else if (markup?.effect !== 'none') plain += ' ';
    at += piece.length;
  }
  return plain.replace(/\*\*|^[ >]+| +$/gm, '');
}

/**
 * Letters and digits never share a token: "F45" is f, 45; "x2" is x, 2; "LRP/24" is lrp, /, 24;
 * "1d6+2" is 1, d, 6, +2. White space and markup are not tokens; they show in the next one's gap.
 */
export interface Token extends Span {
  kind: 'word' | 'number' | 'quoted' | 'mark';
  /**
   * A word, `squashed` ("VMG’s" is "vmgs", "&" is "and", "×" is "x"); a number as JavaScript
   * writes it, after its sign if it had one ("1200", "+1", "-2.5"); a quoted string's exact
   * contents; or one mark, with every dash as "-".
   */
  text: string;
  gap: Gap;
  /** Where the markup that opens it starts: a block that starts here includes its "**" or "[b]". */
  lead: number;
}

/** The x of "2xMG" is a word by itself. */
const WORD =
  /(?<=\d)x|\p{L}(?:[\p{L}\p{M}]|\xad\r?\n|[\xad\u200b-\u200d\u2060]|(?:['’´]|&#0?39;|&rsquo;)(?=\p{L})){0,200}/uy;
const NUMBER =
  /(?:[+−]|(?<![\p{L}\p{N}\-)])[-–‑])?(?:(?:[1-9]\d{0,2}(?:[,'’\u2009\u202f]\d{3}){1,6}(?!\d)|[\d０-９]{1,30})(?:\.\d{1,20})?|(?<=\s)\.\d{1,20})/uy;
/** Long enough for any name with every character escaped. After a digit, `"` means inches. */
const QUOTED =
  /(?<![\p{L}\p{N}])(?:"((?:[^"\n]|""|\n(?!\r?\n)){0,250})"(?!")|[“„]((?:[^“”\n]|\n(?!\r?\n)){0,250})[”“]|&quot;([^\n]{0,250}?)&quot;)/uy;
const OTHER = /&(?:amp|times|[mn]dash|minus|quot|[lg]t);|"+|[^]/uy;
const TAG_END = /[a-z/][>\]]/i;
const LIST_NUMBER = /(\d{1,2})[.)][ \t]/y;

const PLAIN: Record<string, string> = {
  '&': 'and',
  '&amp;': 'and',
  '×': 'x',
  '✕': 'x',
  '&times;': 'x',
  '&ndash;': '-',
  '&mdash;': '-',
  '&minus;': '-',
  '−': '-',
  '&quot;': '"',
  '“': '"',
  '”': '"',
  '&lt;': '<',
  '&gt;': '>',
  '·': ';',
};

function numberText(source: string): string {
  const digits = String(Number(source.normalize('NFKC').replace(/[^\d.]/g, '')));
  return (source.startsWith('+') ? '+' : /^[-–‑−]/.test(source) ? '-' : '') + digits;
}

/** Whether "3. " at the start of a line numbers a list, rather than ending a wrapped sentence. */
function continuesList(text: string, at: number, number: number, last: number): boolean {
  return number === 1 ? /\n\s*2[.)][ \t]/.test(text.slice(at, at + 300)) : number === last + 1;
}

/** Splits a text into tokens, in linear time. Its style's escapes in quoted strings are undone. */
export function tokenise(text: string): Token[] {
  const style = styleOf(text);
  const words = new Map<string, string>();

  function tokenAt(at: number, lineIsEmpty: boolean): [Token['kind'], text: string, typed: string] {
    const word = matchAt(WORD, text, at)?.[0];
    if (word) {
      const plain = words.get(word) ?? squashed(word.replace(/&#?\w+;/g, ''));
      words.set(word, plain);
      return ['word', plain, word];
    }
    const number = matchAt(NUMBER, text, at)?.[0];
    if (number) return ['number', numberText(number), number];
    const quote = matchAt(QUOTED, text, at);
    // A spreadsheet saves a whole stat block in quotes, on a line of its own.
    const wholeBlock =
      quote &&
      lineIsEmpty &&
      /,[^]*,/.test(quote[0]) &&
      /^(\r?\n|$)/.test(text.slice(at + quote[0].length, at + quote[0].length + 2));
    if (quote && !wholeBlock) {
      const inside = quote[1]?.replaceAll('""', '"') ?? quote[2] ?? quote[3] ?? '';
      const unwrapped = inside.replace(/ ?\r?\n[ >]*/g, ' ');
      return ['quoted', style.unescape(unwrapped), quote[0]];
    }
    const other = matchAt(OTHER, text, at)?.[0] ?? text.charAt(at);
    const plain = PLAIN[other] ?? (/\p{Pd}/u.test(other) ? '-' : other.normalize('NFKC').charAt(0));
    return [/^[a-z]/.test(plain) ? 'word' : 'mark', plain, other];
  }

  const tokens: Token[] = [];
  let gap: Gap = 'paragraph';
  let [at, lead, listNumber, lineIsEmpty] = [0, 0, 0, true];
  const widen = (to: Gap) => (GAPS.indexOf(to) > GAPS.indexOf(gap) ? to : gap);
  while (at < text.length) {
    const markup = markupAt(text, at, lineIsEmpty);
    if (markup) {
      const { effect, end } = markup;
      // A line that holds only a tag is not a blank one.
      const blankLine = effect === 'line' && lineIsEmpty && !TAG_END.test(text.slice(at - 2, at));
      gap = widen(blankLine ? 'paragraph' : effect);
      if (effect === 'line' || effect === 'paragraph') lineIsEmpty = true;
      if (effect === 'line' || (effect === 'space' && !lineIsEmpty)) lead = end;
      at = end;
      continue;
    }
    const listed = lineIsEmpty && matchAt(LIST_NUMBER, text, at);
    if (listed && continuesList(text, at, Number(listed[1]), listNumber)) {
      [listNumber, gap] = [Number(listed[1]), widen('bullet')];
      at += listed[0].length;
      continue;
    }
    const [kind, plain, source] = tokenAt(at, lineIsEmpty);
    tokens.push({ kind, text: plain, gap, lead, start: at, end: at + source.length });
    lead = at += source.length;
    [gap, lineIsEmpty] = ['none', false];
  }
  return tokens;
}

/** After a hyphen, these are words of their own: "turret-mounted", "two-space". */
const COMPOUNDS = /^(mounted|facing|firing|linked|spaces?|points?|pts?|gal|gallon|man|sized?)$/;

/** Undoes what a page did to its words: the stop of "hvy.", a word split at a line's end, double spacing. */
export function asWritten(
  text: string,
  tokens: readonly Token[],
  abbreviations?: ReadonlySet<string>,
): Token[] {
  const result: Token[] = [];
  tokens.forEach((token, index) => {
    const [earlier, last] = [result.at(-2), result.at(-1)];
    const goesOn = isLowerCase(text, token);
    const split = isMark(last, '-') && last?.gap === 'none' && earlier?.kind === 'word';
    const listed = () => tokens.slice(index, index + 5).some((next) => isMark(next, ',)'));
    const stop = isMark(token, '.') && token.gap === 'none';
    const runsOn = () => isMark(last, ',') || (last?.kind === 'word' && goesOn && listed());
    if (split && goesOn && startsLine(token) && !COMPOUNDS.test(token.text)) {
      const whole = squashed(text.slice(earlier.start, earlier.end) + token.text);
      result.splice(-2, 2, { ...earlier, text: whole, end: token.end });
    } else if (stop && last && abbreviations?.has(last.text)) {
      result.splice(-1, 1, { ...last, end: token.end });
    } else if (token.gap === 'paragraph' && runsOn()) {
      result.push({ ...token, gap: 'line' });
    } else result.push(token);
  });
  return result;
}

/** Whether a word was typed without a capital, as one is that carries on a wrapped line. */
export function isLowerCase(text: string, token: Token | undefined): boolean {
  return token?.kind === 'word' && /\p{Ll}/u.test(text.charAt(token.start));
}

export function startsLine(token: Token): boolean {
  return token.gap !== 'none' && token.gap !== 'space';
}

/** Whether a tab stands before a token, as between cells pasted from a table. */
export function afterTab(text: string, tokens: readonly Token[], at: number): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  return token?.gap === 'space' && text.slice(before?.end, token.start).includes('\t');
}

/** Whether a token is one of some marks: `isMark(token, ',;')`. */
export function isMark(token: Token | undefined, marks: string): boolean {
  return token?.kind === 'mark' && marks.includes(token.text);
}

/** From the first of some tokens to the last. */
export function spanOf(tokens: readonly Token[]): Span {
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
}

/** Tokens as their author typed them, on one line and without markup. */
export function wordsOf(text: string, tokens: readonly Token[]): string {
  const apostrophe = (at: number) => /['‘’]/.exec(text.charAt(at))?.[0] ?? '';
  const pieces = tokens.map(({ gap, start, end }, index) => {
    const before = tokens[index - 1];
    const between = text.slice(before?.end ?? start, start);
    const kept =
      before && gap === 'none'
        ? between.replace(/^.{2,}$|[^_'’]/su, '')
        : `${before ? apostrophe(before.end) : ''} ${apostrophe(start - 1)}`;
    return kept + text.slice(start, end).replace(/\xad\s*|[\u200b\u2060]/g, '');
  });
  // An apostrophe belongs to its word ('52, Raiders'), but a pair round all of them are quotes.
  const typed = (pieces.join('') + apostrophe(tokens.at(-1)?.end ?? -1))
    .replace(/^ ['‘](.*)['’]$/, '$1')
    .replace(/&amp;/g, '&');
  return typed
    .replace(/&#0?39;|&rsquo;/g, '’')
    .replace(/\s+/g, ' ')
    .normalize()
    .trim();
}
