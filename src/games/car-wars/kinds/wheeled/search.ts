import { pointsWithinWeight } from '@/games/car-wars/design/armour';
import { accessoryRow, BODYWORK, tyreRow } from '@/games/car-wars/kinds/road/catalogue';
import { fittingType, setTyres, wheelArmourOf } from '@/games/car-wars/kinds/road/wheels';
import {
  mixesOf,
  STYLE_IDS,
  type Allowed,
  type Fitting,
  type SearchKit,
} from '@/games/car-wars/search/kit';
import { wheeledBody, wheelsetsOf } from './body';
import { BODIES, chassisFor } from './catalogue';
import { needsSixWheels } from './edits';
import type { Wheeled } from './schema';
import { wheeledStock } from './stock';

const TYRES = ['standard', 'heavy-duty', 'puncture-resistant', 'solid'];
const TYRE_OPTIONS = ['steelbelting', 'radial'];

function tyresFor(allowed: Allowed): Fitting<Wheeled>[] {
  const optionSets = mixesOf(TYRE_OPTIONS.filter((id) => allowed(accessoryRow(id))));
  return TYRES.filter((part) => allowed(tyreRow(part))).flatMap((part) =>
    optionSets.map((options) => (draft) => setTyres(draft, { part, options })),
  );
}

function bodyworkFor(allowed: Allowed): Fitting<Wheeled>[] {
  return mixesOf(BODYWORK.filter(([, id]) => allowed(accessoryRow(id)))).map((mix) => (draft) => {
    for (const [flag] of mix) draft[flag] = true;
  });
}

/** Guards would cost handling at the front, so it gets hubs. */
function armourWheels(design: Wheeled): void {
  for (const wheelset of wheelsetsOf(design)) {
    const kind = wheelset.id === 'front' ? 'hubs' : 'guards';
    const { row } = wheelArmourOf(wheelset, kind);
    wheelset.axle[kind].points = pointsWithinWeight(row, fittingType(design.armour));
  }
}

function bodiesFor(kind: string, allowed: Allowed): Fitting<Wheeled>[] {
  const kinds = [kind, `reversed-${kind}`];
  return BODIES.filter((row) => kinds.includes(row.kind) && allowed(row)).flatMap((row) =>
    chassisFor(row)
      .filter(({ id }) => id !== 'light')
      .map(({ id: chassis }) => ({
        body: row.id,
        chassis,
        sixWheels: needsSixWheels(row, chassis),
      }))
      .map((fields) => (draft) => Object.assign(draft, fields)),
  );
}

export function wheeledSearch(kind: string): SearchKit<Wheeled> {
  return {
    stock: wheeledStock[kind] ?? [],
    // A cycle takes neither a turret nor a ramplate.
    styles: kind === 'cycle' ? ['gunship', 'dropper', 'hunter'] : STYLE_IDS,
    leastSpeed: 80,
    bodyOf: (design) => wheeledBody(design),
    bodies: (allowed) => bodiesFor(kind, allowed),
    bodywork: bodyworkFor,
    handlingAids: ['spoiler', 'heavy-duty-shocks', 'active-suspension'],
    bodyFields: ['body', 'chassis', 'suspension', ...BODYWORK.map(([flag]) => flag)],
    crewFields: ['weighGear'],
    runningGear: {
      name: 'Wheels',
      fields: ['wheels', 'spares'],
      choices: tyresFor,
      armour: armourWheels,
    },
    apartShares: [0],
  };
}
