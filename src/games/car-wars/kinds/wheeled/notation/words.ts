import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import { isMark } from '@/core/notation/tokens';
import { EQUIPMENT } from '@/games/car-wars/kinds/road/catalogue';
import { CHASSIS_IDS } from '@/games/car-wars/kinds/road/rows';
import { opensItem, seesWithin } from '@/games/car-wars/notation/find';
import { armourType } from '@/games/car-wars/notation/parse/read-fittings';
import { fault } from '@/games/car-wars/notation/parse/read-settings';
import { named, spelt } from '@/games/car-wars/notation/parse/spellings';
import type { Context, Meaning, Wording } from '@/games/car-wars/notation/parse/term';
import {
  equipmentNames,
  namesIn,
  VOCABULARY,
  type Name,
} from '@/games/car-wars/notation/parse/vocabulary';
import { BODIES, PLANTS } from '../catalogue';
import type { BodyRow, SuspensionId } from '../rows';
import { own, readTyres, readWheelArmour, type Flag } from './read-wheels';

const ALSO: Record<string, string> = {
  'mid-sized': 'mid|mid-sized car|mid-size car|mid-size sedan',
  luxury: 'luxury car|luxury sedan',
  compact: 'compact car',
  pickup: 'pickup truck',
  camper:
    'pickup with camper shell|pickup w/camper shell|pickup with camper|pickup w/camper|camper pickup',
  sprint: 'sprint car|sprint racer',
  'formula-one': 'Formula 1|Indy car|Formula One car|Formula One racer',
  'turret-sidecar-1': 'one-space turret sidecar|one-space CTS|1-space cycle turret sidecar',
  'turret-sidecar-2': 'two-space turret sidecar|two-space CTS|2-space cycle turret sidecar',
};

export function bodyNames({ id, name, aliases = [] }: BodyRow): string[] {
  const reversed = [
    'reverse $1 trike',
    'rev $1 trike',
    '$1 reversed trike',
    '$1 reverse trike',
    '$1 rev trike',
    '$1 trike (reversed)',
    '$1 trike, reversed',
  ];
  return spelt([
    ...[name, ...aliases, ...(ALSO[id]?.split('|') ?? [])],
    ...reversed.map((form) => name.replace(/^Reversed (.*) trike$/, form)),
    ...['motorcycle', 'bike', 'motorbike'].map((word) => name.replace(/\bcycle$/, word)),
    name.replace(/trike$/, 'tricycle'),
  ]).flatMap((each) => [each, `${each} body`]);
}

const IDS = new Lexicon(
  BODIES.filter(({ kind }) => kind !== 'sidecar').flatMap((row) =>
    bodyNames(row).map((name) => [name, row.id] as const),
  ),
);

/** Vehicles that the Car Wars rules have and these do not. */
const OTHERS = phrases({
  'cabover|longnose|tractor|semi-tractor|semi|big rig|ten-wheeler|10-wheeler': 'a truck',
  'bus|minibus|busnought|RV': 'a bus',
  'trailer|semi-trailer|mini-van|van trailer|car trailer|flatbed|flatbed trailer|tanker|reefer|dumper':
    'a trailer',
  'boat|rowboat|dinghy|speedboat|cruiser|yacht|submarine': 'a boat',
  hovercraft: 'a hovercraft',
  'helicopter|copter|grasshopper|autogyro|microplane|airplane|aeroplane|plane|jet fighter|airship|blimp|glider':
    'an aircraft',
});
const OTHER_SIZES =
  'small|standard|std|medium|large|sleeper|cargo|transport|one-man|two-man|micro|short|long|heavy|light';

/** The id of a body, or for "30' van" and "small helicopter", what kind of vehicle it is. */
function readBody(cursor: Cursor): string | undefined {
  const other = cursor.attempt(() => {
    const long = cursor.token?.kind === 'number' && cursor.number() !== undefined;
    if (long) cursor.attempt(() => (cursor.mark('-'), cursor.accept('foot|ft')));
    cursor.accept(OTHER_SIZES);
    return cursor.take(OTHERS) ?? (long && cursor.accept('van') ? 'a trailer' : undefined);
  });
  return other ?? cursor.take(IDS);
}

const BEFORE_BODY =
  'streamlined|sloped|CA frame|CA-framed|CA|carbon-aluminium|carbon-aluminium frame|six-wheeled|6-wheeled|six-wheel|6-wheel';

/** Moves past a body, with its label and the words that may stand before it. */
export function readOpening(cursor: Cursor): string | undefined {
  cursor.attempt(
    () =>
      cursor.accept('body|body type|body style|body size|vehicle type|type|size|class|frame') &&
      (cursor.mark(':=|-') || cursor.afterTab),
  );
  for (let words = 0; words < 3; words++) {
    if (cursor.accept(BEFORE_BODY)) cursor.accept(',|and');
  }
  return readBody(cursor);
}

/** How many tokens after a body are searched for the rest of its block. */
const REACH = 80;
const PARTS = [
  /^(chassis|ch)$/,
  /^susp?(ension)?$/,
  /^(tyres?|solids|radials)$/,
  /^(plant|powerplant|pp|engine|cid)$/,
  /^(driver|cyclist|pilot)$/,
  /^armour$/,
];

/** How many kinds of part are named before the paragraph ends, or another block begins. */
function partsAhead(cursor: Cursor): number {
  const found = new Set<RegExp>();
  for (const end = cursor.at + REACH; cursor.token && cursor.at < end; cursor.at++) {
    const { token, tokens, at } = cursor;
    const labelled = tokens.slice(at + 1, at + 4).some((next) => isMark(next, ':'));
    if (token.gap === 'paragraph' && !labelled && found.size > 0) break;
    if (opensItem(cursor) && cursor.peek(() => readOwnBody(cursor) && isMark(cursor.token, ',)')))
      break;
    for (const part of PARTS) if (part.test(token.text)) found.add(part);
  }
  return found.size;
}

/** As `readOpening`, but not where the words are a plant's: "Plant: medium cycle", "light cycle PP". */
function readOwnBody(cursor: Cursor): boolean {
  const label = cursor.tokens[cursor.at - 2]?.text ?? '';
  const ofPlant =
    isMark(cursor.tokens[cursor.at - 1], ':|') &&
    /^(plant|powerplant|pp|engine|power)$/.test(label);
  return (
    !ofPlant &&
    !!readOpening(cursor) &&
    !cursor.sees('plant|power|PP|engine|electric|gas|tyres|television|hitch')
  );
}

/** "Name: Sedn, heavy chassis" is found so that it can be refused, and not taken for more of the last. */
function readMisspeltBody(cursor: Cursor): boolean {
  if (!isMark(cursor.tokens[cursor.at - 1], ':-') || cursor.token?.gap === 'none') return false;
  if (cursor.sees(BEFORE_BODY) || cursor.take(VOCABULARY)) return false;
  cursor.at++;
  return cursor.peek(
    () => cursor.mark(',') && seesWithin(cursor, 'chassis', 4) && partsAhead(cursor) > 3,
  );
}

export function opens(cursor: Cursor): boolean {
  const { tokens, at, text } = cursor;
  const before = tokens[at - 1];
  // The "van" of "mini-van" opens nothing.
  const joined = /\p{L}-$/u.test(text.slice((before?.start ?? 0) - 1, tokens[at]?.start));
  const first = opensItem(cursor) && !joined;
  if (!first && !/^(an?|my|the|this)$/.test(before?.text ?? '')) return false;
  if (!cursor.attempt(() => readOwnBody(cursor))) return readMisspeltBody(cursor);
  const listed = isMark(cursor.token, ',') || cursor.sees('with|w');
  const ends = listed || cursor.token?.kind === 'mark' || cursor.startsLine;
  return (first || listed) && cursor.peek(() => partsAhead(cursor)) >= (first && ends ? 2 : 3);
}

const flag = (flag: Flag) => own({ is: 'flag', flag });
const equipment = (id: string) => own({ is: 'equipment', id });

const VEHICLE_EQUIPMENT = EQUIPMENT.filter(
  ({ fits, id }) => fits.includes('vehicle') && id !== 'retractable-wheelguards',
);
const EQUIPMENT_IDS = new Lexicon([
  ...named(VEHICLE_EQUIPMENT, ({ id }) => id),
  ...Object.entries({
    'antilock-brakes': 'antilock braking system|antilock braking|ABS brakes|antilocks',
    'heavy-duty-shocks': 'heavy-duty shock absorbers',
    'nitrous-oxide':
      'tank of nitrous oxide|tanks of nitrous oxide|tank of nitrous|tanks of nitrous|nitrous oxide tank|nitrous tank',
    'improved-supercharger-capacitor': 'improved supercharger capacitors',
    'body-blades': 'blades|car blades',
    'fake-wheel-hub': 'fake hub|fake AWH',
    'amphibious-modifications': 'amphibious mods',
    'car-top-carrier-2': 'car-top carrier',
    'rocket-booster': 'booster',
    ramplate: 'ram plate|front ramplate',
  }).flatMap(([id, names]) => spelt(names.split('|')).map((name) => [name, id] as const)),
]);

/** "Spoiler", "FP airdam", "60-lb. rocket booster". */
function readEquipment(cursor: Cursor): Meaning | undefined {
  const pounds = cursor.measure('lb|lbs|pound');
  if (pounds !== undefined) cursor.accept('.|. of|of');
  const plain = cursor.take(EQUIPMENT_IDS);
  const type = plain ? undefined : armourType(cursor)?.id;
  const id = plain ?? cursor.take(EQUIPMENT_IDS);
  const row = VEHICLE_EQUIPMENT.find((each) => each.id === id);
  if (!row || (pounds !== undefined && row.per !== '10-lb')) return undefined;
  return type && !row.armourType && id !== 'ramplate'
    ? undefined
    : own({ is: 'equipment', id: row.id, type, pounds });
}

/** "200 cid engine", "150ci", "250 cubic inch gas engine". */
function readEngine(cursor: Cursor): Meaning | undefined {
  const size = cursor.measure('cid|ci|c.i.d|c.i|cu in|cubic inch|cubic inches');
  if (size === undefined) return undefined;
  cursor.attempt(() => cursor.mark('.') && cursor.sees('gas|IC|ICE|engine'));
  cursor.accept('gas|gasoline|petrol|IC|internal combustion');
  cursor.accept('engine|ICE|power plant|plant|PP|motor');
  const plant = PLANTS.find(({ id }) => id === `${size}-cid-engine`);
  return plant ? { kind: 'plant', part: plant.id } : fault(`There is no ${size} cid engine.`);
}

/** On a cycle or trike, a "large power plant" is the large cycle plant. */
function plantNames(forCars: boolean): Name[] {
  return PLANTS.filter(({ kind }) => kind === 'electric').flatMap(({ id }) => {
    const size = id.replace('-plant', '').replace('-', ' ');
    const loose = forCars || !id.includes('cycle') ? [] : [size.replace(' cycle', '')];
    const sizes = [size, ...loose, ...({ sport: ['sports'], thundercat: ['T-cat'] }[size] ?? [])];
    const nouns = ['power plant', 'electric power plant', 'electric', 'engine', 'electric engine'];
    const names = sizes.flatMap((each) => nouns.map((noun) => `${each} ${noun}`));
    const alone = /thundercat|super /.test(size) ? [size] : [];
    return namesIn({ [[...names, ...alone].join('|')]: { kind: 'plant', part: id } });
  });
}

const ACTIVE = equipment('active-suspension');
const GRADES = {
  ...{ light: 'light', standard: 'standard', improved: 'improved', heavy: 'heavy|heavy-duty' },
  ...{ 'off-road': 'off-road|OR', racing: 'racing|race' },
};
const each = (names: string, form: string) => names.replace(/[^|]+/g, form);

const runningGear: Name[] = [
  ...CHASSIS_IDS.flatMap((id) => {
    const chassis = own({ is: 'chassis', id });
    const both = id === 'extra-heavy' ? [] : [chassis, own({ is: 'suspension', id })];
    return namesIn({
      [each(id, '$& chassis|$& ch|$& chas')]: chassis,
      [each(
        id,
        '$& six-wheeled chassis|$& six-wheel chassis|$& 6-wheeled chassis|$& 6-wheel chassis',
      )]: [chassis, flag('sixWheels')],
      ...(both[0] && { [each(id, '$& chassis and suspension|$& chassis/suspension')]: both }),
    });
  }),
  ...Object.entries(GRADES).flatMap(([id, names]) => {
    const suspension = own({ is: 'suspension', id: id as SuspensionId });
    return namesIn({
      [each(names, '$& suspension|$& susp|$& sus')]: suspension,
      [each(names, '$& active suspension|active $& suspension')]: [suspension, ACTIVE],
    });
  }),
];

const [MAIN, SIDECAR]: Meaning[] = [
  { kind: 'hull', hull: 'main' },
  { kind: 'hull', hull: 'sidecar' },
];
const BODY_NAMES = BODIES.flatMap((row) =>
  bodyNames(row).map((name): Name => [
    name,
    [...(row.kind === 'sidecar' ? [SIDECAR as Meaning] : []), { kind: 'body', id: row.id }],
  ]),
);

const NAMES: Name[] = [
  ...BODY_NAMES,
  ...runningGear,
  ...equipmentNames(EQUIPMENT.filter(({ fits }) => /plant|engine/.test(fits.join()))),
  ...namesIn({
    'streamlined|streamlining': flag('streamlined'),
    'sloped|sloping': flag('sloped'),
    'CA frame|CA-framed|CA body|C-A frame|carbon-aluminium frame|carbon-aluminium|carbon/aluminium frame':
      flag('carbonFrame'),
    'six-wheeled|six-wheel|6-wheeled|6-wheel|six-wheeled chassis|six-wheel chassis|6-wheel chassis|6-wheeled chassis':
      flag('sixWheels'),
    'hand gear weighed': flag('weighGear'),
    turbocharged: { kind: 'option', id: 'turbocharger' },
    'VP turbocharger|variable-pitch turbo|VP turbocharged|VPT': {
      kind: 'option',
      id: 'variable-pitch-turbocharger',
    },
    supercharged: { kind: 'option', id: 'supercharger' },
    'HD HTM|heavy-duty HTM': { kind: 'option', id: 'heavy-duty-high-torque-motors' },
    'heavy-duty shocks and brakes|heavy-duty brakes and shocks': [
      equipment('heavy-duty-shocks'),
      equipment('heavy-duty-brakes'),
    ],
    'left side door': [{ kind: 'place', place: 'left' }, equipment('side-door')],
    'right side door': [{ kind: 'place', place: 'right' }, equipment('side-door')],
    'trailer hitch|hitch': { kind: 'unknown' },
    'stealth mode': equipment('stealth-mode'),
    'wheel|all wheels|each wheel|all four wheels|all 4 wheels|all round|all around|no sidecar': {
      kind: 'filler',
    },
  }),
];

/** The words of a car's block, or of a cycle's or trike's. */
export function wheeledWords(forCars: boolean): Wording {
  const halves = namesIn({
    sidecar: SIDECAR as Meaning,
    'cycle:|together:|combined:': MAIN as Meaning,
    'link to cycle|linked to cycle': own({ is: 'sidecarLink' }),
  });
  const plants = plantNames(forCars);
  const first = (cursor: Cursor, { last }: Context): Meaning | undefined => {
    const id = last ? undefined : readBody(cursor);
    return id === undefined ? undefined : { kind: 'body', id };
  };
  return {
    readers: [first, readEngine, readTyres, readWheelArmour, readEquipment],
    // Where two plants share a name, the later is the cycle's.
    names: new Lexicon([...NAMES, ...(forCars ? plants : [...plants.toReversed(), ...halves])]),
    armourWords: phrases({ sloped: flag('sloped') }),
  };
}
