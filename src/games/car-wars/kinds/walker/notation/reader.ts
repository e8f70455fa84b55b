import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import type { Reader } from '@/core/notation/reader';
import { isMark } from '@/core/notation/tokens';
import { Refusal } from '@/core/refusal';
import { limits } from '@/games/car-wars/design/schema';
import { opensItem, seesWithin } from '@/games/car-wars/notation/find';
import { readPair } from '@/games/car-wars/notation/parse/read-armour';
import { labelledFigure, readRoom, setting } from '@/games/car-wars/notation/parse/read-statements';
import { fault, remark, type Context, type Meaning } from '@/games/car-wars/notation/parse/term';
import {
  crossed,
  namesIn,
  nearestNames,
  rowNames,
} from '@/games/car-wars/notation/parse/vocabulary';
import { vehicleReader } from '@/games/car-wars/notation/reader';
import { BANNED, PLANTS } from '../catalogue';
import type { WalkerFigures } from '../derive';
import { walkerRules } from '../game';
import { LEGS, walkerSchema, type Walker } from '../schema';

const FRAME_WORDS = phrases({
  'small|sm': 'small',
  'standard|std|regular|reg': 'standard',
  'large|lg|lrg': 'large',
});

/** "Small walker", "Walker (large)", "Frame: standard", "medium walker". */
function readFrame(cursor: Cursor): Meaning | undefined {
  const afterWalker = cursor.token?.text === 'walker';
  const labelled = cursor.attempt(() => {
    const label = cursor.accept(
      'walker frame|walker size|walker type|frame size|frame|body|chassis|type|size|walker',
    );
    return label && (cursor.mark(':=|-(,') || cursor.afterTab) && !cursor.startsLine;
  });
  const bracket = labelled && cursor.follows('(');
  const medium = cursor.accept('medium|med|mid-sized');
  const id = medium ? 'standard' : cursor.take(FRAME_WORDS);
  cursor.attempt(() => (cursor.mark('-'), cursor.accept('size|sized')));
  if (cursor.token?.text === 'walkers') return undefined;
  // In "Scout Walker: Large walker" the first is part of the name.
  if (afterWalker && cursor.sees('walker')) return undefined;
  const noun = cursor.accept(
    'walker|walker frame|walker body|walker chassis|frame|frame walker|framed walker|(regular) walker|(standard) walker',
  );
  const ends = cursor.endsWords || cursor.sees('with|w');
  if (!id || !(noun || (labelled && ends))) return undefined;
  if (bracket) cursor.mark(')');
  return { kind: 'body', id, note: medium ? 'A medium walker is the standard frame.' : undefined };
}

/** "Legs: L35, R35", where L and R are not the sides. */
function readLegs(cursor: Cursor, { inArmour, opensItem }: Context): Meaning[] | undefined {
  if (!(inArmour || opensItem) || !cursor.accept('legs|leg armour')) return undefined;
  cursor.skip(':-');
  const both = () => readPair(cursor, { 'left|l': 'leftLeg', 'right|r': 'rightLeg' });
  return cursor.bracketed(both) ?? both();
}

function readLegDp(cursor: Cursor): Meaning | undefined {
  const value = cursor.accept('leg DP') ? cursor.after(':=|-', () => cursor.number()) : undefined;
  return value === undefined ? undefined : labelledFigure('legDp', value);
}

function readGearAllowance(cursor: Cursor): Meaning | undefined {
  if (!cursor.accept('gear allowance')) return undefined;
  const gearAllowance = readRoom(cursor)?.weight;
  return limits.weight.safeParse(gearAllowance).success
    ? setting(`Gear allowance ${gearAllowance} lb`, { gearAllowance })
    : fault('The gear allowance must be from 0 to 99,999 lb, in whole pounds.');
}

const PLANT_NOUNS = {
  electric: 'truck power plant|truck|electric truck plant|truck electric plant',
  gas: 'gas truck engine|gas engine|truck gas engine|gas truck power plant|gas truck|gas power plant|gasoline truck engine|petrol truck engine',
};
/** "Large power plant" is a car's name for one, and "truck engine" does not say which fuel. */
const LOOSE_NOUNS = { electric: 'power plant', gas: 'engine|truck engine' };

const plantNames = PLANTS.flatMap(({ id, name, kind }) => {
  const size = id.replace(/-.*/, '');
  const plant: Meaning = { kind: 'plant', part: id };
  return namesIn({
    [crossed(size, PLANT_NOUNS[kind])]: plant,
    [crossed(size, LOOSE_NOUNS[kind])]: { ...plant, note: `The plant is a ${name.toLowerCase()}.` },
  });
});

const banned = (part: string): Meaning => ({ kind: 'accessory', part });

const NAMES = new Lexicon([
  ...plantNames,
  ...namesIn({
    'walker|standard chassis': { kind: 'filler' },
    'truck power plant': { kind: 'plant' },
    'off-road suspension|OR suspension': remark('Off-road suspension comes free with a walker.'),
    'heavy suspension|improved suspension|racing suspension': banned('suspension-upgrade'),
    'heavy chassis|extra-heavy chassis': banned('chassis-modification'),
    streamlined: banned('streamlining'),
    sloped: banned('sloped-armour'),
    'solid tyres|PR tyres|heavy-duty tyres|standard tyres|puncture-resistant tyres':
      banned('tyres'),
  }),
  // These two are shared words, which may mean something else as well.
  ...rowNames(BANNED, ({ id }) => [banned(id)]).filter(([name]) => !/^(od|pintle.*)$/.test(name)),
]);

const LEG_NAMES = phrases({
  'left leg|ll|l leg|leg l|leg (l)|leg (left)|lt leg': ['leftLeg'],
  'right leg|rl|r leg|leg r|leg (r)|leg (right)|rt leg': ['rightLeg'],
  'legs|leg|both legs|each leg|per leg|either leg|left and right legs|l/r legs|left/right legs':
    LEGS.map(({ id }) => id),
});

/** How many tokens round a frame are searched for the rest of its block. */
const REACH = 40;
const PLANT = 'truck|power plant|plant|engine';

function opens(cursor: Cursor): boolean {
  const { at, tokens } = cursor;
  const first = opensItem(cursor);
  if (!cursor.attempt(() => readFrame(cursor))) {
    // A block with no frame, or one that the rules lack, is found so that it can be refused.
    if (!first || (cursor.accept('light|heavy|huge|tiny|giant|super'), !cursor.accept('walker')))
      return false;
    return cursor.mark(',;') && seesWithin(cursor, 'truck', 3);
  }
  const named = tokens.slice(at, cursor.at).some(({ text }) => text === 'walker');
  if (first && named && cursor.endsWords && !isMark(cursor.token, ':?!')) return true;
  if (!first) return named && seesWithin(cursor, PLANT, 8);
  if (named) return seesWithin(cursor, `${PLANT}|driver`, REACH);
  // "Frame: small" is a walker's only if there is a truck plant or leg armour near it.
  // A sentence that only names a frame again cannot borrow them from the block before.
  const alone = isMark(cursor.token, '.!') && at === cursor.at - 2;
  return tokens
    .slice(alone ? at : Math.max(0, at - REACH), at + 2 * REACH)
    .some(({ text }) => /^(truck|legs?)$/.test(text));
}

function start(frame: string | undefined): Walker {
  if (frame)
    return walkerSchema.parse({ name: 'Imported walker', frame, plant: walkerRules.blank.plant });
  throw new Refusal(
    'This walker has no frame. Begin with “Small walker”, “Standard walker” or “Large walker”.',
  );
}

export const walkerReader: Reader<Walker> = vehicleReader({
  readers: [readFrame, readLegs, readLegDp, readGearAllowance],
  names: NAMES,
  locations: LEG_NAMES,
  rules: walkerRules,
  suggest: nearestNames([...PLANTS, ...BANNED], ['left leg', 'right leg']),
  figures: { legDp: { label: 'Leg DP', meanings: (_, { frame }: WalkerFigures) => [frame.legDp] } },
  opens,
  start,
});
