import { error, type Cure, type Finding } from '@/core/findings';
import { counted, listed, pounds } from '@/core/format';
import { toHundredths } from '@/core/numbers';
import { shownName } from '@/core/schema';
import { mainLayer, pointsAt } from '@/games/car-wars/design/armour';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { checker } from '@/games/car-wars/design/checks';
import {
  cureOn,
  moveCure,
  ofHull,
  setCure,
  type Findings,
} from '@/games/car-wars/design/checks/finding';
import { trimArmour } from '@/games/car-wars/design/checks/vehicle';
import { addAccessory, removeWeapon } from '@/games/car-wars/design/edits';
import { isDropped } from '@/games/car-wars/design/options';
import { has, positionOf, weaponRoom } from '@/games/car-wars/design/room';
import type { Hull, Vehicle, Weapon } from '@/games/car-wars/design/schema';
import { facesAt, LAYERS } from '@/games/car-wars/design/terms';
import { bodyName, type RoadHull } from '@/games/car-wars/kinds/road/body';
import { checkRoad, fittedAt } from '@/games/car-wars/kinds/road/checks/contents';
import { AXLE_FIELDS, roadPurchases } from '@/games/car-wars/kinds/road/checks/wheels';
import { bodiesOf, bodyRow, chassisFor } from './catalogue';
import { derive, type OversizedFigures, type OversizedHull } from './derive';
import { addCarrier, bodyChoices, KINGPINS } from './edits';
import type { Oversized } from './schema';
import { couplingText } from './towing';

const TANKER = { plastic: 20, metal: 4 };
const DUMPER_CARRIER_SPACES = 5;

function* checkBody(design: Oversized): Findings {
  const { chassis, carrier } = design;
  const row = bodyRow(design.body);
  if (chassisFor(row).every(({ id }) => id !== chassis)) {
    const message = `The ${bodyName(row)} cannot have ${chassis === 'extra-heavy' ? 'an' : 'a'} ${chassis} chassis.`;
    const standard = setCure(design, 'Use the standard chassis', { chassis: 'standard' });
    yield error('chassis', 'chassis', message, standard);
  }
  if (row.kind === 'cab' && !carrier) {
    const cures = bodiesOf('carrier').map((each) =>
      cureOn(design, `Add a ${bodyName(each)}`, (draft) => addCarrier(draft, each.id)),
    );
    yield error('carrier', 'body', 'A ten-wheeler’s cab needs a carrier.', ...cures);
  } else if (row.kind !== 'cab' && carrier) {
    const remove = cureOn(design, 'Remove the carrier', (draft) => delete draft.carrier);
    yield error('carrier', 'carrier', 'Only a ten-wheeler’s cab takes a carrier.', remove);
  }
  if (row.kind === 'semi-trailer' && !has(design, ...KINGPINS)) {
    const add = cureOn(design, 'Add a standard kingpin', (draft) => addAccessory(draft, 'kingpin'));
    yield error('kingpin', 'accessories', 'A semi-trailer needs a kingpin.', add);
  }
}

function lacks(
  { frontTyres, carrier }: Oversized,
  id: string,
  { hull, body }: RoadHull,
): string | false {
  switch (id) {
    case 'emergency-plate':
      return frontTyres !== undefined && 'is for a trailer with no front tyres';
    case 'windjammer-armour':
      return !has(hull, 'windjammer', 'retractable-windjammer') && 'needs a windjammer';
    case 'back-door':
      return /tanker|dumper/.test(carrier?.body ?? '') && 'cannot open into a tanker or a dumper';
    case 'bumper-spikes': {
      const inFront = hull.accessories.some(
        (each) => each.part === id && fittedAt(each) === 'front',
      );
      return inFront && !body.skill && `cannot go at the front of a ${body.noun}`;
    }
    default:
      return false;
  }
}

function removeWeaponCure(hull: Hull, { key, part }: Weapon): Cure<Vehicle> {
  return cureOn(hull, `Remove the ${weaponRow(part).name}`, (draft) => removeWeapon(draft, key));
}

/** A long body would run over what it dropped from its front half, and a semi-trailer's front is against its tractor. */
function* checkForward({ hull, body }: OversizedHull): Findings {
  const { kind, halved } = body.row;
  if (kind !== 'semi-trailer' && !(kind === 'bus' && halved)) return;
  for (const weapon of hull.weapons) {
    const row = weaponRow(weapon.part);
    const [{ facing, half }] = facesAt(positionOf(hull, weapon));
    const blocked = kind === 'semi-trailer' && facing === 'front' && row.category !== 'discharger';
    if (!blocked && !(isDropped(row) && (facing === 'front' || half === 'front'))) continue;
    const message = blocked
      ? 'A semi-trailer takes nothing but a discharger at its front.'
      : `The ${body.name} takes no dropped weapon at its front or on its front half.`;
    const aft = body.places.filter((place) => /^(back|left|right)(-back)?$/.test(place));
    const cures = [...aft.map((place) => moveCure(weapon, place)), removeWeaponCure(hull, weapon)];
    yield error('forward', `weapon.${weapon.key}`, message, ...cures);
  }
}

function* checkTanker({ hull: { armour }, body: { row, locations } }: OversizedHull): Findings {
  if (row.style !== 'tanker') return;
  const thin = locations.filter(({ id }) =>
    LAYERS.every((layer) => pointsAt(armour, layer, id) < TANKER[layer]),
  );
  if (thin.length === 0) return;
  const layer = mainLayer(armour);
  const names = thin.map(({ name }) => name.toLowerCase());
  const where = thin.length === locations.length ? 'everywhere' : `on the ${listed(names)}`;
  const message = `A tanker needs ${TANKER.plastic} points of plastic or ${TANKER.metal} of metal in every location, and has less ${where}.`;
  const raise = cureOn(armour, `Raise that armour to ${TANKER[layer]} points`, (draft) => {
    for (const { id } of thin) draft[layer][id] = TANKER[layer];
  });
  yield error('tanker', 'armour', message, raise);
}

function* checkDumper({ hull, body }: OversizedHull): Findings {
  const { kind, style } = body.row;
  if (style !== 'dumper' || kind === 'semi-trailer') return;
  const most = kind === 'carrier' ? DUMPER_CARRIER_SPACES : Math.floor(body.spaces / 6);
  let used = 0;
  for (const weapon of hull.weapons) {
    const room = weaponRoom(weapon).weapons;
    used = toHundredths(used + room);
    if (used <= most || room === 0) continue;
    const message = `The ${body.name} has room for ${counted(most, 'space')} of weapons in all.`;
    yield error('dumper', `weapon.${weapon.key}`, message, removeWeaponCure(hull, weapon));
  }
}

function* checkTowing(design: Oversized, figures: OversizedFigures): Findings {
  const { rig, weight } = figures;
  if (!rig) return;
  const name = shownName(rig.tower.name);
  const uncouple = cureOn(design, `Uncouple it from ${name}`, (draft) => delete draft.tower);
  if (!rig.coupling) {
    const message = `${name} has no ${couplingText(design)} to tow it by.`;
    yield error('coupling', 'tower', message, uncouple);
  } else if (weight > rig.most) {
    const message = `At ${pounds(weight)} it is ${pounds(weight - rig.most)} more than ${name}’s ${rig.limit} can tow.`;
    yield error('towing', 'tower', message, trimArmour(design, figures), uncouple);
  }
}

function* findings(design: Oversized, figures: OversizedFigures): Findings {
  yield* checkBody(design);
  yield* checkRoad(design, figures, lacks);
  for (const hull of figures.hulls)
    yield* ofHull(hull.id, [...checkForward(hull), ...checkTanker(hull), ...checkDumper(hull)]);
  yield* checkTowing(design, figures);
}

export const check: (design: Oversized, figures: OversizedFigures) => Finding<Oversized>[] =
  checker({ derive, bodyChoices, purchases: roadPurchases, findings, alike: AXLE_FIELDS });
