import { joined } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import { otherNames } from '@/games/car-wars/design/names';
import { CHASSIS_IDS } from '@/games/car-wars/kinds/road/catalogue';
import { firstBody, readOtherBody } from '@/games/car-wars/kinds/road/notation/opening';
import {
  equipment,
  flag,
  own,
  ROAD_READERS,
  roadNames,
} from '@/games/car-wars/kinds/road/notation/words';
import { fault, type Meaning, type Wording } from '@/games/car-wars/notation/parse/term';
import { crossed, namesIn, spelt, type Name } from '@/games/car-wars/notation/parse/vocabulary';
import { BODIES, PLANTS, type BodyRow } from '../catalogue';

const REVERSED =
  'reverse $1 trike|rev $1 trike|$1 reversed trike|$1 reverse trike|$1 rev trike|$1 trike (reversed)|$1 trike, reversed';

function bodyNames(row: BodyRow): string[] {
  const { name, aliases = [] } = row;
  return spelt([
    ...[name, ...aliases, ...otherNames(row)],
    ...name.replace(/^Reversed (.*) trike$/, REVERSED).split('|'),
    ...['motorcycle', 'bike', 'motorbike'].map((word) => name.replace(/\bcycle$/, word)),
    name.replace(/trike$/, 'tricycle'),
  ]).flatMap((each) => [each, `${each} body`]);
}

const IDS = new Lexicon(
  BODIES.filter(({ kind }) => kind !== 'sidecar').map((row) => [bodyNames(row), row.id] as const),
);

/** The id of a body, or else what kind of vehicle it is. */
export function readBody(cursor: Cursor): string | undefined {
  return readOtherBody(cursor) ?? cursor.take(IDS);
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
    const nouns = 'power plant|electric power plant|electric|engine|electric engine';
    const alone = /thundercat|super /.test(size) && size;
    const names = joined('|', [crossed(sizes.join('|'), nouns), alone]);
    return namesIn({ [names]: { kind: 'plant', part: id } });
  });
}

const ACTIVE = equipment('active-suspension');
const GRADES = {
  ...{ light: 'light', standard: 'standard', improved: 'improved', heavy: 'heavy|heavy-duty' },
  ...{ 'off-road': 'off-road|OR', racing: 'racing|race' },
};
const SIX_WHEELED = 'six-wheeled|six-wheel|6-wheeled|6-wheel';
const SIX_WHEELED_CHASSIS = crossed(SIX_WHEELED, 'chassis');
const MAIN: Meaning = { kind: 'hull', hull: 'main' };
const SIDECAR: Meaning = { kind: 'hull', hull: 'sidecar' };

const NAMES: Name[] = [
  ...BODIES.map((row): Name => {
    const body: Meaning = { kind: 'body', id: row.id };
    return [bodyNames(row), row.kind === 'sidecar' ? [SIDECAR, body] : [body]];
  }),
  ...CHASSIS_IDS.flatMap((id) => {
    const chassis = own({ is: 'chassis', id });
    const both = id === 'extra-heavy' ? [] : [chassis, own({ is: 'suspension', id })];
    return namesIn({
      [crossed(id, SIX_WHEELED_CHASSIS)]: [chassis, flag('sixWheels')],
      ...(both[0] && { [crossed(id, 'chassis and suspension|chassis/suspension')]: both }),
    });
  }),
  ...Object.entries(GRADES).flatMap(([id, names]) => {
    const suspension = own({ is: 'suspension', id });
    return namesIn({
      [crossed(names, 'suspension|susp|sus')]: suspension,
      [crossed(names, 'active suspension')]: [suspension, ACTIVE],
      [crossed('active', crossed(names, 'suspension'))]: [suspension, ACTIVE],
    });
  }),
  ...roadNames(({ vehicles }) => vehicles?.includes('car') ?? true),
  ...namesIn({ [`${SIX_WHEELED}|${SIX_WHEELED_CHASSIS}`]: flag('sixWheels') }),
];

/** The words of a car's block, or of a cycle's or trike's. */
export function wheeledWords(forCars: boolean): Wording {
  const halves = namesIn({
    sidecar: SIDECAR,
    'cycle:|together:|combined:': MAIN,
    'link to cycle|linked to cycle': own({ is: 'sidecar', flag: 'linked' }),
    'left of the cycle|on the left of the cycle': own({ is: 'sidecar', flag: 'onLeft' }),
  });
  const plants = plantNames(forCars);
  return {
    readers: [firstBody(readBody), readEngine, ...ROAD_READERS],
    // Where two plants share a name, the later is the cycle's.
    names: new Lexicon([...NAMES, ...(forCars ? plants : [...plants.toReversed(), ...halves])]),
    armourWords: phrases({ sloped: flag('sloped') }),
  };
}
