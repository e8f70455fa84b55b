import { joined, listed } from '@/core/format';
import type { Body } from '@/games/car-wars/design/body';
import { addAccessory } from '@/games/car-wars/design/edits';
import type { BodyChoice } from '@/games/car-wars/design/kind';
import { depthAt, pointsAt } from '@/games/car-wars/design/armour';
import { has } from '@/games/car-wars/design/room';
import type { Hull } from '@/games/car-wars/design/schema';
import {
  facingAt,
  isCorner,
  LAYERS,
  type Location,
  type Position,
} from '@/games/car-wars/design/terms';
import { bodyChoicesAmong } from '@/games/car-wars/kinds/road/body';
import { carrierBody, oversizedBody } from './body';
import { bodiesOf, bodyRow, chassisFor, isTrailer, type BodyRow } from './catalogue';
import { oversizedSchemas, type Carrier, type Oversized } from './schema';

/** The position on a body that stands for one on another: a whole side for a half, or its first half. */
function nearestPosition({ places }: Body, position: Position): Position {
  if (places.includes(position)) return position;
  return (
    places.find((place) => !isCorner(place) && facingAt(place) === facingAt(position)) ?? position
  );
}

/** Carries a hull's armour, weapons and mounts over to its new body. Returns what to say of that. */
function refit(hull: Hull, before: Body, after: Body): string {
  const { armour } = hull;
  const akin = (one: Location, other: Location) =>
    one.facing === other.facing && one.apart === other.apart;
  const fresh = after.locations.filter(({ id }) => before.locations.every((old) => old.id !== id));
  const gone = before.locations.filter(({ id }) => after.locations.every((now) => now.id !== id));
  const armoured = gone.filter(({ id }) => depthAt(armour, id) > 0);
  for (const layer of LAYERS) {
    for (const now of fresh)
      armour[layer][now.id] = Math.max(
        0,
        ...gone.map((old) => (akin(old, now) ? pointsAt(armour, layer, old.id) : 0)),
      );
    for (const { id } of gone) armour[layer][id] = 0;
  }
  for (const mount of hull.mounts) mount.position = nearestPosition(after, mount.position);
  for (const weapon of hull.weapons)
    if (typeof weapon.place === 'string') weapon.place = nearestPosition(after, weapon.place);
  const lost = armoured.filter((old) => !fresh.some((now) => akin(old, now)));
  return joined(' ', [
    lost.length < armoured.length &&
      'Its locations differ, so each has the armour of the one that it replaces.',
    lost.length > 0 &&
      `It has no ${listed(lost.map(({ name }) => name.toLowerCase()))} armour. Undo brings that back.`,
  ]);
}

export function setCarrier(carrier: Carrier, id: string): string {
  const before = carrierBody(carrier);
  carrier.body = id;
  return refit(carrier, before, carrierBody(carrier));
}

export function addCarrier(design: Oversized, body: string): void {
  design.carrier = oversizedSchemas.carrier.parse({ body });
}

/** Keeps all that the new body can have, and brings what it must. Returns what to say of that. */
export function setBody(design: Oversized, id: string): string {
  const [before, row] = [oversizedBody(design), bodyRow(id)];
  const said: string[] = [];
  design.body = id;
  if (chassisFor(row).every((chassis) => chassis.id !== design.chassis)) {
    design.chassis = 'standard';
    said.push('Its chassis is now standard.');
  }
  if (row.kind === 'cab' && !design.carrier) {
    addCarrier(design, 'carrier-van');
    said.push('It comes with a van carrier.');
  } else if (row.kind !== 'cab' && design.carrier) {
    delete design.carrier;
    said.push('The carrier went with all that it held. Undo brings it back.');
  }
  if (row.kind === 'semi-trailer' && !has(design, ...KINGPINS)) {
    addAccessory(design, 'kingpin');
    said.push('It comes with a kingpin.');
  } else if (row.kind !== 'semi-trailer' && has(design, ...KINGPINS)) {
    design.accessories = design.accessories.filter(
      ({ part }) => !KINGPINS.some((pin) => pin === part),
    );
    said.push('It has a tongue in place of the kingpin.');
  }
  if (row.kind !== 'semi-trailer') delete design.frontTyres;
  return joined(' ', [...said, refit(design, before, oversizedBody(design))]);
}

export const KINGPINS: string[] = ['kingpin', 'explosive-kingpin', 'quick-release-kingpin'];

/** Bodies for the same work, with the same locations: a tanker or a bus in halves is another idea of a vehicle. */
export function bodyChoices(design: Oversized): BodyChoice<Oversized>[] {
  const own = bodyRow(design.body);
  const alike = (row: BodyRow) =>
    row.halved === own.halved &&
    row.beds?.length === own.beds?.length &&
    (!isTrailer(row) || row.style === own.style);
  return bodyChoicesAmong(design, bodiesOf(own.kind).filter(alike), chassisFor);
}
