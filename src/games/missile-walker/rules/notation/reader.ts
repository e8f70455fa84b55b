import { edited } from '@/core/findings';
import { capitalised, counted, figure, listed } from '@/core/format';
import { evenShares } from '@/core/notation/block-draft';
import { findBlocks, openBlock } from '@/core/notation/blocks';
import { checked } from '@/core/notation/checked';
import type { Cursor } from '@/core/notation/cursor';
import { readList } from '@/core/notation/lists';
import type { Knows } from '@/core/notation/passages';
import type { Reader, Reading } from '@/core/notation/reader';
import { isMark } from '@/core/notation/tokens';
import { Refusal } from '@/core/refusal';
import { LONGEST_NAME } from '@/core/schema';
import { SUGGESTED } from '../catalogue';
import { addBattery, addEquipment, addReactor } from '../edits';
import { missileWalkerSchema, type MissileWalker } from '../schema';
import { DRONES_IN_CUBE, FLOCKS, SCREENS } from '../terms';
import { damageText, WARHEADS } from '../warheads';
import { readDrones, readFigure, SYSTEMS } from './read-systems';
import { readPackage, takePackage, WEAPONS } from './read-weapons';
import {
  Draft,
  FIGURES,
  HULL_FIGURES,
  LEADERS,
  skipOrdinal,
  suggest,
  takeKnown,
  WORDS,
  type Heading,
  type ReadItem,
} from './vocabulary';
import { SUGGESTED_FIGURES } from './write';

/** With no battery described, the printed tubes are shared out as evenly as they go. */
function shareOutTubes(draft: Draft): void {
  const { walker } = draft;
  const count = draft.given(FIGURES.batteries);
  const tubes = draft.given(FIGURES.tubes) ?? (count ?? 0) * SUGGESTED.tubes;
  if (walker.batteries.length > 0 || tubes === 0) return;
  const shares = Math.min(count ?? 1, tubes);
  const sizes = evenShares(tubes, shares);
  for (const size of sizes) addBattery(walker, size);
  const batteries = counted(shares, 'battery', 'batteries');
  draft.spend(FIGURES.tubes, `${counted(tubes, 'tube')} in ${batteries}`);
  draft.assume(`The tubes are taken to be in ${batteries}, of ${listed(sizes.map(figure))}.`);
}

/** The cubes that it takes to hold the printed drones. */
function countCubes(draft: Draft): number {
  const most = Math.max(...FLOCKS.map((flock) => draft.given(FIGURES[flock]) ?? 0));
  const cubes = Math.ceil(most / DRONES_IN_CUBE);
  if (cubes > 0) draft.assume(`The drones are taken to come from ${counted(cubes, 'drone cube')}.`);
  return cubes;
}

type FigureName = keyof typeof FIGURES;

/** Says which of a design's figures the text did not give. */
function reportGaps(draft: Draft, walker: MissileWalker): void {
  const isOpen = (name: FigureName) => draft.given(FIGURES[name]) === undefined;
  const unmentioned = SCREENS.filter(isOpen).join(' or ');
  if (unmentioned) draft.assume(`It has no ${unmentioned}, as the text mentions none.`);

  const { hull, capacitors, draws } = walker;
  const figures = Object.entries({ ...hull, capacitors, ...draws }) as [FigureName, number][];
  for (const screen of SCREENS) {
    if (walker[screen].layers > 0) figures.push([`${screen}Draw`, walker[screen].draw]);
  }
  const open = [
    ...figures.flatMap(([name, value]) => (isOpen(name) ? `${FIGURES[name].label} ${value}` : [])),
    ...(['frag', 'piercer'] as const)
      .filter((kind) => !draft.settled.has(kind))
      .map((kind) => `${capitalised(kind)} ${damageText(walker[kind])}`),
  ];
  if (open.length > 0) draft.suggested(`Suggested figures fill the gaps: ${listed(open)}.`);
}

/** The design, with what the text left open filled in and said. */
function assemble(draft: Draft, name: string | undefined): MissileWalker {
  const { walker, hullClass } = draft;
  const given = (key: FigureName) => draft.given(FIGURES[key]);
  shareOutTubes(draft);
  walker.droneCubes = given('droneCubes') || countCubes(draft);
  if (!draft.settled.has('reactors')) {
    addReactor(walker);
    draft.suggested(
      `No reactor is given, so it has one that adds the suggested ${SUGGESTED.reactor}.`,
    );
  }
  const design = checked(missileWalkerSchema, {
    ...walker,
    name: name ?? 'Missile walker',
    hull: Object.fromEntries(HULL_FIGURES.map((key) => [key, given(key) ?? hullClass?.[key]])),
    capacitors: given('capacitors'),
    draws: { running: given('running'), launch: given('launch'), ciws: given('ciws') },
    cloak: { layers: given('cloak') ?? 0, draw: given('cloakDraw') },
    shields: { layers: given('shields') ?? 0, draw: given('shieldsDraw') },
  });
  if ('problem' in design)
    throw new Refusal(`This missile walker is past a limit. ${design.problem}`);
  reportGaps(draft, design.value);
  if (name === undefined) draft.assume('It has no name, so it is called “Missile walker”.');
  return design.value;
}

const OPENING = 'missile walker|savage worlds missile walker';

/** More parts than the schema holds in all. */
const MOST_PARTS = 250;

const STANDARD_LETTERS = WARHEADS.map(({ letter }) => letter).join('');

/** "Missile walker" opens a block only when one of the game's items follows, and not in talk. */
function opening(cursor: Cursor): boolean {
  cursor.take(WORDS.hull);
  if (!cursor.accept(OPENING)) return false;
  return cursor.peek(() => {
    const apart = cursor.startsLine || cursor.token?.kind === 'mark' || cursor.accept('with');
    for (let marks = 0; marks < 4 && cursor.token?.kind === 'mark'; marks++) cursor.at++;
    if (cursor.count() === undefined) cursor.accept('a|no');
    const item = () => {
      cursor.number();
      cursor.mark('-');
      const hull = cursor.take(WORDS.hull);
      // "Heavy" is a hull only where no other noun follows it.
      return hull ? cursor.endsWords || cursor.sees('hull') : !!takeKnown(cursor);
    };
    const salvo = () => takePackage(cursor, STANDARD_LETTERS) !== undefined;
    return apart && (cursor.attempt(item) || salvo());
  });
}

/** A package may come before the custom warheads that it holds. */
function lettersIn({ tokens }: Cursor): string {
  const custom = tokens.filter(
    ({ text }, index) => text.length === 1 && tokens[index - 1]?.text === 'letter',
  );
  return STANDARD_LETTERS + [...new Set(custom.map(({ text }) => text.toUpperCase()))].join('');
}

/** A heading has a mark after it, or a line to itself: "Power:" opens a list, "2 power" ends a figure. */
function takeHeading(cursor: Cursor): Heading | undefined {
  const { startsLine } = cursor;
  const heading = cursor.take(WORDS.heading);
  const ordinal = cursor.peek(() => !cursor.startsLine && skipOrdinal(cursor));
  const stands = cursor.mark(LEADERS) || (startsLine && cursor.startsLine);
  return stands && !ordinal ? heading : undefined;
}

const readFiller: ReadItem = ({ cursor }) => {
  if (cursor.token?.kind === 'mark') return cursor.mark(',;.:()[]|-/=');
  return cursor.accept(`and|with|none|${OPENING}|${SUGGESTED_FIGURES}`);
};

/** A list that has outgrown the schema ends the reading, which keeps a huge text quick. */
const passOverflow: ReadItem = ({ cursor, walker }) => {
  const lists = [walker.reactors, walker.batteries, walker.packages, walker.equipment, walker.crew];
  const full = lists.some(({ length }) => length > MOST_PARTS);
  if (full) cursor.at = cursor.tokens.length;
  return full;
};

function reportStray(draft: Draft, cursor: Cursor, from: number): void {
  const misspelt = cursor.token?.kind === 'word' && !cursor.peek(takeKnown);
  // A suggestion replaces the words, so the figure after a misspelt label stays out of them.
  cursor.skipItem(() => misspelt && (cursor.token?.kind === 'number' || isMark(cursor.token, ':')));
  const name = cursor.wordsFrom(from);
  const keep = (walker: MissileWalker) =>
    edited(walker, (kept) => addEquipment(kept, { name, note: '' }));
  draft.doubt(from, /\p{L}/u.test(name) && name.length <= LONGEST_NAME ? { keep } : {});
}

function read(text: string): Reading<MissileWalker> {
  const { name, cursor } = openBlock(text, opening);
  const letters = lettersIn(cursor);
  const knows: Knows = (words) =>
    words.attempt(() => takePackage(words, letters) && 'part') ||
    (words.accept(SUGGESTED_FIGURES) && 'known') ||
    takeKnown(words);
  const readSalvo: ReadItem = (draft, _, from) => readPackage(draft, from, letters);
  const vocabulary = { knows, suggest, heading: takeHeading };
  return readList(cursor, vocabulary, {
    start: (source) => new Draft(source),
    // Those that need a figure come before packages, whose names may be any words.
    items: [passOverflow, readFiller, ...WEAPONS, readFigure, readDrones, readSalvo, ...SYSTEMS],
    stray: reportStray,
    finish: (draft) => assemble(draft, name),
  });
}

export const missileWalkerReader: Reader<MissileWalker> = {
  noun: 'walker',
  find: (text) => findBlocks(text, opening),
  knows: (cursor) => (cursor.accept(OPENING) ? 'known' : takeKnown(cursor)),
  read,
};
