import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import { isMark } from '@/core/notation/tokens';
import { ARMOUR_TYPES, armourRow, optionRow } from '@/games/car-wars/design/catalogue';
import { otherNames } from '@/games/car-wars/design/names';
import { TANKS } from '@/games/car-wars/design/options';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import { readCustom } from './read-custom';
import { spelt } from './spellings';
import { is, isJoint, type Context, type Meaning } from './term';
import { AMMO_NAMES, AMMO_OPTIONS } from './vocabulary';

export const POINTS = 'points|pts|pt';

/** Each word, as the words of the catalogue's ids that it stands for. */
const TYPE_WORDS = phrases({
  'plastic|ablative': 'plastic',
  'metal|steel': 'metal',
  'laser-reflective|reflective|LR|laser-proof': 'laser reflective',
  'fireproof|FP|fireproofed': 'fireproof',
  'radarproof|RP': 'radarproof',
  'LRFP|FPLR|LR/FP|FP/LR|RFP': 'laser reflective fireproof',
  'RPFP|RP/FP': 'radarproof fireproof',
});

const keyOf = (words: string[]) =>
  [...new Set(words)]
    .filter((word) => word !== 'plastic')
    .sort()
    .join();

const BY_WORDS = new Map(ARMOUR_TYPES.map((row) => [keyOf(row.id.split('-')), row]));

/** One type, with its words in any order: "LR fireproof plastic". */
export function armourType(cursor: Cursor): ArmourRow | undefined {
  return cursor.attempt(() => {
    const words: string[] = [];
    while (words.length < 9 && !/plastic|metal/.test(words.at(-1) ?? '')) {
      const next = cursor.take(TYPE_WORDS);
      if (!next) break;
      words.push(...next.split(' '));
    }
    return words[0] ? BY_WORDS.get(keyOf(words)) : undefined;
  });
}

/** The layers of a heading, in the order of its figures: "FP", "metal/plastic", "M/P". */
export function layerTypes(cursor: Cursor): ArmourRow[] {
  const composite = [armourRow('metal'), armourRow('plastic')];
  const said = cursor.accept('composite');
  if (cursor.accept('M/P|M/P composite')) return composite;
  const first = armourType(cursor);
  if (!first) return said ? composite : [];
  const second = cursor.attempt(() => (cursor.accept('/|and|over|+|-'), armourType(cursor)));
  cursor.accept('composite');
  return second ? [first, second] : [first];
}

// Each of these reads one kind of term that is built round a number.

const PLATING = phrases({
  'CA|C/A|component armour|comp armour|component armoured|component|plastic component armour': true,
  [['armour|armoured|EWP armour', ...otherNames(optionRow('ewp-armour'))].join('|')]: false,
});

/** "1/4-pt Composite Metal/FP CA". */
export function readComposite(cursor: Cursor): Meaning | undefined {
  const over = cursor.measure('/');
  const points = over === undefined ? undefined : cursor.measure(POINTS);
  if (over === undefined || points === undefined) return undefined;
  const [outer = armourRow('metal'), inner = armourRow('plastic')] = layerTypes(cursor);
  const component = cursor.take(PLATING);
  if (component === undefined) return undefined;
  if (outer.layer !== 'metal' || inner.layer !== 'plastic')
    return { kind: 'fault', message: 'Composite armour is metal over plastic, in that order.' };
  if (points === 0) return { kind: 'plating', component, points: over, type: outer.id };
  const metal = over ? { type: outer.id, points: over } : undefined;
  return { kind: 'plating', component, points, type: inner.id, metal };
}

/** "10-pt FP CA", "ten points of armour", "component armour (10 points)". */
export function readPlating(cursor: Cursor, { opensItem }: Context): Meaning | undefined {
  // "2 point-defense grenades" is a count.
  if (cursor.peek(() => cursor.measure('point defence'))) return undefined;
  let points = cursor.measure(POINTS);
  const bare = points === undefined ? cursor.number() : undefined;
  if (points !== undefined) cursor.accept('of|extra|of extra|standard|normal');
  let type = armourType(cursor)?.id;
  const component = cursor.take(PLATING);
  if (component === undefined) {
    return points === undefined ? undefined : { kind: 'plating', points, type, component: false };
  }
  const wordFollows = (others: string) => cursor.token?.kind === 'word' && !cursor.sees(others);
  // In "2 armoured EWPs" and "3 armour-piercing rockets" the number is a count.
  if (cursor.peek(() => (cursor.mark('-'), cursor.sees('piercing')))) return undefined;
  if (bare !== undefined && !component && wordFollows('each|and')) return undefined;
  points ??= bare;
  // "Armour: 30 points" is the vehicle's.
  if (opensItem && !component && isMark(cursor.token, ':')) return undefined;
  const details = (inBrackets: boolean) => {
    const unsaid = points === undefined && !cursor.startsLine;
    const measured = unsaid ? cursor.measure(POINTS) : undefined;
    const stated = measured ?? (unsaid ? cursor.number() : undefined);
    const sure = inBrackets || measured !== undefined;
    const material = sure && !type ? armourType(cursor)?.id : undefined;
    const found = stated !== undefined || material;
    return found && (sure || cursor.startsLine || !wordFollows('on|around|each|for'))
      ? { stated, material }
      : undefined;
  };
  const after =
    cursor.bracketed(() => details(true)) ??
    cursor.attempt(() => (cursor.mark(':'), details(false)));
  points ??= after?.stated;
  type ??= after?.material;
  return { kind: 'plating', points, type, component };
}

function ammoOptions(cursor: Cursor): string[] {
  const ids: string[] = [];
  for (let id; ids.length < 9 && (id = cursor.take(AMMO_OPTIONS));) ids.push(id);
  return ids;
}

const SHOTS = 'shots|rounds|rds|shells';
const AMMO_NOUNS = `${SHOTS}|ammo|ammunition|fuel|warheads|loads|bullets|rockets|missiles|mines|spikes`;

/** "HD ammo", "10 shots of laser-guided AP", "20/HD", "2 reloads". */
export function readLoad(cursor: Cursor): Meaning | undefined {
  const reloads = cursor.measure('reloads|extra shots|extra rounds|spare rockets|extra rockets');
  const counted = reloads ?? cursor.measure(SHOTS);
  const slashed = counted === undefined ? cursor.measure('/') : undefined;
  if (counted !== undefined) cursor.accept('of|each of');
  const options = ammoOptions(cursor);
  const custom = cursor.attempt(() => {
    const part = readCustom(cursor);
    return part?.kind === 'load' ? part.ammo : undefined;
  });
  const ammo = custom ?? cursor.take(AMMO_NAMES);
  if (ammo && !cursor.startsLine) options.push(...ammoOptions(cursor));
  const named = ammo !== undefined || options.length > 0;
  // In "AP rocket launcher" the rocket is not the ammunition.
  const partFollows = cursor.sees(
    'rocket launcher|rocket magazine|rocket pod|rocket EWP|rocket platform|missile launcher',
  );
  const noun = !partFollows && cursor.accept(AMMO_NOUNS);
  if (counted === undefined && ammo === undefined && !(noun && named)) return undefined;
  const shots = counted ?? slashed ?? cursor.bracketed(() => cursor.measure(SHOTS));
  return { kind: 'load', ammo, shots, options, spare: reloads !== undefined };
}

const TANK_KINDS = new Lexicon(
  TANKS.flatMap(({ id }) =>
    spelt([id.replace('-tank', ''), ...(id.startsWith('duel') ? ['duel'] : [])]).map(
      (name) => [name, id] as const,
    ),
  ),
);
const GALLONS = 'gallons|gal|gallons of gas|gallons of fuel';

/** "15-gallon racing tank", "HD 10-gal. gas tank", "10 gallons". */
export function readTank(cursor: Cursor): Meaning | undefined {
  const before = cursor.measure(GALLONS);
  const part = cursor.take(TANK_KINDS);
  const gallons = before ?? cursor.measure(GALLONS);
  const noun = cursor.accept('tank|gas tank|fuel tank');
  return noun || gallons !== undefined ? { kind: 'tank', part, gallons } : undefined;
}

const SKILLS = phrases({
  'walker|driver|driving|cyclist|trucker': 'driving',
  'gunner|gunnery': 'gunner',
});
const PEOPLE = phrases({ 'driver|cyclist': 'driver', gunner: 'gunner' });

/** "Walker skill 2", "Gunner +1", "no Walker skill", and in brackets "Gunner 1" or "Gunner-1". */
export function readSkill(cursor: Cursor, { inBrackets, last }: Context): Meaning[] | undefined {
  const none = cursor.accept('no');
  const role = cursor.peek(() => cursor.take(PEOPLE));
  const skill = cursor.take(SKILLS);
  const named = cursor.accept('skill|skill level|level');
  if (!skill || (!named && (none || cursor.startsLine))) return undefined;
  if (none) return skill === 'driving' ? [{ kind: 'skill', skill, level: null }] : undefined;
  const marked = cursor.mark(named ? ':-' : '-') && cursor.token?.gap === 'none';
  const signed = /^[+-]\d/.test(cursor.token?.text ?? '');
  const level = cursor.number();
  if (level === undefined || !(named || marked || signed || inBrackets)) return undefined;
  const counts =
    cursor.token?.kind === 'word' &&
    !cursor.startsLine &&
    !cursor.sees('and|with|w|in|walker|gunner');
  if (counts && !named) return undefined;
  // An item "gunner +1" is a person as well as a skill.
  const ofPerson =
    named || inBrackets || isJoint(last, 'with', 'colon') || is(last, 'crew', 'skill');
  const person: Meaning[] = role && !ofPerson ? [{ kind: 'crew', role }] : [];
  return [...person, { kind: 'skill', skill, level }];
}

/** "+2 MGs" adds them, and "-2 MGs" at the start of a line is a bullet. */
function signedCount(cursor: Cursor): number | undefined {
  const { token, startsLine } = cursor;
  const value = token?.kind === 'number' ? cursor.number() : undefined;
  if (value === undefined || cursor.token?.kind !== 'word') return undefined;
  cursor.accept('x');
  return startsLine ? Math.abs(value) : value;
}

/** "2-space", "#2", "x2", "two". */
export function readQuantity(cursor: Cursor): Meaning | undefined {
  const readers = {
    size: () => cursor.measure('spaces|sp|spc') ?? cursor.labelled('size'),
    tag: () => (isMark(cursor.token, '#') ? cursor.labelled('#') : undefined),
    times: () => cursor.times(),
    count: () =>
      cursor.sees('a single-weapon') ? undefined : (cursor.count() ?? signedCount(cursor)),
  };
  for (const [kind, read] of Object.entries(readers)) {
    const value = read();
    if (value !== undefined) return { kind: kind as keyof typeof readers, value };
  }
  return undefined;
}
