import type { Cursor } from '@/core/notation/cursor';
import type { Reader } from '@/core/notation/reader';
import { isMark } from '@/core/notation/tokens';
import { Refusal } from '@/core/refusal';
import { opensItem, seesWithin } from '@/games/car-wars/notation/find';
import { nearestNames } from '@/games/car-wars/notation/parse/vocabulary';
import { vehicleReader } from '@/games/car-wars/notation/reader';
import { BANNED, PLANTS } from '../catalogue';
import { walkerRules } from '../game';
import { walkerSchema, type Walker } from '../schema';
import { readFrame, WALKER_WORDS } from './words';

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
  return tokens
    .slice(Math.max(0, at - REACH), at + 2 * REACH)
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
  ...WALKER_WORDS,
  rules: walkerRules,
  suggest: nearestNames([
    ...[...PLANTS, ...BANNED].map(({ name }) => name),
    'left leg',
    'right leg',
  ]),
  figures: { legDp: { label: 'Leg DP', ours: (walker) => walkerRules.derive(walker).frame.legDp } },
  opens,
  start,
});
