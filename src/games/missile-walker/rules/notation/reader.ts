import { edited } from '@/core/findings';
import { capitalised, counted, figure, listed } from '@/core/format';
import { findBlocks, openBlock } from '@/core/notation/blocks';
import type { Cursor } from '@/core/notation/cursor';
import { familiarity, type Knows } from '@/core/notation/passages';
import type { Reader, Reading } from '@/core/notation/reader';
import { anyOf, readItems, readStatements } from '@/core/notation/statements';
import { isMark } from '@/core/notation/tokens';
import { range } from '@/core/numbers';
import { Refusal } from '@/core/refusal';
import { cite } from '@/core/rulings';
import { LONGEST_NAME } from '@/core/schema';
import { SUGGESTED } from '../catalogue';
import { addBattery, addEquipment, addReactor } from '../edits';
import { missileWalkerSchema, type MissileWalker } from '../schema';
import { DRONES_IN_CUBE, SCREENS } from '../terms';
import { damageText, WARHEADS } from '../warheads';
import {
  BATTERIES,
  Draft,
  FLOCK_SIZES,
  HEADINGS,
  HULL_WORDS,
  LEADERS,
  SCREEN_SETTINGS,
  SETTINGS,
  skipOrdinal,
  suggest,
  takeKnown,
  TUBES,
  type Heading,
  type ItemReader,
} from './vocabulary';
import {
  readCiws,
  readCrew,
  readDrones,
  readEquipment,
  readFigure,
  readHullClass,
  readReactors,
  readScreen,
  readSensor,
} from './read-systems';
import {
  readBatteries,
  readCustomWarhead,
  readPackage,
  readTubeTotal,
  readWarhead,
  takePackage,
} from './read-weapons';
import { SUGGESTED_FIGURES } from './write';

/** With no battery described, the printed tubes are shared out as evenly as they go. */
function shareOutTubes(draft: Draft): void {
  const { walker } = draft;
  const count = draft.given(BATTERIES);
  const tubes = draft.given(TUBES) ?? (count ?? 0) * SUGGESTED.tubes;
  if (walker.batteries.length > 0 || tubes === 0) return;
  const shares = Math.min(count ?? 1, tubes);
  const sizes = range(0, shares - 1).map((index) => Math.ceil((tubes - index) / shares));
  for (const size of sizes) addBattery(walker, size);
  const batteries = counted(shares, 'battery', 'batteries');
  draft.spend(TUBES, `${counted(tubes, 'tube')} in ${batteries}`);
  draft.assume(`The tubes are taken to be in ${batteries}, of ${listed(sizes.map(figure))}.`);
}

function countCubes(draft: Draft): void {
  const { walker } = draft;
  const most = Math.max(...FLOCK_SIZES.map((flock) => draft.given(flock) ?? 0));
  if (walker.droneCubes > 0 || most === 0) return;
  walker.droneCubes = Math.ceil(most / DRONES_IN_CUBE);
  draft.assume(`The drones are taken to come from ${counted(walker.droneCubes, 'drone cube')}.`);
}

/** Fills in what the text left open, and says so. */
function fillGaps(draft: Draft): void {
  const { walker } = draft;
  shareOutTubes(draft);
  countCubes(draft);
  if (!draft.settled.has('reactors')) {
    addReactor(walker);
    draft.assume(
      cite(
        'missile-walker',
        `No reactor is given, so it has one that adds the suggested ${SUGGESTED.reactor}.`,
      ),
    );
  }
  const unmentioned = SCREENS.filter(
    (screen) => draft.given(SCREEN_SETTINGS[screen].layers) === undefined,
  );
  if (unmentioned.length > 0) {
    draft.assume(`It has no ${unmentioned.join(' or ')}, as the text mentions none.`);
  }

  const settings = [
    ...Object.values(SETTINGS),
    ...SCREENS.filter((screen) => walker[screen].layers > 0).map(
      (screen) => SCREEN_SETTINGS[screen].draw,
    ),
  ];
  const open = [
    ...settings
      .filter((setting) => draft.given(setting) === undefined)
      .map((setting) => `${setting.label} ${setting.get(walker)}`),
    ...(['frag', 'piercer'] as const)
      .filter((kind) => !draft.settled.has(kind))
      .map((kind) => `${capitalised(kind)} ${damageText(walker[kind])}`),
  ];
  if (open.length > 0)
    draft.assume(cite('missile-walker', `Suggested figures fill the gaps: ${listed(open)}.`));
}

const OPENING = 'missile walker|savage worlds missile walker';

/** More parts than the schema holds in all. */
const MOST_PARTS = 250;

const STANDARD_LETTERS = WARHEADS.map(({ letter }) => letter).join('');

/** "Missile walker" opens a block only when one of the game's items follows, and not in talk. */
function opening(cursor: Cursor): boolean {
  cursor.take(HULL_WORDS);
  if (!cursor.accept(OPENING)) return false;
  return cursor.peek(() => {
    const apart = cursor.startsLine || cursor.token?.kind === 'mark' || cursor.accept('with');
    for (let marks = 0; marks < 4 && cursor.token?.kind === 'mark'; marks++) cursor.at++;
    if (cursor.count() === undefined) cursor.accept('a|no');
    const item = () => {
      cursor.attempt(() => cursor.number());
      cursor.mark('-');
      const hull = cursor.take(HULL_WORDS);
      // "Heavy" is a hull only where no other noun follows it.
      return hull ? cursor.endsWords || cursor.sees('hull') : !!takeKnown(cursor);
    };
    const salvo = () => takePackage(cursor, STANDARD_LETTERS, false) !== undefined;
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
  const heading = cursor.take(HEADINGS);
  const ordinal = cursor.peek(() => !cursor.startsLine && skipOrdinal(cursor));
  return !ordinal && (cursor.mark(LEADERS) || (startsLine && cursor.startsLine))
    ? heading
    : undefined;
}

const readFiller: ItemReader = ({ cursor }) => {
  if (cursor.token?.kind === 'mark') return cursor.mark(',;.:()[]|-/=');
  return cursor.accept(`and|with|none|${OPENING}|${SUGGESTED_FIGURES}`);
};

/** A list that has outgrown the schema ends the reading, which keeps a huge text quick. */
const passOverflow: ItemReader = ({ cursor, walker }) => {
  const { reactors, batteries, packages, equipment, crew } = walker;
  const full = [reactors, batteries, packages, equipment, crew].some(
    ({ length }) => length > MOST_PARTS,
  );
  if (full) cursor.at = cursor.tokens.length;
  return full;
};

/** Those that need a figure come before packages, whose names may be any words. */
const readItem = anyOf(
  passOverflow,
  readFiller,
  readBatteries,
  readTubeTotal,
  readFigure,
  readWarhead,
  readCustomWarhead,
  readDrones,
  readPackage,
  readCrew,
  readReactors,
  readScreen,
  readCiws,
  readHullClass,
  readSensor,
  readEquipment,
);

function reportStray(draft: Draft, cursor: Cursor, from: number): void {
  const misspelt = cursor.token?.kind === 'word' && !cursor.peek(() => takeKnown(cursor));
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
    words.attempt(() => takePackage(words, letters, false) && 'part') ||
    (words.accept(SUGGESTED_FIGURES) && 'known') ||
    takeKnown(words);
  return readStatements(cursor, { knows, suggest, opens: takeHeading }, (source) => {
    const draft = new Draft(source, letters);
    readItems(draft, readItem, reportStray);
    fillGaps(draft);
    if (name === undefined) draft.assume('It has no name, so it is called “Missile walker”.');
    const { data: design, error } = missileWalkerSchema.safeParse({
      ...draft.walker,
      name: name ?? draft.walker.name,
    });
    if (!design)
      throw new Refusal(`This missile walker is past a limit. ${error.issues[0]?.message}`);
    return { draft, design };
  });
}

export const missileWalkerReader: Reader<MissileWalker> = {
  noun: 'walker',
  find: (text) => findBlocks(text, opening),
  score: (passage) =>
    familiarity(passage, (cursor) => (cursor.accept(OPENING) ? 'known' : takeKnown(cursor))),
  read,
};
