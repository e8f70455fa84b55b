import type { Cursor } from '@/core/notation/cursor';
import { lexiconOf, phrases } from '@/core/notation/lexicon';
import type { Vocabulary } from '@/core/notation/lists';
import { suggester } from '@/core/notation/suggest';
import { ADD_ONS, CHASSIS, WEAPONS, type WeaponRow } from '../catalogue';
import { locationSchema, type Location } from '../locations';

// The smallest pieces of the notation. Each moves past what it reads, or stays put.

export const CHASSIS_NAMES = lexiconOf(CHASSIS);
const PART_NAMES = lexiconOf([...WEAPONS, ...ADD_ONS.filter(({ name }) => !name.startsWith('+'))]);

export const STAT_NAMES = phrases({
  'ACU|accuracy': 'ACU',
  'AGI|agility': 'AGI',
  'POW|power': 'POW',
  'ARM|armour': 'ARM',
  'MOV|move|movement': 'MOV',
});

/** With the stats, these are add-ons that are written with a number: "+2 ARM" is two of them. */
const RAISED = phrases({ 'DAM|damage|wound': 'dam', 'mounting point|mount': 'mounting-point' });

const BODY_PARTS = phrases({
  head: 'head',
  'body|vitals|torso': 'body',
  'right arm|arm (right)|r arm|right hand': 'right-arm',
  'left arm|arm (left)|l arm|left hand': 'left-arm',
  'legs|leg': 'legs',
});

export const POINTS = 'points|pts|pt';
export const TECHNOLOGIST = 'technologist|technician';
/** Headings and joining words, which buy nothing. */
export const FILLER =
  'and|with|w/|a|an|the|plus|add|armed with|equipped with|chassis|weapons|ranged weapons|ranged|close combat weapons|close combat|melee|add-ons|upgrades|extras|equipment|profile|stats|wounds|bots|warbots|each|none';

export function passFiller({ cursor }: { cursor: Cursor }): boolean {
  return cursor.accept(FILLER) || cursor.mark(',;.:|/-+=()[]');
}

export function skipInches(cursor: Cursor): void {
  if (!cursor.accept('inches|inch|in')) cursor.skip('"\'′’');
}

function readMountingPoint(cursor: Cursor): Location | undefined {
  if (!cursor.accept('mounting point|mount|MP')) return undefined;
  const location = locationSchema.safeParse(`mount-${cursor.number()}`).data;
  return cursor.sees(`${POINTS}|x`) ? undefined : location;
}

export function readLocation(cursor: Cursor): Location | undefined {
  return cursor.take(BODY_PARTS) ?? cursor.attempt(readMountingPoint);
}

/** "32 points", "32pts", "Points: 32", "Total 32". */
export function readPoints(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    const labelled = cursor.accept(`total points|total cost|total|cost|${POINTS}`);
    if (labelled) cursor.skip(':=-|');
    const points = cursor.number();
    return cursor.accept(POINTS) || labelled ? points : undefined;
  });
}

function readPlus(cursor: Cursor): number | undefined {
  const signed = cursor.token?.text.startsWith('+') || cursor.sees('plus');
  const count = signed ? cursor.number() : undefined;
  if (count !== undefined) skipInches(cursor);
  return count;
}

/** So many of a catalogue's weapon, or of an add-on by its id. */
interface Part {
  weapon?: WeaponRow;
  addOn?: string;
  count: number;
}

/** "+1 ARM", `+2" Move` or "ARM +1". */
function readRaise(cursor: Cursor, times: number): Part | undefined {
  return cursor.attempt(() => {
    const before = readPlus(cursor);
    const stat = cursor.take(STAT_NAMES);
    const addOn = stat ? ADD_ONS.find(({ raises }) => raises === stat)?.id : cursor.take(RAISED);
    const count = before ?? (addOn && !cursor.startsLine ? readPlus(cursor) : undefined);
    return addOn && count !== undefined ? { addOn, count: times * count } : undefined;
  });
}

/** A weapon or add-on, with any count before it. */
export function takePart(cursor: Cursor): Part | undefined {
  const counted = () => {
    const count = cursor.count() ?? 1;
    const raise = readRaise(cursor, count);
    const row = raise ? undefined : cursor.take(PART_NAMES);
    return raise ?? (row && ('kind' in row ? { weapon: row, count } : { addOn: row.id, count }));
  };
  return readRaise(cursor, 1) ?? cursor.attempt(counted);
}

const KEYWORDS = `${POINTS}|total|cost|limit|warband|weapons|add-ons|upgrades|wounds|attacks|profile|custom|range|reach|shot|hit`;

export const VOCABULARY: Vocabulary = {
  knows(cursor) {
    if (takePart(cursor) || cursor.accept(TECHNOLOGIST)) return 'part';
    if (readLocation(cursor)) return 'place';
    // The rules' own builds say “…, add shield”. Anywhere else it makes a variant.
    if (cursor.follows(',') && cursor.accept('add')) return 'known';
    return (
      (cursor.take(CHASSIS_NAMES) ?? cursor.take(STAT_NAMES) ?? cursor.accept(KEYWORDS)) && 'known'
    );
  },
  suggest: suggester([...CHASSIS, ...WEAPONS, ...ADD_ONS].map(({ name }) => name)),
};
