import { Lexicon, shortener } from '@/core/notation/lexicon';
import { squashed } from '@/core/notation/spelling';
import { suggester } from '@/core/notation/suggest';
import { ACCESSORIES, AMMO, HAND_GEAR, WEAPONS } from '@/games/car-wars/design/catalogue';
import { HAND_OPTIONS } from '@/games/car-wars/design/hand-weapons';
import { otherNames } from '@/games/car-wars/design/names';
import { TANKS } from '@/games/car-wars/design/options';
import type { AccessoryRow, Row } from '@/games/car-wars/design/rows';
import {
  FACINGS,
  MOUNT_TYPE_NAMES,
  type MountType,
  type Position,
  type Role,
} from '@/games/car-wars/design/terms';
import { isBeam } from '../write-parts';
import type { Connective, Meaning } from './term';

/** Some names, each in every way that players shorten its words. */
export const spelt: (names: readonly string[]) => string[] = shortener({
  'heavy-duty': 'HD',
  'extra-heavy': 'x-heavy|ex-heavy|ext heavy|XH|EH',
  heavy: 'hvy',
  light: 'lt|lgt',
  medium: 'med',
  small: 'sm|sml',
  large: 'lg|lrg|lge',
  regular: 'reg|standard',
  standard: 'std|stnd',
  improved: 'imp|impr',
  'hi-res': 'high-res|hi-rez|high-resolution|hi-resolution',
  infrared: 'IR',
  'machine gun': 'MG',
  flamethrower: 'FT|flamer',
  smokescreen: 'SS',
  'oil jet': 'OJ',
  'paint spray': 'PS|paint sprayer',
  recoilless: 'recoiless',
  extinguisher: 'ext',
  targeting: 'targetting|targ|target',
  computer: 'comp',
  magazine: 'mag',
  rocket: 'rkt',
  fuse: 'fuze|fused',
  'power plant': 'plant|PP',
});

/** Every name that some rows go by. */
export function rowNames<Of extends Row, Value>(
  rows: readonly Of[],
  meaning: (row: Of) => Value,
): (readonly [string, Value])[] {
  return rows.flatMap((row) => {
    const { id, name, aliases = [] } = row;
    // "Pulse laser" is an option and then a weapon, so such an option goes by its id alone.
    const names = [...(isBeam(row) ? [] : [name]), ...aliases, id.replaceAll('-', ' ')];
    return spelt([...names, ...otherNames(row)]).map((each) => [each, meaning(row)] as const);
  });
}

const joint = (kind: Connective): Meaning => ({ kind });
const place = (place: Position): Meaning => ({ kind: 'place', place });
const mount = (type: MountType): Meaning => ({ kind: 'mount', type });
const weapon = (part: string): Meaning => ({ kind: 'weapon', part });
const option = (id: string): Meaning => ({ kind: 'option', id });
const crew = (role?: Role, another?: boolean): Meaning => ({ kind: 'crew', role, another });
const BOTH_SIDES = [place('left'), place('right')];

/** The words of a stat block that are not catalogue names. They come first where both fit. */
const KEYWORDS: Record<string, Meaning | Meaning[]> = {
  'with|w/|w|has|loaded with|loaded w/|armed with|equipped with|fitted with|holding|containing|housing|carrying|firing|wearing|mounting|using|including':
    joint('with'),
  'in|on|inside|at|into|within|up|out|out of': joint('in'),
  'to|for|around|round|between|linking|joining|connecting|connects|connected to|protecting|protects|covering|over|from|by|tuned to|slaved to|tied to|hooked to|triggering':
    joint('to'),
  'and|plus|+|/|as well as': joint('and'),
  of: joint('of'),
  'each|ea|apiece|per|each one': joint('each'),
  both: joint('both'),
  all: joint('all'),
  have: [joint('each'), joint('with')],
  'one with|one w/|one of them with': [joint('one'), joint('with')],
  'no|not|without|w/o|instead of|rather than|none|nil|n/a': joint('no'),
  'a|an|another': { kind: 'filler', article: 'a' },
  'the|his|her|their|its|said': { kind: 'filler', article: 'the' },
  'only|mounted|mount|located|loaded|fully loaded|together|also|fully|full|full load|load|electric|facing|total|corner|on the pair|on the set|on the group|for the pair|installed':
    { kind: 'filler' },
  'unarmed|no weapons|no weaponry|no accessories': { kind: 'heading' },
  'no cargo|no cargo space|no cargo capacity': { kind: 'heading' },
  single: { kind: 'count', value: 1 },
  'twin|dual|paired|a couple of': { kind: 'count', value: 2 },
  triple: { kind: 'count', value: 3 },
  quad: { kind: 'count', value: 4 },

  'front|nose|f|forward|fwd|fore|frt|fr': place('front'),
  'back|tail|b|rear|aft|backward|bk': place('back'),
  'left|left side|port': place('left'),
  'right|r|rt|right side|starboard': place('right'),
  'top|t|roof': place('top'),
  'underbody|u|under|underneath|underside|bottom|belly': place('underbody'),
  BL: place('back-left'),
  BR: place('back-right'),
  'sides|both sides': BOTH_SIDES,
  'each side|per side|either side|a side': [joint('each'), ...BOTH_SIDES],
  'back corners|rear corners': [place('back-left'), place('back-right')],
  'each back corner|each rear corner': [joint('each'), place('back-left'), place('back-right')],
  'facing back|facing rear|facing backward|rear-facing|back-facing|backward-facing|firing back|firing rear|firing backward|rear-firing|pointing back':
    { kind: 'facing', facing: 'back' },
  'facing front|facing forward|front-facing|forward-facing|firing front|firing forward|forward-firing|front-firing|pointing forward':
    { kind: 'facing', facing: 'front' },

  l: { ...place('left'), ifPlaced: weapon('laser') },
  SC: { ...option('superconductors'), ifPlaced: weapon('sonic-cannon') },
  OD: { kind: 'accessory', part: 'overdrive', ifPlaced: weapon('oil-discharger') },
  shotgun: { kind: 'gear', part: 'shotgun', ifPlaced: weapon('vehicular-shotgun') },
  LR: { kind: 'gear', part: 'laser-rifle', ifPlaced: { kind: 'unknown' } },
  lbs: { kind: 'unknown' },
  'PC/SC|PCSC|SC/PC': [option('platinum-catalysts'), option('superconductors')],

  'turret|turreted|tur': mount('turret'),
  'pop-up turret|turret (pop-up)': mount('pop-up-turret'),
  'pop-up universal turret|pop-up uni turret': [option('universal'), mount('pop-up-turret')],
  'fake turret': { kind: 'mount', type: 'turret', fake: true },
  cupola: mount('cupola'),
  'pop-up cupola': mount('pop-up-cupola'),
  'sponson|sponson turret|side sponson': mount('sponson'),
  'EWP|external weapon pod|external weapons pod|weapon pod|weapons pod|pod': mount('ewp'),
  'rocket EWP|REWP|rocket pod|rocket external weapon pod': mount('rocket-ewp'),
  'rocket platform|RP|platform': mount('rocket-platform'),
  'pintle mount|pintle|pintle-mounted': mount('pintle-mount'),

  'driver|drvr|pilot|cyclist|rider|biker': crew('driver'),
  'gunner|gnr': crew('gunner'),
  'passenger|pass': crew('passenger'),
  'another driver|second driver|co-driver|co-pilot': crew('driver', true),
  'crew|whole crew|crew compartment|crewmembers|crew member|crewman|crewmen|everyone': crew(),
  'plant|power plant|engine|eng|PP|motor': { kind: 'plant' },
  'weapon|gun': { kind: 'weapon' },
  rocket: { kind: 'weapon', only: 'rocket' },
  discharger: { kind: 'weapon', only: 'discharger' },
  'dropped weapon': { kind: 'weapon', only: 'dropped' },

  'link|weapon link|weapons link|extra link|additional link': { kind: 'link' },
  'smart link': { kind: 'link', smart: true },
  linked: { kind: 'link', adjective: true },
  'smart linked': { kind: 'link', smart: true, adjective: true },

  'no ammo|no ammunition|without ammo|w/o ammo|unloaded': { kind: 'flag', flag: 'unloaded' },
  unmanned: { kind: 'flag', flag: 'unmanned' },
  'housed with plant|housed with the plant|housed with power plant': {
    kind: 'flag',
    flag: 'housed',
  },
  'unused|empty|unlinked': { kind: 'flag', flag: 'unused' },
  'room for|space for|seats for|seating for|optional': { kind: 'flag', flag: 'optional' },
  'no driver|no crew': { kind: 'crewSize', value: 0 },
};

/** Each of some words before each of others: 'a|b' and 'c|d' give 'a c|a d|b c|b d'. */
export function crossed(firsts: string, seconds: string): string {
  return firsts.replace(/[^|]+/g, (first) => seconds.replace(/^|(?<=\|)/g, `${first} `));
}

export type Name = readonly [names: string | string[], meanings: Meaning[]];

/** Names from a table of phrases, each in all its spellings: `{ 'heavy chassis|HC': … }`. */
export function namesIn(table: Record<string, Meaning | Meaning[]>): Name[] {
  return Object.entries(table).map(([names, meant]) => [spelt(names.split('|')), [meant].flat()]);
}

const HOSTS = /crew|weapon|laser|ammo|mount|plant|engine|tank/;

/** An accessory stands by itself, and an option is fitted to some other part. */
export function equipmentNames(rows: readonly AccessoryRow[]): Name[] {
  return rowNames(rows, ({ id, fits }) => [
    HOSTS.test(fits.join()) ? option(id) : { kind: 'accessory', part: id },
  ]);
}

const LASERS = rowNames(WEAPONS, ({ id }) => id).filter(([name]) => name.endsWith(' laser'));

/** "Heavy pulse laser": the kind of beam comes inside the name. */
const BEAMS = rowNames(ACCESSORIES.filter(isBeam), ({ id }) => id).flatMap(([beam, id]) =>
  LASERS.map(([name, part]): Name => [
    name.replace(/laser$/, `${beam} laser`),
    [option(id), weapon(part)],
  ]),
);

const READ_ELSEWHERE = /^(smart-)?link$|armour$|^fuel$/;
const NAMED_ACCESSORIES = ACCESSORIES.filter(
  (row) => !READ_ELSEWHERE.test(row.id) && !TANKS.includes(row),
);
/** A grenade is read as ammunition, as only its neighbours show whether it is thrown. */
const GEAR = HAND_GEAR.filter(({ category }) => category !== 'grenade');

const NAMES: Name[] = [
  ...namesIn(KEYWORDS),
  ...rowNames(WEAPONS, ({ id }) => [weapon(id)]),
  ...BEAMS,
  ...equipmentNames(NAMED_ACCESSORIES),
  ...rowNames(HAND_OPTIONS, ({ id }) => [option(id)]),
  ...rowNames(GEAR, ({ id }): Meaning[] => [{ kind: 'gear', part: id }]),
];

/** Every fixed word and catalogue name that all vehicles share, with what it means. */
export const VOCABULARY: Lexicon<Meaning[]> = new Lexicon(NAMES);

/** Names that end in "s" without being plurals: "SS", "VS". */
export const SINGULARS: ReadonlySet<string> = new Set(
  NAMES.flatMap(([names]) => names).map(squashed),
);

/** What a weapon's usual load is called. */
export const USUAL_AMMO: string[] = ammoNames(AMMO.find(({ name }) => name === 'Standard') as Row);

/** The names of a kind of ammunition: "Napalm Mines" is also "napalm". */
export function ammoNames(row: Row): string[] {
  const { name, aliases = [] } = row;
  const short = name.replace(/ (Grenades|Mines|Spikes)$/, '');
  return [name, short, ...aliases, ...otherNames(row)].map(squashed);
}

const GRAMMAR = [
  ...FACINGS,
  ...'rear,linked,smart linked,universal,armour,driver,gunner'.split(','),
];

/** The small words that a slip may have been meant for. */
export const nearestKeywords = suggester([
  ...GRAMMAR,
  ...['with', 'turret', 'sponson', 'cupola', 'ammo'],
]);

/** Suggests among the shared names and some of a vehicle's own. */
export function nearestNames(rows: Row[], others: string[] = []): (words: string) => string[] {
  return suggester([
    ...rows.map(({ name }) => name),
    ...others,
    ...[...WEAPONS, ...NAMED_ACCESSORIES, ...TANKS, ...HAND_GEAR, ...AMMO].map(({ name }) => name),
    ...Object.values(MOUNT_TYPE_NAMES),
    ...GRAMMAR,
    ...['weight', 'cost', 'top speed', 'acceleration', 'passenger'],
  ]);
}
