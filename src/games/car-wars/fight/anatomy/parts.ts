import { groupBy } from '@/core/parts';
import { mountRow } from '@/games/car-wars/design/catalogue';
import type { HullFigures, VehicleFigures } from '@/games/car-wars/design/derive';
import { mountLabel } from '@/games/car-wars/design/labels';
import { isExternal, isPod } from '@/games/car-wars/design/options';
import type { Powered, Vehicle } from '@/games/car-wars/design/schema';
import {
  SIDES,
  type InteriorLocation,
  facingAt,
  type LocationId,
  type Side,
} from '@/games/car-wars/design/terms';
import {
  accessoriesOf,
  armourAt,
  idIn,
  nameIn,
  peopleOf,
  plantOf,
  tankOf,
  type Component,
  type Person,
  type Plate,
} from './components';
import { fires, gunsOf, handWeaponsOf, linksOf, type Gun, type Volley } from './weapons';

export interface MountParts {
  id: string;
  name: string;
  position: Side;
  /** It hangs outside the armour. */
  external: boolean;
  /** For a pod: its size and facing, which its twin must match. */
  pod?: string;
  held: readonly Component[];
}

/** One body's armour and contents, in the order that damage meets them. */
export interface HullParts {
  armour: Readonly<Record<LocationId, readonly Plate[]>>;
  /** The weapons on each side, with whatever its turret, cupola or sponson holds. */
  sides: Readonly<Record<Side, readonly Component[]>>;
  /** From front to back, without any location that it lacks. */
  inside: readonly { name: InteriorLocation; parts: readonly Component[] }[];
  mounts: readonly MountParts[];
  /** All with DP that is within the armour. */
  enclosed: readonly Component[];
  metal: boolean;
}

/** What any vehicle is made of, whatever it stands on. */
export interface Parts {
  figures: VehicleFigures;
  /** The name of the skill that drives it. */
  skill: string;
  hull: HullParts;
  sidecar?: HullParts;
  plant: Component;
  people: readonly Person[];
  /** Hand weapons included. */
  guns: readonly Gun[];
  /** The lasers that can guide rockets. */
  guides: readonly Gun[];
  volleys: readonly Volley[];
  /** All with DP, but for the tyres or legs. */
  components: readonly Component[];
  /** The highest face of 1d that puts out a fire. */
  extinguisher: number;
  paintproof: boolean;
}

function hullPartsOf(figures: HullFigures, components: readonly Component[]): HullParts {
  const { hull, body } = figures;
  const places = groupBy(components, ({ place }) => place);
  const mounts = hull.mounts.map((mount): MountParts => {
    const [id, row] = [idIn(figures, mount.key), mountRow(mount.part)];
    return {
      id,
      name: nameIn(figures, mountLabel(mount)).toLowerCase().replace('ewp', 'EWP'),
      position: facingAt(mount.position),
      external: isExternal(row),
      pod: isPod(row) ? `${row.name} ${mount.facing}` : undefined,
      held: places.get(id) ?? [],
    };
  });
  // A corner's weapons are on both its sides.
  const on = (side: Side) => [
    ...components.filter(({ place }) => place.split('-').includes(side)),
    ...mounts.flatMap(({ position, external, held }) =>
      position === side && !external ? held : [],
    ),
  ];
  const spare = body.spaces + body.cargoSpaces > figures.spaces || hull.cargo.spaces > 0;
  const outside = new Set(mounts.flatMap(({ external, held }) => (external ? held : [])));
  const armour = body.locations.map(
    (location) => [location.id, armourAt(figures, location)] as const,
  );
  const plates = [
    ...armour.flatMap(([, layers]) => layers),
    ...components.flatMap((c) => c.covers),
  ];
  return {
    armour: Object.fromEntries(armour),
    sides: Object.fromEntries(SIDES.map((side) => [side, on(side)])) as Record<Side, Component[]>,
    inside: hull.interior
      .map((name) => ({ name, parts: places.get(name) ?? [] }))
      .filter(({ name, parts }) => parts.length > 0 || (name === 'cargo' && spare)),
    mounts,
    enclosed: components.filter((part) => !outside.has(part)),
    metal: plates.some(({ metal }) => metal),
  };
}

export function hasAccessory({ accessories }: Vehicle, id: string): boolean {
  return accessories.some(({ part }) => part === id);
}

function extinguisherOf(vehicle: Powered, { body }: VehicleFigures): number {
  const gas = Number(body.plantRow(vehicle.plant.part).kind === 'gas');
  if (hasAccessory(vehicle, 'improved-fire-extinguisher')) return 4 - gas;
  return hasAccessory(vehicle, 'fire-extinguisher') ? 3 - gas : 0;
}

export function partsOf(vehicle: Powered, figures: VehicleFigures): Parts {
  const main = figures.hulls[0];
  const plant = plantOf(vehicle, main);
  const crews = figures.hulls.map(peopleOf);
  const people = crews.flat();
  const hulls = figures.hulls.map((hull, index) => {
    const guns = gunsOf(hull, people);
    const components = [
      ...(hull === main ? [plant, ...tankOf(vehicle, main)] : []),
      ...(crews[index] ?? []),
      ...guns,
      ...accessoriesOf(hull, plant),
    ].filter(({ full }) => full > 0);
    return { guns, components, links: linksOf(hull, guns), parts: hullPartsOf(hull, components) };
  });
  const guns = [...hulls.flatMap((hull) => hull.guns), ...people.flatMap(handWeaponsOf)];
  const batteries = [...groupBy(guns.filter(fires), ({ battery }) => battery)];
  return {
    figures,
    skill: figures.body.skill?.name ?? 'Driver',
    hull: hulls[0]?.parts as HullParts,
    sidecar: hulls[1]?.parts,
    plant,
    people,
    guns,
    guides: guns.filter(({ battery }) => battery.guides),
    volleys: [
      ...hulls.flatMap(({ links }) => links),
      ...batteries.map(([{ id, name }, group]) => ({ id, name, guns: group })),
    ],
    components: hulls.flatMap(({ components }) => components),
    extinguisher: extinguisherOf(vehicle, figures),
    paintproof: hasAccessory(vehicle, 'no-paint-windshield'),
  };
}
