import { listed } from '@/core/format';
import { findBlocks, openBlock, type Opening } from '@/core/notation/blocks';
import { Cursor } from '@/core/notation/cursor';
import { readList } from '@/core/notation/lists';
import type { Reader } from '@/core/notation/reader';
import { isLowerCase, isMark, startsLine } from '@/core/notation/tokens';
import { nearest } from '@/core/numbers';
import { gearRules } from '../game';
import { gearSchema, limits, type Gear } from '../schema';
import { combatSpeed, KPH_PER_HEX } from '../speed';
import { MODE_NAMES, MODES, RATINGS, type Mode } from '../terms';
import { Draft, readPart, readStranger } from './read-parts';
import { STATS, TERMS, VOCABULARY, type Stat } from './vocabulary';

const SEPARATORS = ',;.:|/()[]-=+';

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
    const term = cursor.take(TERMS);
    return term?.sort !== undefined && !(isLabel && term.part);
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
    if (cursor.attempt(opensWithWord)) {
      runs.push([{ at, paragraph }]);
      continue;
    }
    const term = cursor.take(TERMS);
    if (!term) cursor.at++;
    const figure = tokens.slice(cursor.at, cursor.at + 3).find(({ kind }) => kind !== 'mark');
    if (!term?.stat || figure?.kind !== 'number') continue;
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
function openingIn(text: string): Opening {
  const starts = new Set(runsOf(new Cursor(text)).map(startOf));
  return (cursor) =>
    starts.has(cursor.at) && (cursor.attempt(opensWithWord) || !!cursor.take(TERMS));
}

const KPH = 'kph|km/h|kmh';

/** The figures that may follow another, as in "15/30/45" and "2/+1". */
const SERIES = new Map([
  [STATS.armour, [STATS.heavy, STATS.overkill]],
  [STATS.piloting, [STATS.agility]],
  [STATS.gunnery, [STATS.perception]],
]);

/** Moves past "/3 km" or "(42 kph)": a measure that adds nothing to the figure before it. */
function passMeasure(cursor: Cursor, units: string): void {
  if (cursor.after('/(,', () => cursor.measure(units)) !== undefined) cursor.mark(')');
}

/** A figure after the first of "15/30/45". */
function nextInSeries(cursor: Cursor): number | undefined {
  return cursor.first(() => cursor.mark('/') && cursor.number());
}

/** "4/7", "7", "42 kph" or "Combat 4, Top 7", as hexes with Top last. */
function speeds(cursor: Cursor): number[] | undefined {
  const inHexes = (...figures: (number | undefined)[]) => {
    const values = figures.filter((value) => value !== undefined);
    if (cursor.accept(KPH)) return values.map((kph) => nearest(kph / KPH_PER_HEX));
    cursor.accept('MP|hex');
    passMeasure(cursor, KPH);
    return values;
  };
  const labelled = (band: string) => {
    const value = cursor.after(',/', () => cursor.labelled(`${band} speed|${band}`));
    return value === undefined ? undefined : inHexes(value);
  };
  if (cursor.accept('none')) return [0];
  const first = cursor.number();
  if (first !== undefined) return inHexes(first, nextInSeries(cursor), nextInSeries(cursor));
  const [combat = [], top] = [labelled('combat'), labelled('top')];
  return top && [...combat, ...top];
}

function readSpeed(draft: Draft, from: number, mode: Mode): boolean {
  const [top, ...lesser] = speeds(draft.cursor)?.reverse() ?? [];
  if (top === undefined) return false;
  if (!draft.record(from, STATS[mode], top)) return true;
  lesser.forEach((printed, halvings) => {
    const label = `${MODE_NAMES[mode]} ${halvings ? 'half-Combat' : 'Combat'} speed`;
    const ours = ({ topSpeed }: Gear) => Math.floor(combatSpeed(topSpeed[mode]) / 2 ** halvings);
    draft.record(from, { label, ours, rank: 'detail' }, printed);
  });
  if (lesser.length === 0 && top > 0) {
    draft.assume(`The one ${MODE_NAMES[mode]} speed given is taken as Top.`);
  }
  return true;
}

function readValue(draft: Draft, from: number, stat: Stat): boolean {
  const { cursor } = draft;
  const dashed = cursor.follows('-') && /^[1-9]/.test(cursor.token?.text ?? '');
  if (stat.schema === limits.factor) cursor.accept('x');
  let value = stat === STATS.tv || stat === STATS.printedTv ? cursor.amount() : cursor.number();
  if (value === undefined) return false;
  if (dashed && stat.schema === limits.modifier) {
    value *= draft.either(from, [
      { means: `−${value}`, words: `${stat.label} -${value}`, sign: -1 },
      { means: `+${value}`, words: `${stat.label} +${value}`, sign: 1 },
    ]).sign;
  }
  passMeasure(cursor, 'km|kg');
  draft.record(from, stat, value);
  cursor.accept('dice|die');
  for (const next of SERIES.get(stat) ?? []) {
    const printed = nextInSeries(cursor);
    if (printed !== undefined) draft.record(from, next, printed);
  }
  if (stat === STATS.tv)
    draft.tvIsEstimate = cursor.after('(', () => cursor.accept('estimate|estimated'));
  return true;
}

/** Reads what follows a figure's label, which began at `from`. */
function readStat(draft: Draft, from: number, stat: Stat): void {
  const mode = MODES.find((each) => STATS[each] === stat);
  const read = () => (mode ? readSpeed(draft, from, mode) : readValue(draft, from, stat));
  if (!draft.cursor.after(':=|-(', read))
    draft.reject(from, `${stat.label} has no figure after it.`);
}

/** Moves past the rest of "Deployment range: 500 km", and says that it is left out. */
function passUnused(draft: Draft, from: number): void {
  const { cursor } = draft;
  cursor.skip(':=|-$');
  if (cursor.amount() === undefined) return draft.doubt(from);
  cursor.accept('km|m|metres|meters|kg|tons|marks|dinars|hexes');
  draft.assume(`“${draft.words(from)}” is left out, as no rule here uses it.`);
}

const PILOT_STATS = ['piloting', 'agility', 'gunnery', 'perception'] as const;

/** A figure, a pilot's grade, or words that buy nothing. */
function readTerm(draft: Draft, cursor: Cursor, from: number): boolean {
  const term = cursor.take(TERMS);
  if (term?.stat) readStat(draft, from, term.stat);
  if (term?.unused) passUnused(draft, from);
  if (term?.grade) {
    draft.grade = term.grade;
    draft.buy(from, `${term.grade.name} pilot`);
  }
  return term ? !term.part : cursor.mark(SEPARATORS);
}

/** The design, with what the text left out filled in and said. */
function assemble(draft: Draft, name: string | undefined): Gear {
  const { grade } = draft;
  const { blank } = gearRules;
  const given = (stat: keyof typeof STATS) => draft.given(STATS[stat]);
  const missing = (wanted: readonly (keyof typeof STATS)[]) =>
    wanted.filter((stat) => given(stat) === undefined).map((stat) => STATS[stat].label);
  if (name === undefined) draft.assume('It has no name, so it is called “Imported Gear”.');
  for (const stat of ['size', 'armour'] as const) {
    if (given(stat) === undefined)
      draft.assume(`No ${STATS[stat].label} is given, so it is ${blank[stat]}.`);
  }
  const [zeroes, unskilled] = [missing([...RATINGS, ...MODES]), missing(PILOT_STATS)];
  if (zeroes.length > 0) draft.assume(`Not given, and taken as 0: ${listed(zeroes)}.`);
  if (!grade && unskilled.length > 0) {
    draft.assume(`Not given, and taken from a Qualified pilot: ${listed(unskilled)}.`);
  }
  const bookTv = draft.tvIsEstimate ? undefined : limits.tv.safeParse(given('tv')).data;
  const present = (figures: Record<string, number | undefined>) =>
    Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== undefined));
  return gearSchema.parse({
    name: name ?? 'Imported Gear',
    size: given('size') ?? blank.size,
    armour: given('armour') ?? blank.armour,
    ...Object.fromEntries(RATINGS.map((rating) => [rating, given(rating)])),
    topSpeed: { walker: given('walker') ?? 0, ground: given('ground') ?? 0 },
    pilot: Object.fromEntries(PILOT_STATS.map((skill) => [skill, given(skill) ?? grade?.[skill]])),
    ...draft.parts,
    multipliers: present({
      fireControl: given('fireControlMultiplier'),
      manoeuvre: given('manoeuvreMultiplier'),
    }),
    ...present({ printedTv: given('printedTv') ?? bookTv }),
  });
}

export const gearReader: Reader<Gear> = {
  noun: 'gear',
  find: (text) => findBlocks(text, openingIn(text)),
  knows: VOCABULARY.knows,
  read(text) {
    const { name, cursor } = openBlock(text, openingIn(text));
    return readList(cursor, VOCABULARY, {
      start: (source) => new Draft(source),
      items: [readPart, readTerm],
      stray: readStranger,
      finish: (draft) => assemble(draft, name),
    });
  },
};
