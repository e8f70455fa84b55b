import { error, warning, type Finding } from '@/core/findings';
import { withoutKey } from '@/core/parts';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { checker } from '@/games/car-wars/design/checks';
import {
  cureOn,
  moveCure,
  ofHull,
  setCure,
  takeOff,
  type Findings,
} from '@/games/car-wars/design/checks/finding';
import { removable, type PurchasedPart } from '@/games/car-wars/design/checks/purchases';
import { isDropped } from '@/games/car-wars/design/options';
import { weaponRoom } from '@/games/car-wars/design/room';
import type { Hull } from '@/games/car-wars/design/schema';
import { facingAt } from '@/games/car-wars/design/terms';
import { bodyName, type RoadHull } from '@/games/car-wars/kinds/road/body';
import { accessoryRow, chassisRow, ENDS, suits } from '@/games/car-wars/kinds/road/catalogue';
import { checkRoad } from '@/games/car-wars/kinds/road/checks/contents';
import { AXLE_FIELDS, roadPurchases } from '@/games/car-wars/kinds/road/checks/wheels';
import { everyAxle, setTyres, tyresAlike } from '@/games/car-wars/kinds/road/wheels';
import { bodyRow, suspensionRow, suspensionsFor, takesSidecar, type BodyRow } from './catalogue';
import { derive, type WheeledFigures, type WheeledHull } from './derive';
import { bodyChoices, needsSixWheels, setSidecar } from './edits';
import { isDragRacer } from './performance';
import type { Sidecar, Wheeled } from './schema';

const DRAGSTER_FRONT_SPACES = 2;

function* checkBody(design: Wheeled, row: BodyRow): Findings {
  const name = bodyName(row);
  const set = (label: string, values: Partial<Wheeled>) => setCure(design, label, values);
  if (!suits(row, chassisRow(design.chassis))) {
    const standard = set('Use the standard chassis', { chassis: 'standard' });
    yield error('chassis', 'chassis', `The ${name}’s chassis is always standard.`, standard);
  }
  if (design.sixWheels && row.sixWheels === 'no') {
    const four = set('Remove the extra wheels', { sixWheels: false });
    yield error('six-wheels', 'chassis', `The ${name} cannot have a six-wheeled chassis.`, four);
  }
  if (!design.sixWheels && needsSixWheels(row, design.chassis)) {
    const message = `The ${name} with an extra-heavy chassis needs six wheels.`;
    const six = set('Fit six wheels', { sixWheels: true });
    const heavy = set('Use the heavy chassis', { chassis: 'heavy' });
    yield error('six-wheels', 'chassis', message, six, heavy);
  }
  if (design.carbonFrame && !suits(row, accessoryRow('carbon-aluminium-frame'))) {
    const plain = set('Use the plain frame', { carbonFrame: false });
    yield error('carbon-frame', 'body', `The ${name} cannot have a carbon-aluminium frame.`, plain);
  }
  if (design.sidecar && !takesSidecar(row)) {
    yield error(
      'sidecar',
      'sidecar',
      'Only a medium or heavy cycle can pull a sidecar.',
      row.kind === 'cycle' && set('Use the medium cycle', { body: 'medium-cycle' }),
      cureOn(design, 'Remove the sidecar', (draft) => delete draft.sidecar),
    );
  }
}

function* checkSuspension(hull: Wheeled | Sidecar): Findings {
  const body = bodyRow(hull.body);
  const row = suspensionRow(body, hull.suspension);
  if (suits(body, row)) return;
  const message = `The ${bodyName(body)} cannot have ${row.name.toLowerCase()}.`;
  const cures = suspensionsFor(body)
    .sort((a, b) => b.hc - a.hc)
    .map(({ id, name }) => setCure(hull, `Use ${name.toLowerCase()}`, { suspension: id }));
  yield error('suspension', 'suspension', message, ...cures);
}

function* checkTyres(design: Wheeled, row: BodyRow): Findings {
  const { wheels } = design;
  if (row.kind === 'cycle' && !tyresAlike(...everyAxle(design))) {
    const message = 'A cycle’s tyres, and its sidecar’s, must all be alike.';
    const cures = ENDS.map((end) =>
      cureOn(design, `Make them all like the ${end} one`, (draft) => setTyres(draft, wheels[end])),
    );
    yield error('tyres-match', 'wheels.back', message, ...cures);
  }
  if (isDragRacer(design) && wheels.front.options.includes('racing-slick')) {
    const remove = cureOn(wheels.front, 'Take the slicks off the front', (draft) =>
      takeOff(draft, 'racing-slick'),
    );
    yield error(
      'slicks',
      'wheels.front',
      `The ${bodyName(row)} has slicks at the back only.`,
      remove,
    );
  }
}

function* checkPeople({ hull, body }: WheeledHull): Findings {
  const row = bodyRow(body.row.id);
  const others = hull.crew.filter(({ role }) => role !== 'driver');
  const seats = row.id === 'can-am' ? 1 : 0;
  for (const { key, role } of row.kind === 'race-car' ? others.slice(seats) : []) {
    const message = `The ${bodyName(row)} carries its driver ${seats ? 'and one more' : 'alone'}.`;
    const remove = setCure(hull, `Remove the ${role}`, { crew: withoutKey(hull.crew, key) });
    yield error('race-crew', `crew.${key}`, message, remove);
  }
  if (row.kind !== 'cycle' && row.kind !== 'sidecar') return;
  for (const member of hull.crew.filter(({ options }) => options.includes('safety-seat'))) {
    const message = 'A cycle or sidecar cannot have a safety seat.';
    const remove = cureOn(member, 'Remove the safety seat', (draft) =>
      takeOff(draft, 'safety-seat'),
    );
    yield error('safety-seat', `crew.${member.key}`, message, remove);
  }
}

function* checkArms({ hull, body }: WheeledHull): Findings {
  let forward = 0;
  for (const weapon of hull.weapons) {
    const { key, place } = weapon;
    const { id, name } = weaponRow(weapon.part);
    if (id === 'tank-gun' || id === 'rapid-fire-tank-gun') {
      const message = `Many referees keep the ${name} for oversized vehicles (suggested reading).`;
      yield warning('tank-gun', `weapon.${key}`, message);
    }
    if (body.row.id !== 'dragster' || typeof place === 'number' || facingAt(place) !== 'front')
      continue;
    forward += weaponRoom(weapon).weapons;
    if (forward > DRAGSTER_FRONT_SPACES) {
      const message = `A dragster has room for ${DRAGSTER_FRONT_SPACES} spaces of weapons at the front.`;
      yield error('dragster', `weapon.${key}`, message, moveCure(weapon, 'back', 'it'));
    }
  }
}

function* checkSidecar(design: Wheeled, sidecar: Sidecar): Findings {
  const { builtInMount } = bodyRow(sidecar.body);
  if (builtInMount && sidecar.mounts.every(({ part }) => part !== builtInMount)) {
    const refit = cureOn(design, 'Put the turret back', (draft) => setSidecar(draft, sidecar.body));
    yield error(
      'built-in-turret',
      'sidecar.body',
      'A turret sidecar’s turret is part of it.',
      refit,
    );
  }
  yield* ofHull('sidecar', checkSuspension(sidecar));
  const drops = ({ weapons }: Hull) => weapons.some(({ part }) => isDropped(weaponRow(part)));
  if (sidecar.linked && !(drops(design) && drops(sidecar))) {
    yield error(
      'sidecar-link',
      'sidecar',
      'A link between a cycle and its sidecar can join only dropped weapons, and needs one on each.',
      setCure(sidecar, 'Remove the link', { linked: false }),
    );
  }
}

function lacks({ sidecar }: Wheeled, id: string, { body }: RoadHull): string | false {
  if (sidecar) return id === 'cycle-windshell' && 'cannot be used with a sidecar';
  return id === 'autopilot' && body.noun === 'cycle' && 'cannot balance a cycle with no sidecar';
}

function* purchases(design: Wheeled, figures: WheeledFigures): Generator<PurchasedPart> {
  yield* roadPurchases(design, figures);
  const row = accessoryRow('six-wheel-chassis');
  if (design.sixWheels) yield removable(row, 'body', design, (draft) => (draft.sixWheels = false));
}

function* findings(design: Wheeled, figures: WheeledFigures): Findings {
  yield* checkBody(design, bodyRow(design.body));
  yield* checkSuspension(design);
  yield* checkTyres(design, bodyRow(design.body));
  yield* checkRoad(design, figures, lacks);
  for (const hull of figures.hulls)
    yield* ofHull(hull.id, [...checkPeople(hull), ...checkArms(hull)]);
  if (design.sidecar) yield* checkSidecar(design, design.sidecar);
}

export const check: (design: Wheeled, figures: WheeledFigures) => Finding<Wheeled>[] = checker({
  derive,
  bodyChoices,
  purchases,
  findings,
  alike: AXLE_FIELDS,
});
