import { cure, error, type Finding } from '@/core/findings';
import { counted, listed, pounds } from '@/core/format';
import { toHundredths } from '@/core/numbers';
import { shownName } from '@/core/schema';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { checker } from '@/games/car-wars/design/checks';
import { moveCure, ofHull } from '@/games/car-wars/design/checks/finding';
import { trimArmour } from '@/games/car-wars/design/checks/limits';
import type { Purchase } from '@/games/car-wars/design/checks/purchases';
import type { HullFigures } from '@/games/car-wars/design/derive';
import { addAccessory, removeWeapon } from '@/games/car-wars/design/edits';
import { mainLayer, pointsAt } from '@/games/car-wars/design/armour';
import { isDropped } from '@/games/car-wars/design/options';
import { positionOf, weaponRoom } from '@/games/car-wars/design/room';
import type { Hull } from '@/games/car-wars/design/schema';
import { facesAt, LAYERS } from '@/games/car-wars/design/terms';
import { has } from '@/games/car-wars/kinds/road/body';
import { checkContents, fittedAt, type Running } from '@/games/car-wars/kinds/road/checks/contents';
import {
  bodyPurchases,
  checkWheels,
  roadPurchases,
} from '@/games/car-wars/kinds/road/checks/wheels';
import { bodyName, rowOf, wheelsetsOf } from './body';
import { bodiesOf, bodyRow, chassisFor, type BodyRow } from './catalogue';
import { derive, type OversizedFigures } from './derive';
import { addCarrier, bodyChoices, KINGPINS } from './edits';
import type { Oversized } from './schema';
import { couplingText } from './towing';

const TANKER = { plastic: 20, metal: 4 };
const DUMPER_CARRIER_SPACES = 5;

function* checkBody(design: Oversized): Generator<Finding<Oversized>> {
  const row = bodyRow(design.body);
  if (chassisFor(row).every(({ id }) => id !== design.chassis)) {
    const message = `The ${bodyName(row)} cannot have ${design.chassis === 'extra-heavy' ? 'an' : 'a'} ${design.chassis} chassis.`;
    yield error(
      'chassis',
      'chassis',
      message,
      cure('Use the standard chassis', (draft) => (draft.chassis = 'standard')),
    );
  }
  if (row.kind === 'cab' && !design.carrier) {
    const cures = bodiesOf('carrier').map((carrier) =>
      cure<Oversized>(`Add a ${bodyName(carrier)}`, (draft) => addCarrier(draft, carrier.id)),
    );
    yield error('carrier', 'body', 'A ten-wheeler’s cab needs a carrier.', ...cures);
  } else if (row.kind !== 'cab' && design.carrier) {
    yield error(
      'carrier',
      'carrier',
      'Only a ten-wheeler’s cab takes a carrier.',
      cure('Remove the carrier', (draft) => delete draft.carrier),
    );
  }
  if (row.kind === 'semi-trailer' && !has(design, ...KINGPINS)) {
    yield error(
      'kingpin',
      'accessories',
      'A semi-trailer needs a kingpin.',
      cure('Add a standard kingpin', (draft) => addAccessory(draft, 'kingpin')),
    );
  }
}

function lacks(design: Oversized, id: string, { hull, body }: HullFigures): string | false {
  switch (id) {
    case 'emergency-plate':
      return design.frontTyres !== undefined && 'is for a trailer with no front tyres';
    case 'windjammer-armour':
      return !has(hull, 'windjammer', 'retractable-windjammer') && 'needs a windjammer';
    case 'back-door':
      return (
        /tanker|dumper/.test(design.carrier?.body ?? '') && 'cannot open into a tanker or a dumper'
      );
    case 'bumper-spikes':
      return (
        !body.skill &&
        hull.accessories.some((each) => each.part === id && fittedAt(each) === 'front') &&
        `cannot go at the front of a ${body.noun}`
      );
    default:
      return false;
  }
}

/** A long body would run over what it dropped from its front half, and a semi-trailer's front is against its tractor. */
function* checkForward(
  { hull, body }: HullFigures,
  { kind, halved }: BodyRow,
): Generator<Finding<Hull>> {
  if (kind !== 'semi-trailer' && !(kind === 'bus' && halved)) return;
  for (const weapon of hull.weapons) {
    const row = weaponRow(weapon.part);
    const [{ facing, half }] = facesAt(positionOf(hull, weapon));
    const blocked = kind === 'semi-trailer' && facing === 'front' && row.category !== 'discharger';
    if (!blocked && !(isDropped(row) && (facing === 'front' || half === 'front'))) continue;
    const aft = body.places.filter((place) => /^(back|left|right)(-back)?$/.test(place));
    yield error(
      'forward',
      `weapon.${weapon.key}`,
      blocked
        ? 'A semi-trailer takes nothing but a discharger at its front.'
        : `The ${body.name} takes no dropped weapon at its front or on its front half.`,
      ...aft.map((place) => moveCure(weapon, place)),
      cure(`Remove the ${row.name}`, (draft) => removeWeapon(draft, weapon.key)),
    );
  }
}

function* checkTanker({ hull: { armour }, body }: HullFigures): Generator<Finding<Hull>> {
  const thin = body.locations.filter(({ id }) =>
    LAYERS.every((layer) => pointsAt(armour, layer, id) < TANKER[layer]),
  );
  if (thin.length === 0) return;
  const layer = mainLayer(armour);
  const where =
    thin.length === body.locations.length
      ? 'everywhere'
      : `on the ${listed(thin.map(({ name }) => name.toLowerCase()))}`;
  yield error(
    'tanker',
    'armour',
    `A tanker needs ${TANKER.plastic} points of plastic or ${TANKER.metal} of metal in every location, and has less ${where}.`,
    cure(`Raise that armour to ${TANKER[layer]} points`, (draft) => {
      for (const { id } of thin) draft.armour[layer][id] = TANKER[layer];
    }),
  );
}

function* checkDumper({ hull, body }: HullFigures, { kind }: BodyRow): Generator<Finding<Hull>> {
  if (kind === 'semi-trailer') return;
  const most = kind === 'carrier' ? DUMPER_CARRIER_SPACES : Math.floor(body.spaces / 6);
  let used = 0;
  for (const weapon of hull.weapons) {
    const room = weaponRoom(weapon).weapons;
    used = toHundredths(used + room);
    if (used <= most || room === 0) continue;
    yield error(
      'dumper',
      `weapon.${weapon.key}`,
      `The ${body.name} has room for ${counted(most, 'space')} of weapons in all.`,
      cure(`Remove the ${weaponRow(weapon.part).name}`, (draft) => removeWeapon(draft, weapon.key)),
    );
  }
}

function checkHull(figures: HullFigures, row: BodyRow): Finding<Hull>[] {
  return [
    ...checkForward(figures, row),
    ...(row.style === 'tanker' ? checkTanker(figures) : []),
    ...(row.style === 'dumper' ? checkDumper(figures, row) : []),
  ];
}

function* checkTowing(
  design: Oversized,
  { rig, weight }: OversizedFigures,
): Generator<Finding<Oversized>> {
  if (!rig) return;
  const name = shownName(rig.tower.name);
  const uncouple = cure<Oversized>(`Uncouple it from ${name}`, (draft) => delete draft.tower);
  if (!rig.coupling) {
    yield error(
      'coupling',
      'tower',
      `${name} has no ${couplingText(design)} to tow it by.`,
      uncouple,
    );
  } else if (weight > rig.most) {
    const message = `At ${pounds(weight)} it is ${pounds(weight - rig.most)} more than ${name}’s ${rig.limit} can tow.`;
    yield error('towing', 'tower', message, trimArmour({ derive, bodyChoices }, false), uncouple);
  }
}

function* purchases(design: Oversized): Generator<Purchase<Oversized>> {
  const { carrier } = design;
  yield* roadPurchases({ design, wheelsets: wheelsetsOf(design) }, bodyRow(design.body));
  if (carrier)
    yield* bodyPurchases<Oversized>(
      carrier,
      bodyRow(carrier.body),
      'carrier.body',
      (draft) => draft.carrier,
    );
}

function* findings(design: Oversized, figures: OversizedFigures): Generator<Finding<Oversized>> {
  const running: Running = {
    design,
    wheelsets: wheelsetsOf(design),
    lacks: (id, hull) => lacks(design, id, hull),
  };
  yield* checkBody(design);
  yield* checkWheels(running, figures.body);
  yield* checkContents(running, figures);
  for (const hull of figures.hulls) yield* ofHull(hull.id, checkHull(hull, rowOf(hull)));
  yield* checkTowing(design, figures);
}

export const check: (design: Oversized, figures: OversizedFigures) => Finding<Oversized>[] =
  checker({ derive, bodyChoices, purchases, findings, alike: /^wheels\./ });
