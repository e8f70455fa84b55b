import type * as z from 'zod/mini';
import { checked } from '@/core/notation/checked';
import { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import { isMark, startsLine } from '@/core/notation/tokens';
import { tidyName } from '@/core/schema';
import { ACCESSORIES, AMMO, WEAPONS } from '@/games/car-wars/design/catalogue';
import { HAND_AMMO } from '@/games/car-wars/design/hand-weapons';
import { TANKS } from '@/games/car-wars/design/options';
import { partSchemas } from '@/games/car-wars/design/schema';
import {
  CATEGORIES,
  MOUNT_TYPE_NAMES,
  MOUNT_TYPES,
  type Layer,
  type MountType,
} from '@/games/car-wars/design/terms';
import { fault, is, type Context, type Meaning, type Read } from './term';
import { ammoNames, rowNames, spelt, VOCABULARY } from './vocabulary';

// A player's own parts.

type Fields = Record<string, string | number | boolean>;

const FIELD_UNITS = phrases({
  'lbs|lb|pounds': 'weight',
  spaces: 'spaces',
  DP: 'dp',
  shots: 'shots',
  'power factors|PF': 'powerFactors',
});
const FIELD_LABELS = phrases({
  $: 'cost',
  'to hit': 'toHit',
  holds: 'capacity',
  load: 'load',
  'armour cost': 'armourCost',
  'armour weight': 'armourWeight',
  'cost factor': 'costFactor',
  'weight factor': 'weightFactor',
});
const FIELD_WORDS = phrases<Fields>({
  ...Object.fromEntries(CATEGORIES.map((category) => [category, { category }])),
  area: { effect: 'area' },
  burst: { effect: 'burst' },
  fireproof: { fireproof: true },
  'laser-reflective': { laserReflective: true },
});

function field(cursor: Cursor, labels: Lexicon<string>, words: Lexicon<Fields>) {
  if (cursor.accept('damage')) {
    const damage = cursor.quoted();
    return damage === undefined ? undefined : { damage };
  }
  const word = cursor.take(words);
  if (word) return word;
  const label = cursor.take(labels);
  const value = cursor.number();
  const key = label ?? cursor.take(FIELD_UNITS);
  return key && value !== undefined ? { [key]: value } : undefined;
}

/** The figures that the stat block writes for a player's own part, up to their closing bracket. */
export function readFields(
  cursor: Cursor,
  labels: Lexicon<string> = FIELD_LABELS,
  words: Lexicon<Fields> = FIELD_WORDS,
): Fields | undefined {
  const fields: Fields = {};
  while (!cursor.mark(')')) {
    cursor.skip(',:;');
    const next = field(cursor, labels, words);
    if (!next) return undefined;
    Object.assign(fields, next);
  }
  return fields;
}

type Maker = (fields: Fields) => Meaning;

/** What a kind of custom part means, once its figures have passed its schema. */
export function maker<Part>(
  schema: z.ZodMiniType<Part>,
  meaning: (part: Part) => Meaning,
  fixed?: Fields,
): Maker {
  return (fields) => {
    const part = checked(schema, { ...fields, ...fixed });
    return 'value' in part
      ? meaning(part.value)
      : fault(`This custom part was left out. ${part.problem}`);
  };
}

const { customWeapon, customAmmo, customPart, customPlant } = partSchemas;
const { customMount, customTank, customArmour } = partSchemas;

const mount = (type: MountType) =>
  maker(customMount, (part) => ({ kind: 'mount', type, part }), { type });

const armour = (layer: Layer) =>
  maker(customArmour, (type) => ({
    kind: 'setting',
    label: `${type.name} as the ${layer} armour`,
    apply: (_, hull) => void (hull.armour[`${layer}Type`] = type),
  }));

const CUSTOM_KINDS = phrases<Maker>({
  weapon: maker(customWeapon, (part) => ({ kind: 'weapon', part })),
  'ammo|ammunition': maker(customAmmo, (ammo) => ({ kind: 'load', ammo, options: [] })),
  gear: maker(customPart, (part) => ({ kind: 'gear', part })),
  'accessory|part': maker(customPart, (part) => ({ kind: 'accessory', part })),
  plant: maker(customPlant, (part) => ({ kind: 'plant', part })),
  'gas engine': maker(customPlant, (part) => ({ kind: 'plant', part }), { kind: 'gas' }),
  tank: maker(customTank, (part) => ({ kind: 'tank', part })),
  'metal armour': armour('metal'),
  'plastic armour': armour('plastic'),
  ...Object.fromEntries(MOUNT_TYPES.map((type) => [MOUNT_TYPE_NAMES[type], mount(type)])),
});

/** `"Name" (custom weapon, $500, 100 lbs, 2 spaces)`, as the stat block writes a player's own part. */
export function readCustom(
  cursor: Cursor,
  kinds: Lexicon<Maker> = CUSTOM_KINDS,
): Meaning | undefined {
  const name = cursor.quoted();
  if (name === undefined || !cursor.mark('(') || !cursor.accept('custom')) return undefined;
  const make = cursor.take(kinds);
  const fields = make && readFields(cursor);
  return fields && make({ name: tidyName(name), ...fields });
}

// The catalogue's parts, and what is said of them.

/** Only a weapon settles which row a name means, so this gives the name, squashed. */
const AMMO_NAMES = new Lexicon(
  [...new Set([...AMMO, ...HAND_AMMO].flatMap(ammoNames))].map((name) => [name, name] as const),
);

const FOR_AMMO = ACCESSORIES.filter(({ fits }) => fits.includes('ammo'));
const AMMO_OPTIONS = new Lexicon(rowNames(FOR_AMMO, ({ id }) => id));

function readAmmoOptions(cursor: Cursor): string[] {
  const ids: string[] = [];
  for (let id; ids.length < 9 && (id = cursor.take(AMMO_OPTIONS));) ids.push(id);
  return ids;
}

const SHOTS = 'shots|rounds|rds|shells';
const AMMO_NOUNS = `${SHOTS}|ammo|ammunition|fuel|warheads|loads|bullets|rockets|missiles|mines|spikes`;
const ROCKET_PARTS =
  'rocket launcher|rocket magazine|rocket pod|rocket EWP|rocket platform|missile launcher';

/** "HD ammo", "10 shots of laser-guided AP", "20/HD", "2 reloads". */
export function readLoad(cursor: Cursor): Meaning | undefined {
  const reloads = cursor.measure('reloads|extra shots|extra rounds|spare rockets|extra rockets');
  const counted = reloads ?? cursor.measure(SHOTS);
  const slashed = counted === undefined ? cursor.measure('/') : undefined;
  if (counted !== undefined) cursor.accept('of|each of');
  const options = readAmmoOptions(cursor);
  const custom = cursor.attempt(() => {
    const part = readCustom(cursor);
    return part?.kind === 'load' ? part.ammo : undefined;
  });
  const ammo = custom ?? cursor.take(AMMO_NAMES);
  if (ammo && !cursor.startsLine) options.push(...readAmmoOptions(cursor));
  const named = ammo !== undefined || options.length > 0;
  // In "AP rocket launcher" the rocket is not the ammunition.
  const noun = !cursor.sees(ROCKET_PARTS) && cursor.accept(AMMO_NOUNS);
  if (counted === undefined && ammo === undefined && !(noun && named)) return undefined;
  const shots = counted ?? slashed ?? cursor.bracketed(() => cursor.measure(SHOTS));
  return { kind: 'load', ammo, shots, options, spare: reloads !== undefined };
}

const TANK_KINDS = new Lexicon([
  ...TANKS.flatMap(({ id }) => spelt([id.replace('-tank', '')]).map((name) => [name, id] as const)),
  ['duel', 'duelling-tank'],
]);
const GALLONS = 'gallons|gal|gallons of gas|gallons of fuel';

/** "15-gallon racing tank", "HD 10-gal. gas tank", "10 gallons". */
function readTank(cursor: Cursor): Meaning | undefined {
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
function readSkill(cursor: Cursor, { inBrackets, last }: Context): Meaning[] | undefined {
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
  const counts = !cursor.endsWords && !cursor.sees('and|with|w|in|walker|gunner');
  if (counts && !named) return undefined;
  // An item "gunner +1" is a person as well as a skill.
  const ofPerson = named || inBrackets || is(last, 'with', 'colon', 'crew', 'skill');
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

/** The longest term at the cursor. Of two as long, the earlier reader's. */
export function longest(cursor: Cursor, context: Context, readers: Read[]): Meaning[] | undefined {
  const from = cursor.at;
  let best: { found: Meaning[]; to: number } | undefined;
  for (const read of readers) {
    cursor.at = from;
    const found = read(cursor, context);
    if (found && cursor.at > (best?.to ?? from)) best = { found: [found].flat(), to: cursor.at };
  }
  cursor.at = best?.to ?? from;
  return best?.found;
}

function readPart(cursor: Cursor, context: Context): Meaning[] | undefined {
  const { readers, names } = context.wording;
  const named = [() => cursor.take(names), () => cursor.take(VOCABULARY)];
  return longest(cursor, context, [...readers, ...named, readTank]);
}

/** Whether a part's name is next, so that the number just read was a count of it. */
export function seesPart(cursor: Cursor, context: Context): boolean {
  const [next] = cursor.peek(() => readPart(cursor, context)) ?? [];
  return is(next, 'weapon', 'mount', 'link', 'option', 'accessory', 'own', 'unknown');
}

/** "Fake MG", "fake 2-space EWP". */
const readFake: Read = (cursor) => {
  if (!cursor.accept('fake|dummy')) return undefined;
  cursor.measure('spaces');
  const [model, more] = cursor.take(VOCABULARY) ?? [];
  const named = model?.kind === 'mount' || (model?.kind === 'weapon' && model.part);
  return named && !more ? { ...model, fake: true } : undefined;
};

const WEAPON_INITIALS = new Map(WEAPONS.map(({ id, aliases }) => [aliases?.[0], id]));

/** In a link's brackets, "OD" and "PoD" can only be weapons. A lone "L" may still be a side. */
const readLinkedWeapon: Read = (cursor, { inLink }) => {
  const word = inLink ? cursor.wordsFrom(cursor.at++) : '';
  const part =
    word[1] && (WEAPON_INITIALS.get(word) ?? WEAPON_INITIALS.get(word.replace(/s$/, '')));
  return part ? { kind: 'weapon', part } : undefined;
};

const LABELS =
  'chassis|suspension|susp|sus|tyres|plant|power plant|PP|engine|frame|tank|gas tank|fuel tank';
const LONGEST_VALUE = 10;

/** "Chassis: heavy" and "chassis heavy" are read as "heavy chassis", and "Tires: 4 solid" as "4 solid tires". */
export function readLabelled(cursor: Cursor, context: Context): Meaning[] | undefined {
  const { text, tokens, at } = cursor;
  if (!context.opensItem || !cursor.accept(LABELS)) return undefined;
  const label = tokens.slice(at, cursor.at).map((token) => ({ ...token, gap: 'space' as const }));
  const bracket = cursor.mark('(');
  const marked = bracket || cursor.mark(':=|-') || cursor.afterTab;
  if (!marked) cursor.mark(',');
  const rest = tokens.slice(cursor.at, cursor.at + LONGEST_VALUE);
  const end = rest.findIndex((token, index) => index > 0 && startsLine(token));
  const line = new Cursor(text, end < 0 ? rest : rest.slice(0, end));
  // A value that is a whole name by itself needs no label.
  readPart(line, context);
  for (let length = line.tokens.length; length > 0 && length >= line.at; length--) {
    const swapped = new Cursor(text, [...rest.slice(0, length), ...label]);
    const found = readPart(swapped, context);
    const ends = length === line.tokens.length || isMark(rest[length], ',;.');
    if (!found || !swapped.done || !(marked || (ends && !cursor.startsLine))) continue;
    cursor.at += length;
    if (bracket) cursor.mark(')');
    return found;
  }
  return undefined;
}

export const PART_READERS: Read[] = [readSkill, readLinkedWeapon, readPart, readFake];
