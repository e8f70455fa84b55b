import { edited } from '@/core/findings';
import { findBlocks, openBlock } from '@/core/notation/blocks';
import type { Cursor } from '@/core/notation/cursor';
import { remarksOf, startDraft } from '@/core/notation/draft';
import { splitProse } from '@/core/notation/prose';
import type { Reader, Reading } from '@/core/notation/reader';
import { suggester } from '@/core/notation/suggest';
import { isMark } from '@/core/notation/tokens';
import { Refusal } from '@/core/refusal';
import { LONGEST_NAME } from '@/core/schema';
import { addEquipment } from '../edits';
import { missileWalkerSchema, type MissileWalker } from '../schema';
import { WARHEADS } from '../warheads';
import type { Draft, ItemReader } from './draft';
import { readCrew } from './read-crew';
import { readPackage, takePackage } from './read-packages';
import {
  readCiws,
  readDrones,
  readEquipment,
  readFigure,
  readHullClass,
  readReactors,
  readScreen,
  readSensor,
} from './read-systems';
import { readBatteries, readCustomWarhead, readTubeTotal, readWarhead } from './read-weapons';
import { audit, settle } from './settle';
import { HEADINGS, HULL_WORDS, LEADERS, SUGGESTIBLE, takeKnown } from './vocabulary';

const OPENING = 'missile walker|savage worlds missile walker';

/** More parts than the schema holds in all. Stopping there keeps a huge text quick. */
const MOST_PARTS = 250;

const STANDARD_LETTERS = WARHEADS.map(({ letter }) => letter).join('');

const suggest = suggester(SUGGESTIBLE);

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
      // Splinter has a Heavy Bot and a Light Bot.
      return hull
        ? cursor.token?.kind !== 'word' || cursor.startsLine || cursor.sees('hull')
        : takeKnown(cursor);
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

const readHeading: ItemReader = (draft) => {
  const { cursor } = draft;
  const heading = cursor.take(HEADINGS);
  if (!heading || !(cursor.mark(LEADERS) || cursor.startsLine)) return false;
  draft.heading = heading;
  return true;
};

const readFiller: ItemReader = ({ cursor }) => {
  if (cursor.token?.kind !== 'mark') return cursor.accept(`and|with|none|${OPENING}`);
  return cursor.mark(',;.:()[]|-/=');
};

/** Whatever is read by another than these ends the heading that it was under. */
const UNDER_HEADINGS: readonly ItemReader[] = [readFiller, readHeading, readBatteries, readPackage];

/** Those that need a figure come before packages, whose names may be any words. */
const ITEMS: readonly ItemReader[] = [
  readFiller,
  readHeading,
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
];

function reportStray({ cursor, unknowns }: Draft): void {
  const from = cursor.at;
  const misspelt = cursor.token?.kind === 'word' && !cursor.peek(() => takeKnown(cursor));
  // A suggestion replaces the words, so the figure after a misspelt label stays out of them.
  unknowns.skipItem(
    () => misspelt && (cursor.token?.kind === 'number' || isMark(cursor.token, ':')),
  );
  const name = cursor.wordsFrom(from);
  const keep = (walker: MissileWalker) =>
    edited(walker, (draft) => addEquipment(draft, { name, note: '' }));
  unknowns.add(from, /\p{L}/u.test(name) && name.length <= LONGEST_NAME ? { keep } : {});
}

function readItems(draft: Draft): void {
  const { cursor, walker } = draft;
  while (!cursor.done) {
    const reader = ITEMS.find((read) => cursor.attempt(() => read(draft)));
    if (!reader) reportStray(draft);
    else if (!UNDER_HEADINGS.includes(reader)) draft.heading = 'other';
    const { reactors, batteries, packages, equipment, crew } = walker;
    if ([reactors, batteries, packages, equipment, crew].some(({ length }) => length > MOST_PARTS))
      return;
  }
}

function read(text: string): Reading<MissileWalker> {
  const { name, cursor: whole } = openBlock(text, opening);
  const letters = lettersIn(whole);
  const { cursor, prose } = splitProse(
    whole,
    (words) =>
      words.attempt(() => takePackage(words, letters, false) !== undefined) || takeKnown(words),
  );
  const bare = { layers: 0 };
  const draft: Draft = {
    ...startDraft(cursor, suggest),
    walker: missileWalkerSchema.parse({
      name: name ?? 'Missile walker',
      cloak: bare,
      shields: bare,
    }),

    given: new Map(),
    letters,
    heading: 'other',
  };
  readItems(draft);
  settle(draft);
  const { data: design, error } = missileWalkerSchema.safeParse(draft.walker);
  if (!design)
    throw new Refusal(`This missile walker is past a limit. ${error.issues[0]?.message}`);
  return { design, prose, ...remarksOf(draft), audit: (walker) => audit(draft.given, walker) };
}

export const missileWalkerReader: Reader<MissileWalker> = {
  noun: 'walker',
  find: (text) => findBlocks(text, opening),
  read,
};
