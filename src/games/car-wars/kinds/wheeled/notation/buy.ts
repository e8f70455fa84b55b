import {
  buyRoadPart,
  buyTyres,
  finishRoad,
  tyresNamed,
} from '@/games/car-wars/kinds/road/notation/buy';
import { partOf } from '@/games/car-wars/kinds/road/notation/read-wheels';
import type { Wheelset } from '@/games/car-wars/kinds/road/wheels';
import type { Draft } from '@/games/car-wars/notation/build/draft';
import type { Clause, Phrase } from '@/games/car-wars/notation/parse/phrases';
import { is } from '@/games/car-wars/notation/parse/term';
import { isCar, sidecarWheelset, wheelsetsOf } from '../body';
import { bodyRow, suspensionsFor, type SuspensionId } from '../catalogue';
import { needsSixWheels } from '../edits';
import type { Sidecar, Wheeled } from '../schema';

function wheelsets({ design, hullId }: Draft<Wheeled>): Wheelset[] {
  return design.sidecar && hullId === 'sidecar'
    ? [sidecarWheelset(design.sidecar)]
    : wheelsetsOf(design);
}

export function buy(draft: Draft<Wheeled>, phrase: Phrase, clause: Clause): void {
  const { sidecar } = draft.design;
  buyRoadPart(draft, wheelsets(draft), phrase, clause);
  const said = partOf(phrase, 'sidecar');
  if (!said) return;
  if (sidecar) sidecar[said.flag] = true;
  else draft.reject(phrase, 'There is no sidecar.');
  draft.credit(phrase, 'sidecar');
}

/** Six tyres imply the six-wheeled chassis, and a cycle's three include its sidecar's. */
function buyWheels(draft: Draft<Wheeled>, clauses: Clause[]): void {
  const { design, hullId } = draft;
  const named = tyresNamed(draft, clauses);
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

function buySuspension(draft: Draft<Wheeled>, hull: Wheeled | Sidecar, phrases: Phrase[]): void {
  const body = bodyRow(hull.body);
  const named = draft.theOne(
    phrases,
    'suspension',
    (phrase) => partOf(phrase, 'suspension')?.id as SuspensionId | 'standard' | undefined,
  );
  if (named) draft.credit(named.phrase, 'suspension');
  const sense = (id: SuspensionId) => ({ means: `${id} suspension`, id });
  if (named?.value === 'standard') {
    // Combat Garage calls a car's improved suspension standard. To others it is the one that comes free.
    const [likelier, other] = isCar(body)
      ? (['improved', 'light'] as const)
      : (['light', 'improved'] as const);
    hull.suspension = draft.usually(named.phrase.noun, [sense(likelier), sense(other)]).id;
    draft.assume(`Standard suspension is taken as ${hull.suspension}.`);
  } else hull.suspension = named?.value ?? suspensionsFor(body)[0]?.id ?? 'light';
  if (!named)
    draft.assume(`No suspension is given for the ${draft.body.noun}: it is ${hull.suspension}.`);
}

export function finish(draft: Draft<Wheeled>, clauses: Clause[]): void {
  const { design, hull } = draft;
  const phrases = clauses.flatMap(({ things }) => things);
  finishRoad(draft, clauses, draft.body.noun !== 'cycle');
  buySuspension(draft, hull as Wheeled | Sidecar, phrases);
  buyWheels(draft, clauses);
  const arms = (side: string) => hull.weapons.some(({ place }) => place === side);
  if (hull === design.sidecar && !design.sidecar.onLeft && arms('left') && !arms('right')) {
    design.sidecar.onLeft = true;
    draft.assume('The sidecar has weapons on its left, so it is on the left of the cycle.');
  }

  const plant = phrases.find(({ noun }) => is(noun, 'plant') && noun.part === 'super-cycle-plant');
  if (
    plant &&
    !/cycle/i.test(draft.words(plant)) &&
    draft.totalsShow(plant, 'the super trike plant')
  )
    design.plant.part = 'super-trike-plant';
}
