import type * as z from 'zod/mini';
import type { Cursor } from '@/core/notation/cursor';
import { phrases, type Lexicon } from '@/core/notation/lexicon';
import { tidyName } from '@/core/schema';
import { partSchemas } from '@/games/car-wars/design/schema';
import {
  CATEGORIES,
  MOUNT_TYPE_NAMES,
  MOUNT_TYPES,
  type Layer,
  type MountType,
} from '@/games/car-wars/design/terms';
import { fault, type Meaning } from './term';

type Fields = Record<string, string | number | boolean>;

const UNITS = phrases({
  'lbs|lb|pounds': 'weight',
  spaces: 'spaces',
  DP: 'dp',
  shots: 'shots',
  'power factors|PF': 'powerFactors',
});
const LABELS = phrases({
  $: 'cost',
  'to hit': 'toHit',
  holds: 'capacity',
  load: 'load',
  'armour cost': 'armourCost',
  'armour weight': 'armourWeight',
  'cost factor': 'costFactor',
  'weight factor': 'weightFactor',
});
const WORDS = phrases<Fields>({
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
  const key = label ?? cursor.take(UNITS);
  return key && value !== undefined ? { [key]: value } : undefined;
}

/** The figures that the stat block writes for a player's own part, up to their closing bracket. */
export function readFields(
  cursor: Cursor,
  labels: Lexicon<string> = LABELS,
  words: Lexicon<Fields> = WORDS,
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
    const { data, error } = schema.safeParse({ ...fields, ...fixed });
    if (!error) return meaning(data);
    const { path, message, code } = error.issues[0] ?? {};
    const cause =
      code === 'unrecognized_keys'
        ? 'it has a figure that its kind does not take.'
        : `its ${String(path?.[0])} cannot be taken. ${message}`;
    return fault(`This custom part was left out: ${cause}`);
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

const KINDS = phrases<Maker>({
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
export function readCustom(cursor: Cursor, kinds: Lexicon<Maker> = KINDS): Meaning | undefined {
  const name = cursor.quoted();
  if (name === undefined || !cursor.mark('(') || !cursor.accept('custom')) return undefined;
  const make = cursor.take(kinds);
  const fields = make && readFields(cursor);
  return fields && make({ name: tidyName(name), ...fields });
}
