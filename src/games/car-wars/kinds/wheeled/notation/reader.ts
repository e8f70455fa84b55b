import { joined } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import type { Reader } from '@/core/notation/reader';
import { Refusal } from '@/core/refusal';
import { otherNames } from '@/games/car-wars/design/names';
import { CHASSIS, CHASSIS_IDS, EQUIPMENT, TYRES } from '@/games/car-wars/kinds/road/catalogue';
import { buyRoadPart, buyTyres, finishRoad } from '@/games/car-wars/kinds/road/notation/buy';
import {
  firstBody,
  opensBlock,
  readOpening,
  readOtherBody,
} from '@/games/car-wars/kinds/road/notation/opening';
import {
  equipment,
  flag,
  isOwnPhrase,
  own,
  ROAD_READERS,
  roadNames,
} from '@/games/car-wars/kinds/road/notation/words';
import type { Draft } from '@/games/car-wars/notation/build/draft';
import type { Phrase } from '@/games/car-wars/notation/parse/phrases';
import { fault, ofKind, type Meaning } from '@/games/car-wars/notation/parse/term';
import {
  crossed,
  namesIn,
  nearestNames,
  spelt,
  type Name,
} from '@/games/car-wars/notation/parse/vocabulary';
import { vehicleReader } from '@/games/car-wars/notation/reader';
import { isCar } from '../body';
import {
  BODIES,
  bodyRow,
  PLANTS,
  SUSPENSIONS,
  suspensionsFor,
  type BodyRow,
  type SuspensionId,
} from '../catalogue';
import { needsSixWheels, setSidecar } from '../edits';
import type { WheeledRules } from '../game';
import type { Sidecar, Wheeled } from '../schema';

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
function readBody(cursor: Cursor): string | undefined {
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
  light: 'light',
  standard: 'standard',
  improved: 'improved',
  heavy: 'heavy|heavy-duty',
  'off-road': 'off-road|OR',
  racing: 'racing|race',
};
const SIX_WHEELED = 'six-wheeled|six-wheel|6-wheeled|6-wheel';
const SIX_WHEELED_CHASSIS = crossed(SIX_WHEELED, 'chassis');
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

const HULL_NAMES = namesIn({
  sidecar: SIDECAR,
  'cycle:|together:|combined:': { kind: 'hull', hull: 'main' },
  'link to cycle|linked to cycle': own({ is: 'sidecar', flag: 'linked' }),
  'left of the cycle|on the left of the cycle': own({ is: 'sidecar', flag: 'onLeft' }),
});

function buy(draft: Draft<Wheeled>, phrase: Phrase): void {
  const { sidecar } = draft.design;
  if (!isOwnPhrase(phrase, 'sidecar')) return buyRoadPart(draft, phrase);
  if (sidecar) sidecar[phrase.part.flag] = true;
  else draft.reject(phrase, 'There is no sidecar.');
  draft.credit(phrase, 'sidecar');
}

function buySuspension(draft: Draft<Wheeled>, hull: Wheeled | Sidecar): void {
  const body = bodyRow(hull.body);
  const all = draft.all('things').filter((thing) => isOwnPhrase(thing, 'suspension'));
  const named = draft.theOne(all, 'suspension', ({ part }) => part.id);
  if (!named) {
    hull.suspension = suspensionsFor(body)[0]?.id ?? 'light';
    draft.assume(`No suspension is given for the ${draft.body.noun}: it is ${hull.suspension}.`);
  } else if (named.part.id === 'standard') {
    // Combat Garage calls a car's improved suspension standard. To others it is the one that comes free.
    const sense = (id: SuspensionId) => ({ means: `${id} suspension`, id });
    const [free, other] = [sense('light'), sense('improved')];
    hull.suspension = draft.usually(named.noun, isCar(body) ? [other, free] : [free, other]).id;
    draft.assume(`Standard suspension is taken as ${hull.suspension}.`);
  } else hull.suspension = named.part.id as SuspensionId;
}

function finish(draft: Draft<Wheeled>): void {
  const { design, hull } = draft;
  finishRoad(draft, draft.body.noun !== 'cycle');
  buySuspension(draft, hull as Wheeled | Sidecar);
  // Six tyres imply the six-wheeled chassis.
  buyTyres(draft, (total) => {
    const body = bodyRow(design.body);
    if (isCar(body))
      design.sixWheels ||= total ? total === 6 : needsSixWheels(body, design.chassis);
  });
  const arms = (side: string) => hull.weapons.some(({ place }) => place === side);
  if (hull === design.sidecar && !design.sidecar.onLeft && arms('left') && !arms('right')) {
    design.sidecar.onLeft = true;
    draft.assume('The sidecar has weapons on its left, so it is on the left of the cycle.');
  }

  const plant = ofKind(draft.all('things'), 'plant').find(
    ({ part }) => part === 'super-cycle-plant',
  );
  const loose = plant && !/cycle/i.test(draft.words(plant));
  if (loose && draft.totalsShow(plant, 'the super trike plant'))
    design.plant.part = 'super-trike-plant';
}

const suggest = nearestNames(
  [...BODIES, ...CHASSIS, ...SUSPENSIONS, ...PLANTS, ...EQUIPMENT],
  TYRES.map(({ name }) => `${name} tyres`),
);

/** Boats and aircraft are the car's reader's, so that it can refuse them by name. */
function kindOf(id: string | undefined): string | undefined {
  if (/^a (truck|bus|trailer)$/.test(id ?? '')) return undefined;
  return /cycle|trike/.exec(BODIES.find((body) => body.id === id)?.kind ?? '')?.[0] ?? 'car';
}

export function wheeledReader(rules: WheeledRules): Reader<Wheeled> {
  const forCars = rules.id === 'car';
  const plants = plantNames(forCars);
  return vehicleReader<Wheeled>({
    readers: [firstBody(readBody), readEngine, ...ROAD_READERS],
    // Where two plants share a name, the later is the cycle's.
    names: new Lexicon([...NAMES, ...(forCars ? plants : [...plants.toReversed(), ...HULL_NAMES])]),
    armourWords: phrases({ sloped: flag('sloped') }),
    rules,
    suggest,
    buy,
    finish,
    opens: (cursor) => opensBlock(cursor, readBody),
    claims: (cursor) => kindOf(readOpening(cursor, readBody)) === rules.id,
    start(body) {
      const plant = { part: forCars ? 'small-plant' : 'small-cycle-plant' };
      const { data } = rules.schema.safeParse({ name: `Imported ${rules.id}`, body, plant });
      if (data) return data;
      throw new Refusal(
        /^an? /.test(body ?? '')
          ? `This is ${body}. Of the Car Wars vehicles, only those on legs or wheels can be imported.`
          : `This ${rules.id} has no body that the rules know. Check its spelling.`,
      );
    },
    bridge({ sidecar }) {
      if (!sidecar || sidecar.linked) return false;
      sidecar.linked = true;
      return true;
    },
    attach(design, body) {
      if (body && rules.id === 'cycle') setSidecar(design, body);
      if (!design.sidecar)
        return 'The sidecar was left out. It needs a size, and a cycle to pull it.';
    },
  });
}
