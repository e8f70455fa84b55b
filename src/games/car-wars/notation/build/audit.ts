import { capitalised, dollars, figure, mph, pounds } from '@/core/format';
import type { Figure } from '@/core/notation/block-draft';
import { sumBy } from '@/core/numbers';
import {
  hullFiguresOf,
  type HullFigures,
  type HullId,
  type VehicleFigures,
} from '@/games/car-wars/design/derive';
import { linkLine } from '@/games/car-wars/design/ledger';
import { LAYERS } from '@/games/car-wars/design/terms';
import { armourPoints, layerPoints } from '@/games/car-wars/design/armour';
import { topSpeed } from '@/games/car-wars/design/performance';
import type { Vehicle } from '@/games/car-wars/design/schema';
import type { Clause } from '../parse/phrases';
import { is, type FigureName, type TermOf } from '../parse/term';
import type { Draft } from './draft';

interface Audited extends Omit<Figure<Vehicle>, 'ours'> {
  /** What a block may mean by it. The nearest to the printed figure is the one compared. */
  meanings: (hull: HullFigures, whole: VehicleFigures) => number[];
}

/** Combat Garage has the main hull pay for every link. */
function linksMoved(hull: HullFigures, { hulls: [main, ...others] }: VehicleFigures): number {
  const paid = (each: HullFigures) =>
    sumBy(each.hull.links, (link) => linkLine(link).amounts.cost ?? 0);
  return hull === main ? sumBy(others, paid) : -paid(hull);
}

// Other designers round each fraction up, which may add a pound to each of eight wheel pieces.
const AUDITED: Record<FigureName, Audited> = {
  weight: {
    ...{ label: 'Weight', format: pounds, rank: 'total', tolerance: 8 },
    meanings: (hull, whole) => [hull.weight, whole.weight],
  },
  cost: {
    ...{ label: 'Cost', format: dollars, rank: 'total', price: true, tolerance: 4 },
    meanings: (hull, whole) => [hull.cost, whole.cost, hull.cost + linksMoved(hull, whole)],
  },
  topSpeed: {
    ...{ label: 'Top speed', format: mph },
    // The rulebook sometimes prints only the speed fully loaded.
    meanings: (_, whole) => [
      whole.topSpeed,
      topSpeed(whole.drive, whole.body.load) || whole.topSpeed,
    ],
  },
  acceleration: {
    label: 'Acceleration',
    format: mph,
    meanings: (_, whole) => [whole.acceleration],
  },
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
export function printedFigures(draft: Draft, clauses: Clause[]): TermOf<'figure'>[] {
  const all = clauses.flatMap(({ rest, things, fittings }) =>
    rest
      .filter((term) => is(term, 'figure'))
      .filter(({ figure }) => {
        const beside = (things[0] ?? fittings[0]) && /cost|weight|spaces/.test(figure);
        if (beside && !things.some(({ noun }) => is(noun, 'unknown')))
          draft.assume('Figures beside catalogue parts are not used: the parts have their own.');
        return !beside;
      }),
  );
  return Object.keys({ ...AUDITED, ...draft.dialect.figures }).flatMap((name) => {
    const printed = all.filter(({ figure }) => figure === name);
    const labelled = printed.filter((term) => term.labelled);
    if (draft.hullIds[1]) return printed.slice(-2);
    // An itemised list ends with its sum.
    return labelled[0] ? labelled : printed.slice(-1);
  });
}

const derived = new WeakMap<Vehicle, VehicleFigures>();

/** Records a hull's printed figures, once the design is whole. */
export function record(draft: Draft, id: HullId, printed: TermOf<'figure'>[]): void {
  const { rules } = draft.dialect;
  const figures = new Map<string, Figure<Vehicle>>();
  for (const term of printed) {
    const own = draft.dialect.figures?.[term.figure];
    if (own) {
      draft.record(term, own, term.value);
      continue;
    }
    const { meanings, format = figure, ...rest } = AUDITED[term.figure as FigureName];
    const nearest = (design: Vehicle) => {
      const whole = derived.get(design) ?? rules.derive(design);
      derived.set(design, whole);
      const options = meanings(hullFiguresOf(whole, id), whole);
      const [ours = 0] = options.toSorted(
        (a, b) => Math.abs(a - term.value) - Math.abs(b - term.value),
      );
      return { ours, own: options.indexOf(ours) !== 1 };
    };
    const halved = draft.hullIds[1] && rest.rank === 'total';
    const whose = !halved ? '' : nearest(draft.design).own ? (id === 'main' ? '' : id) : 'combined';
    const label = whose ? `${capitalised(whose)} ${rest.label.toLowerCase()}` : rest.label;
    const audited = (term.figure === 'armourPoints' ? undefined : figures.get(label)) ?? {
      ...rest,
      label,
      format,
      ours: (design: Vehicle) => nearest(design).ours,
    };
    figures.set(label, audited);
    draft.record(term, audited, term.value);
  }
}
