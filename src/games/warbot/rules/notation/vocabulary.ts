import type { Cursor } from '@/core/notation/cursor';
import { lexiconOf, phrases } from '@/core/notation/lexicon';
import type { Grammar } from '@/core/notation/statements';
import { suggester } from '@/core/notation/suggest';
import { ADD_ONS, CHASSIS, WEAPONS } from '../catalogue';
import { locationSchema, type Location } from '../locations';

// The smallest pieces of the notation. Each moves past what it reads, or stays put.

/** The add-ons written as a number and a stat, so that "+2 ARM" is two of them. */
const RAISED = phrases({
  'ACU|accuracy': 'acu',
  'AGI|agility': 'agi',
  'POW|power': 'pow',
  'ARM|armour': 'arm',
  'MOV|move|movement': 'move',
  'DAM|damage|wound': 'dam',
  'mounting point|mount': 'mounting-point',
});

export const CHASSIS_NAMES = lexiconOf(CHASSIS);
export const WEAPON_NAMES = lexiconOf(WEAPONS);
export const ADD_ON_NAMES = lexiconOf(ADD_ONS.filter(({ name }) => !name.startsWith('+')));

export const STAT_NAMES = phrases({
  'ACU|accuracy': 'ACU',
  'AGI|agility': 'AGI',
  'POW|power': 'POW',
  'ARM|armour': 'ARM',
  'MOV|move|movement': 'MOV',
});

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
const SEPARATORS = ',;.:|/-+=()[]';

export function passFiller({ cursor }: { cursor: Cursor }): boolean {
  return cursor.accept(FILLER) || cursor.mark(SEPARATORS);
}

export function skipInches(cursor: Cursor): void {
  if (!cursor.accept('inches|inch|in')) cursor.skip('"\'′’');
}

export function readLocation(cursor: Cursor): Location | undefined {
  return (
    cursor.take(BODY_PARTS) ??
    cursor.attempt(() => {
      if (!cursor.accept('mounting point|mount|MP')) return undefined;
      const location = locationSchema.safeParse(`mount-${cursor.number()}`).data;
      return cursor.sees(`${POINTS}|x`) ? undefined : location;
    })
  );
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

/** "+1 ARM", `+2" Move` or "ARM +1". */
export function readRaise(cursor: Cursor): { id: string; count: number } | undefined {
  return cursor.attempt(() => {
    const before = readPlus(cursor);
    const id = cursor.take(RAISED);
    const count = before ?? (id && !cursor.startsLine ? readPlus(cursor) : undefined);
    return id && count !== undefined ? { id, count } : undefined;
  });
}

/** Moves past a catalogue weapon or add-on, with any count before it. */
export function passPart(cursor: Cursor): boolean {
  return cursor.attempt(() => {
    if (readRaise(cursor)) return true;
    cursor.count();
    return Boolean(readRaise(cursor) ?? cursor.take(WEAPON_NAMES) ?? cursor.take(ADD_ON_NAMES));
  });
}

const KEYWORDS = `${POINTS}|total|cost|limit|warband|weapons|add-ons|upgrades|wounds|attacks|profile|custom|range|reach|shot|hit`;

export const GRAMMAR: Grammar = {
  knows(cursor) {
    if (passPart(cursor) || cursor.accept(TECHNOLOGIST)) return 'part';
    if (readLocation(cursor)) return 'place';
    // The rules' own builds say “…, add shield”. Anywhere else it makes a variant.
    if (cursor.follows(',') && cursor.accept('add')) return 'known';
    return (
      (cursor.take(CHASSIS_NAMES) ?? cursor.take(STAT_NAMES) ?? cursor.accept(KEYWORDS)) && 'known'
    );
  },
  suggest: suggester([...CHASSIS, ...WEAPONS, ...ADD_ONS].map(({ name }) => name)),
};
