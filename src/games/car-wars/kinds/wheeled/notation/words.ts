import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import { armourType } from '@/games/car-wars/notation/parse/read-fittings';
import { fault } from '@/games/car-wars/notation/parse/read-settings';
import { named, spelt } from '@/games/car-wars/notation/parse/spellings';
import type { Context, Meaning, Wording } from '@/games/car-wars/notation/parse/term';
import { equipmentNames, namesIn, type Name } from '@/games/car-wars/notation/parse/vocabulary';
import { BODIES, EQUIPMENT, PLANTS } from '../catalogue';
import { CHASSIS_IDS, type SuspensionId } from '../rows';
import { bodyNames, readBody } from './bodies';
import { own, readTyres, readWheelArmour, type Flag } from './read-wheels';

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
