import { Cursor } from '@/core/notation/cursor';
import { squashed } from '@/core/notation/spelling';
import { isMark, startsLine, type Token } from '@/core/notation/tokens';

const ABBREVIATIONS = new Set(
  `hvy xhvy lt lgt med std reg sm lg lrg lge pt pts accel acc gal sp w wt max uni univ imp impr comp inc
  incend det eng exp rds rt frt fwd ch sus susp ext rev lux sub targ tur div cu spc`.split(/\s+/),
);

/** After a hyphen, these are words of their own: "turret-mounted", "two-space". */
const COMPOUNDS = /^(mounted|facing|firing|linked|spaces?|points?|pts?|gal|gallon|man|sized?)$/;

/** Undoes what a page did to its words: the stop of "hvy.", a word split at a line's end, double spacing. */
function asWritten(text: string, tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  tokens.forEach((token, index) => {
    const [earlier, last] = [result.at(-2), result.at(-1)];
    const goesOn = token.kind === 'word' && /\p{Ll}/u.test(text.charAt(token.start));
    const split = isMark(last, '-') && last?.gap === 'none' && earlier?.kind === 'word';
    const listed = () => tokens.slice(index, index + 5).some((next) => isMark(next, ',)'));
    if (split && goesOn && startsLine(token) && !COMPOUNDS.test(token.text)) {
      const whole = squashed(text.slice(earlier.start, earlier.end) + token.text);
      result.splice(-2, 2, { ...earlier, text: whole, end: token.end });
    } else if (isMark(token, '.') && token.gap === 'none' && last && ABBREVIATIONS.has(last.text)) {
      result.splice(-1, 1, { ...last, end: token.end });
    } else if (
      token.gap === 'paragraph' &&
      (isMark(last, ',') || (last?.kind === 'word' && goesOn && listed()))
    ) {
      result.push({ ...token, gap: 'line' });
    } else result.push(token);
  });
  return result;
}

export function cursorOver(text: string): Cursor {
  return new Cursor(text, asWritten(text, new Cursor(text).tokens));
}

const SCANNED_FIGURES = [
  // "F3O", "$I,500", "4,9I5".
  String.raw`(?<=\b[FRLBTU]|\$|\b\d{1,2},?)(?=[IlO,]*\d|(?<=[\d$,]))[\dIlO]{1,4}(?:,[\dIlO]{3})?(?<!l)(?![\p{L}\d])`,
  // "FlO,", "TI,".
  String.raw`(?<=\b[FRLBTU])(?:[Il]O|II?)(?=[,.;])`,
  // "I PR tire", "I-space", "I,200", "HC I".
  String.raw`(?<=[ (])I(?:\d+|(?=,\d|-|\s+(?:PR|HD|space|pt)\b))|(?<=\bHC )I\b`,
];
const SCANNED = new RegExp(['"[^"\\n]*"', ...SCANNED_FIGURES].join('|'), 'gu');

/** A scanned page has I or l for 1, and O for 0. Every offset stays as it was. */
export function withFiguresMended(text: string): string {
  return text.replace(SCANNED, (found) =>
    found.startsWith('"') ? found : found.replace(/[Il]/g, '1').replaceAll('O', '0'),
  );
}
