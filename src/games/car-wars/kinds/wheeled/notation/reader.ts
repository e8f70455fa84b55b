import type { Reader } from '@/core/notation/reader';
import { Refusal } from '@/core/refusal';
import { CHASSIS, EQUIPMENT, TYRES } from '@/games/car-wars/kinds/road/catalogue';
import {
  buyRoadPart,
  buyTyres,
  finishRoad,
  tyresNamed,
} from '@/games/car-wars/kinds/road/notation/buy';
import { opensBlock, readOpening } from '@/games/car-wars/kinds/road/notation/opening';
import { isOwn } from '@/games/car-wars/kinds/road/notation/words';
import type { Wheelset } from '@/games/car-wars/kinds/road/wheels';
import type { Draft } from '@/games/car-wars/notation/build/draft';
import type { Phrase } from '@/games/car-wars/notation/parse/phrases';
import { ofKind } from '@/games/car-wars/notation/parse/term';
import { nearestNames } from '@/games/car-wars/notation/parse/vocabulary';
import { vehicleReader } from '@/games/car-wars/notation/reader';
import { isCar, sidecarWheelset, wheelsetsOf } from '../body';
import {
  BODIES,
  bodyRow,
  PLANTS,
  SUSPENSIONS,
  suspensionsFor,
  type SuspensionId,
} from '../catalogue';
import { needsSixWheels, setSidecar } from '../edits';
import type { WheeledRules } from '../game';
import type { Sidecar, Wheeled } from '../schema';
import { readBody, wheeledWords } from './words';

function wheelsets({ design, hullId }: Draft<Wheeled>): Wheelset[] {
  return design.sidecar && hullId === 'sidecar'
    ? [sidecarWheelset(design.sidecar)]
    : wheelsetsOf(design);
}

function buy(draft: Draft<Wheeled>, phrase: Phrase): void {
  const { sidecar } = draft.design;
  if (!isOwn(phrase, 'sidecar')) return buyRoadPart(draft, phrase, wheelsets(draft));
  if (sidecar) sidecar[phrase.part.flag] = true;
  else draft.reject(phrase, 'There is no sidecar.');
  draft.credit(phrase, 'sidecar');
}

/** Six tyres imply the six-wheeled chassis, and a cycle's three include its sidecar's. */
function buyWheels(draft: Draft<Wheeled>): void {
  const { design, hullId } = draft;
  const named = tyresNamed(draft);
  const body = bodyRow(design.body);
  if (hullId === 'main' && isCar(body))
    design.sixWheels ||=
      named.total === 6 || (!named.total && needsSixWheels(body, design.chassis));
  if (hullId === 'sidecar' && design.sidecar && !named.fitted[0]) {
    const { part, options } = design.wheels.back;
    Object.assign(design.sidecar.wheel, { part, options: [...options] });
    draft.assume('The sidecar’s tyre is not given: it is like the cycle’s.');
    buyTyres(draft, [], named);
  } else buyTyres(draft, wheelsets(draft), named, Number(!!design.sidecar && hullId === 'main'));
}

function buySuspension(draft: Draft<Wheeled>, hull: Wheeled | Sidecar): void {
  const body = bodyRow(hull.body);
  const all = draft.all('things').filter((thing) => isOwn(thing, 'suspension'));
  const named = draft.theOne(all, 'suspension', ({ part }) => part.id);
  if (!named) {
    hull.suspension = suspensionsFor(body)[0]?.id ?? 'light';
    draft.assume(`No suspension is given for the ${draft.body.noun}: it is ${hull.suspension}.`);
  } else if (named.part.id === 'standard') {
    // Combat Garage calls a car's improved suspension standard. To others it is the one that comes free.
    const sense = (id: SuspensionId) => ({ means: `${id} suspension`, id });
    const [improved, light] = [sense('improved'), sense('light')];
    hull.suspension = draft.usually(
      named.noun,
      isCar(body) ? [improved, light] : [light, improved],
    ).id;
    draft.assume(`Standard suspension is taken as ${hull.suspension}.`);
  } else hull.suspension = named.part.id as SuspensionId;
}

function finish(draft: Draft<Wheeled>): void {
  const { design, hull } = draft;
  finishRoad(draft, draft.body.noun !== 'cycle');
  buySuspension(draft, hull as Wheeled | Sidecar);
  buyWheels(draft);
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

const suggest = nearestNames([
  ...[...BODIES, ...CHASSIS, ...SUSPENSIONS, ...PLANTS, ...EQUIPMENT].map(({ name }) => name),
  ...TYRES.map(({ name }) => `${name} tyres`),
]);

/** Boats and aircraft are the car's reader's, so that it can refuse them by name. */
function kindOf(id: string | undefined): string | undefined {
  if (/^a (truck|bus|trailer)$/.test(id ?? '')) return undefined;
  return /cycle|trike/.exec(BODIES.find((body) => body.id === id)?.kind ?? '')?.[0] ?? 'car';
}

export function wheeledReader(rules: WheeledRules): Reader<Wheeled> {
  const forCars = rules.id === 'car';
  return vehicleReader<Wheeled>({
    ...wheeledWords(forCars),
    ...{ rules, suggest, buy, finish },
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
    bridge: ({ sidecar }) => !!sidecar && !sidecar.linked && (sidecar.linked = true),
    attach(design, body) {
      if (body && rules.id === 'cycle') setSidecar(design, body);
      return design.sidecar
        ? undefined
        : 'The sidecar was left out. It needs a size, and a cycle to pull it.';
    },
  });
}
