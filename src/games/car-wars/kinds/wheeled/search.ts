import { inBooks } from '@/games/car-wars/design/budget';
import { mostPoints } from '@/games/car-wars/design/ledger/armour';
import { BODYWORK } from '@/games/car-wars/kinds/road/catalogue';
import type { Tyre } from '@/games/car-wars/kinds/road/schema';
import { fittingType, setTyres, wheelArmourOf } from '@/games/car-wars/kinds/road/wheels';
import type { Change, SearchKit } from '@/games/car-wars/search/kit';
import { wheeledBody } from './body';
import { BODIES, bodyRow, chassisFor } from './catalogue';
import { needsSixWheels } from './edits';
import type { Wheeled } from './schema';
import { wheeledStock } from './stock';
import { wheelsetsOf } from './wheels';

const TYRES: Tyre[] = [
  { part: 'heavy-duty', options: [] },
  { part: 'puncture-resistant', options: [] },
  { part: 'puncture-resistant', options: ['steelbelting'] },
  { part: 'solid', options: [] },
  { part: 'solid', options: ['steelbelting'] },
];

/** Guards would cost handling at the front, so it gets hubs. */
function armourWheels(design: Wheeled): void {
  for (const wheelset of wheelsetsOf(design)) {
    const kind = wheelset.id === 'front' ? 'hubs' : 'guards';
    const { row } = wheelArmourOf(wheelset, kind);
    wheelset.axle[kind].points = mostPoints(row, fittingType(design.armour));
  }
}

function bodiesFor(kind: string, foundation: Wheeled): Change<Wheeled>[] {
  const kinds = [kind, `reversed-${kind}`];
  return BODIES.filter((body) => kinds.includes(body.kind) && inBooks(foundation, body)).flatMap(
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
    bodyOf: (design) => wheeledBody(design),
    bodies: (foundation) => bodiesFor(kind, foundation),
    bodyFields: ['body', 'chassis', 'suspension', ...BODYWORK.map(([flag]) => flag)],
    crewFields: ['weighGear'],
    runningGear: {
      name: 'Wheels',
      fields: ['wheels', 'spares'],
      choices: TYRES.map((tyre) => (draft) => setTyres(draft, tyre)),
      armour: armourWheels,
    },
    apartShares: [0],
  };
}
