import { pointsWithinWeight } from '@/games/car-wars/design/armour';
import { accessoryRow, BODYWORK, tyreRow } from '@/games/car-wars/kinds/road/catalogue';
import { fittingType, setTyres, wheelArmourOf } from '@/games/car-wars/kinds/road/wheels';
import type { Allowed, Change, SearchKit } from '@/games/car-wars/search/kit';
import { STYLE_IDS } from '@/games/car-wars/search/styles';
import { wheeledBody, wheelsetsOf } from './body';
import { BODIES, bodyRow, chassisFor } from './catalogue';
import { needsSixWheels } from './edits';
import type { Wheeled } from './schema';
import { wheeledStock } from './stock';

const TYRES = ['standard', 'heavy-duty', 'puncture-resistant', 'solid'];
const TYRE_OPTIONS = [[], ['steelbelting'], ['radial'], ['steelbelting', 'radial']];

function tyresFor(allowed: Allowed): Change<Wheeled>[] {
  const optionSets = TYRE_OPTIONS.filter((ids) => ids.map(accessoryRow).every(allowed));
  return TYRES.filter((part) => allowed(tyreRow(part))).flatMap((part) =>
    optionSets.map((options) => (draft) => setTyres(draft, { part, options })),
  );
}

/** Every mix of one or more. */
function bodyworkFor(allowed: Allowed): Change<Wheeled>[] {
  return BODYWORK.filter(([, id]) => allowed(accessoryRow(id)))
    .reduce<object[]>(
      (mixes, [flag]) => [...mixes, ...mixes.map((mix) => ({ ...mix, [flag]: true }))],
      [{}],
    )
    .slice(1)
    .map((mix) => (draft) => Object.assign(draft, mix));
}

/** Guards would cost handling at the front, so it gets hubs. */
function armourWheels(design: Wheeled): void {
  for (const wheelset of wheelsetsOf(design)) {
    const kind = wheelset.id === 'front' ? 'hubs' : 'guards';
    const { row } = wheelArmourOf(wheelset, kind);
    wheelset.axle[kind].points = pointsWithinWeight(row, fittingType(design.armour));
  }
}

function bodiesFor(kind: string, allowed: Allowed): Change<Wheeled>[] {
  const kinds = [kind, `reversed-${kind}`];
  return BODIES.filter((body) => kinds.includes(body.kind) && allowed(body)).flatMap(
    ({ id: body }) =>
      chassisFor(bodyRow(body))
        .filter(({ id }) => id !== 'light')
        .map(({ id: chassis }) => {
          const sixWheels = needsSixWheels(bodyRow(body), chassis);
          return (draft) => Object.assign(draft, { body, chassis, sixWheels });
        }),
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
