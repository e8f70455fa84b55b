import { cached } from '@/core/cached';
import { capitalised, dollars, mph, pounds } from '@/core/format';
import type { Figure } from '@/core/notation/block-draft';
import { clamp, range, roundUp, sumBy } from '@/core/numbers';
import { cite } from '@/core/rulings';
import { armourPoints, layerPoints } from '@/games/car-wars/design/armour';
import {
  hullFiguresOf,
  type HullFigures,
  type HullId,
  type VehicleFigures,
} from '@/games/car-wars/design/derive';
import { linkLine } from '@/games/car-wars/design/ledger';
import { SPEED_STEP, topSpeed } from '@/games/car-wars/design/performance';
import { boosterOf, boosterWeight } from '@/games/car-wars/design/room';
import { limits, type Vehicle } from '@/games/car-wars/design/schema';
import { LAYERS } from '@/games/car-wars/design/terms';
import type { FigureName } from '../parse/read-statements';
import { figuresNamed, mentions, ofKind, type Term } from '../parse/term';
import type { Audited, Draft } from './draft';

/** Combat Garage has the main hull pay for every link. */
function linksMoved(hull: HullFigures, { hulls: [main, ...others] }: VehicleFigures): number {
  const paid = (each: HullFigures) =>
    sumBy(each.hull.links, (link) => linkLine(link).amounts.cost ?? 0);
  return hull === main ? sumBy(others, paid) : -paid(hull);
}

// Other designers round each fraction up, which may add a pound to each of eight wheel pieces.
const AUDITED: Record<FigureName, Audited> = {
  weight: {
    label: 'Weight',
    format: pounds,
    rank: 'total',
    tolerance: 8,
    meanings: (hull, whole) => [hull.weight, whole.weight],
  },
  cost: {
    label: 'Cost',
    format: dollars,
    rank: 'total',
    price: true,
    tolerance: 4,
    meanings: (hull, whole) => [hull.cost, whole.cost, hull.cost + linksMoved(hull, whole)],
  },
  topSpeed: {
    label: 'Top speed',
    format: mph,
    // The rulebook sometimes prints only the speed fully loaded.
    meanings: (_, { topSpeed: own, drive, body }) => [own, topSpeed(drive, body.load) || own],
  },
  acceleration: { label: 'Acceleration', format: mph, meanings: (_, all) => [all.acceleration] },
  hc: { label: 'Handling class', meanings: (_, { hc }) => [hc] },
  spaces: { label: 'Spaces', meanings: ({ spaces, body }) => [spaces, body.spaces] },
  powerFactors: { label: 'Power factors', meanings: (_, { powerFactors }) => [powerFactors] },
  load: { label: 'Maximum load', format: pounds, meanings: ({ body }) => [body.load] },
  armourPoints: {
    label: 'Armour points',
    meanings: ({ hull: { armour } }) => [
      armourPoints(armour),
      ...LAYERS.map((layer) => layerPoints(armour, layer)),
    ],
  },
};

/** A hull's own totals. A price or weight beside a part is that part's, and no total. */
export function printedFigures(draft: Draft): Term<'figure'>[] {
  const all = draft.clauses.flatMap(({ rest, things, fittings }) =>
    ofKind(rest, 'figure').filter(({ figure }) => {
      const beside = (things[0] ?? fittings[0]) && /cost|weight|spaces/.test(figure);
      if (beside && !mentions(things, 'unknown'))
        draft.assume('Figures beside catalogue parts are not used: the parts have their own.');
      return !beside;
    }),
  );
  return Object.keys({ ...AUDITED, ...draft.dialect.figures }).flatMap((name) => {
    const printed = figuresNamed(all, name);
    const labelled = printed.filter((term) => term.labelled);
    if (draft.isPair) return printed.slice(-2);
    // An itemised list ends with its sum.
    return labelled[0] ? labelled : printed.slice(-1);
  });
}

/** Records a hull's printed figures, once the design is whole. */
export function recordPrinted(draft: Draft, id: HullId, printed: Term<'figure'>[]): void {
  const { rules, figures: own } = draft.dialect;
  const derive = cached((design: Vehicle) => rules.derive(design));
  const figures = new Map<string, Figure<Vehicle>>();
  for (const term of printed) {
    const audited = own?.[term.figure] ?? AUDITED[term.figure as FigureName];
    const nearest = (design: Vehicle) => {
      const whole = derive(design);
      const options = audited.meanings(hullFiguresOf(whole, id), whole);
      const away = (value: number) => Math.abs(value - term.value);
      const [ours = 0] = options.toSorted((a, b) => away(a) - away(b));
      return { ours, whose: options.indexOf(ours) === 1 ? 'combined' : id };
    };
    const halved = draft.isPair && audited.rank === 'total';
    const whose = halved ? nearest(draft.design).whose : 'main';
    const label = whose === 'main' ? audited.label : capitalised(`${whose} ${term.figure}`);
    // Each layer of armour may have a total of its own.
    const known = term.figure === 'armourPoints' ? undefined : figures.get(label);
    const figure = known ?? { ...audited, label, ours: (design) => nearest(design).ours };
    figures.set(label, figure);
    draft.record(term, figure, term.value);
  }
}

// Combat Garage gives boosters as the speed that they add, rounded down: 1,000 mph times their
// share of the whole weight. That leaves a range of weights, and the printed total picks one.

type Boosters = Draft['open']['boosters'][number];

/** Each multiplies the weights to try. */
const MOST_SOLVED = 3;

function printedWeight(draft: Draft): number | undefined {
  return figuresNamed(printedFigures(draft), 'weight')[0]?.value;
}

function weightWithout(draft: Draft): number {
  const sets = draft.open.boosters.flatMap((each) => each.sets);
  return draft.hullFigures.weight - sumBy(sets, boosterWeight);
}

function setWeight({ sets }: Boosters, weight: number): void {
  const { min, max } = limits.boosterWeight;
  for (const set of sets) Object.assign(set, boosterOf(clamp(weight, min, max)));
}

/** Weights for each that make up what is `left` of the `whole`. Round tens are the likeliest. */
function boosterWeights(
  [first, ...rest]: Boosters[],
  whole: number,
  left: number,
): number[] | undefined {
  if (!first) return left === 0 ? [] : undefined;
  const least = (mph: number) =>
    Math.min(roundUp((mph * whole) / 1000), limits.boosterWeight.max + 1);
  const weights = range(least(first.mph), least(first.mph + SPEED_STEP) - 1);
  for (const weight of weights.sort((a, b) => Math.sign(a % 10) - Math.sign(b % 10))) {
    const others = boosterWeights(rest, whole, left - weight * first.sets.length);
    if (others) return [weight, ...others];
  }
  return undefined;
}

/** Gives each the fewest tens of pounds that reach its speed on a vehicle of this weight. */
function fitLeast({ open }: Draft, whole: number): void {
  for (const each of open.boosters) setWeight(each, 10 * roundUp((each.mph * whole) / 10_000));
}

export function guessBoosters(draft: Draft): void {
  if (draft.open.boosters[0]) fitLeast(draft, printedWeight(draft) ?? weightWithout(draft));
}

export function weighBoosters(draft: Draft): void {
  const { boosters } = draft.open;
  if (!boosters[0]) return;
  const [whole, without] = [printedWeight(draft), weightWithout(draft)];
  const weights =
    whole && boosters.length <= MOST_SOLVED && boosterWeights(boosters, whole, whole - without);
  const share = sumBy(boosters, ({ mph, sets }) => mph * sets.length) / 1000;
  if (weights) boosters.forEach((each, index) => setWeight(each, weights[index] ?? 0));
  else fitLeast(draft, without / (1 - share));
  const why = weights
    ? 'which gives the printed weight'
    : cite('booster-weight', 'the least that would do it (suggested)');
  for (const { where, sets } of boosters) {
    const weight = pounds(sumBy(sets.slice(0, 1), boosterWeight));
    draft.assume(`“${draft.words(where)}” is taken as ${weight}, ${why}.`);
  }
}
