import { range, sum } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { drivingSkill } from '@/games/car-wars/design/body';
import { gearRow, mountRow, tankRow } from '@/games/car-wars/design/catalogue';
import type { HullFigures, HullId, VehicleFigures } from '@/games/car-wars/design/derive';
import { crewLabel, mountLabel } from '@/games/car-wars/design/labels';
import { isExternal, isPod, SUITS } from '@/games/car-wars/design/options';
import { has, withCells } from '@/games/car-wars/design/room';
import { isPowered, type CrewMember, type Vehicle } from '@/games/car-wars/design/schema';
import {
  FACINGS,
  isOn,
  POSITIONS,
  wallsOn,
  type Face,
  type Facing,
  type Half,
  type InteriorLocation,
  type Location,
  type LocationId,
  type Position,
} from '@/games/car-wars/design/terms';
import {
  armourAt,
  costsOf,
  cover,
  idIn,
  nameIn,
  numbered,
  PERSON_DP,
  type Component,
  type Person,
  type Plate,
} from './components';
import { fires, gunsOf, handWeaponsOf, linksOf, type Gun, type Volley } from './weapons';

export interface MountParts {
  id: string;
  name: string;
  price: number;
  position: Position;
  /** It hangs outside the armour. */
  external: boolean;
  /** For a pod: its size and facing, which its twin must match. */
  pod?: string;
  held: readonly Component[];
}

/** What a hit meets on one face of a hull: the armour of that location, and then its weapons. */
export interface HullWall {
  /** None where the hull is open. */
  plates: readonly Plate[];
  /** With whatever its turret, cupola or sponson holds. A corner's weapons are on two walls. */
  parts: readonly Component[];
}

/** A whole hull or, where its locations are in halves, one of those. */
export interface AnatomySection {
  half?: Half;
  walls: Readonly<Record<Facing, HullWall>>;
}

/** One body's armour and contents, in the order that damage meets them. */
export interface HullParts {
  id: HullId;
  locations: readonly Location[];
  armour: Readonly<Record<LocationId, readonly Plate[]>>;
  /** From front to back. */
  sections: readonly [AnatomySection, ...AnatomySection[]];
  /** From front to back, without any place that it lacks. */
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
  /** The main one first. */
  hulls: readonly [HullParts, ...HullParts[]];
  plant: Component;
  people: readonly Person[];
  /** Hand weapons included. */
  guns: readonly Gun[];
  /** The lasers that can guide rockets. */
  guides: readonly Gun[];
  volleys: readonly Volley[];
  /** All with DP, but for its feet. */
  components: readonly Component[];
  /** The highest face of 1d that puts out a fire. */
  extinguisher: number;
  paintproof: boolean;
}

type Armoured = Pick<HullParts, 'locations' | 'armour'>;

/** The armour that covers a face. */
export function platesOn(hull: Armoured, face: Face): readonly Plate[] {
  const [wall] = wallsOn(hull.locations, face);
  return (wall && hull.armour[wall.id]) ?? [];
}

function hullPartsOf(figures: HullFigures, components: readonly Component[]): HullParts {
  const { hull, body } = figures;
  const places = groupBy(components, ({ place }) => place);
  const mounts = hull.mounts.map((mount): MountParts => {
    const [id, row] = [idIn(figures, mount.key), mountRow(mount.part)];
    return {
      id,
      name: nameIn(figures, mountLabel(mount)).toLowerCase().replace('ewp', 'EWP'),
      price: sum(costsOf(figures, `mount.${mount.key}`)),
      position: mount.position,
      external: isExternal(row),
      pod: isPod(row) ? `${row.name} ${mount.facing}` : undefined,
      held: places.get(id) ?? [],
    };
  });
  const fixed = [
    ...components.flatMap((part) => {
      const position = POSITIONS.find((each) => each === part.place);
      return position ? { position, held: [part] } : [];
    }),
    ...mounts.filter(({ external }) => !external),
  ];
  const spare = body.spaces + body.cargoSpaces > figures.spaces || hull.cargo.spaces > 0;
  const outside = new Set(mounts.flatMap(({ external, held }) => (external ? held : [])));
  const { locations } = body;
  const armour = Object.fromEntries(locations.map((each) => [each.id, armourAt(figures, each)]));
  const plates = [...Object.values(armour).flat(), ...components.flatMap(({ covers }) => covers)];
  const wallOn = (face: Face): HullWall => ({
    plates: platesOn({ locations, armour }, face),
    parts: fixed.flatMap(({ position, held }) => (isOn(position, face) ? held : [])),
  });
  const sectionOf = (half?: Half): AnatomySection => {
    const walls = FACINGS.map((facing) => [facing, wallOn({ facing, half })]);
    return { half, walls: Object.fromEntries(walls) as AnatomySection['walls'] };
  };
  const halved = locations.some(({ half }) => half);
  return {
    id: figures.id,
    locations,
    armour,
    sections: halved ? [sectionOf('front'), sectionOf('back')] : [sectionOf()],
    inside: hull.interior
      .map((name) => ({ name, parts: places.get(name) ?? [] }))
      .filter(({ name, parts }) => parts.length > 0 || (name === 'cargo' && spare)),
    mounts,
    enclosed: components.filter((part) => !outside.has(part)),
    metal: plates.some(({ metal }) => metal),
  };
}

function suitOf({ gear }: CrewMember, id: string, name: string): Plate[] {
  const suit = gear.map(({ part }) => gearRow(part)).find((row) => SUITS.includes(row.id));
  const worn = suit?.id !== 'impact-armour';
  return suit?.dp ? [{ id, name, full: suit.dp, worn, price: suit.cost, delicate: true }] : [];
}

function peopleOf(figures: HullFigures): Person[] {
  const { crew, crewArmour } = figures.hull;
  return crew.map((member) => {
    const { key, cupola, gear, componentArmour, options } = member;
    const [id, label] = [idIn(figures, key), crewLabel(crew, member)];
    const name = nameIn(figures, label);
    return {
      id,
      name,
      full: PERSON_DP,
      kind: 'person',
      member,
      place: cupola === undefined ? 'crew' : idIn(figures, cupola),
      covers: [
        ...(cupola === undefined ? cover(figures, 'crew', 'Crew CA', crewArmour) : []),
        ...cover(figures, `crew.${key}`, `${label} CA`, componentArmour),
        ...suitOf(member, `${id}.suit`, `${name}’s suit`),
      ],
      fireproof: gear.some(({ part }) => part === 'fireproof-suit'),
      halves: options.includes('safety-seat') ? 'collision' : undefined,
      skill: drivingSkill(figures.body, member),
      besideDriver: figures.id === 'main' && cupola === undefined,
    };
  });
}

/** What is towed has one of no DP, which is never hit and never destroyed. */
function plantOf({ plant }: Vehicle, figures: HullFigures): Component {
  const any = { id: 'plant', kind: 'plant', place: 'plant', volatile: true } as const;
  if (!plant) return { name: 'No plant', full: 0, covers: [], ...any };
  return {
    name: figures.body.plantRow(plant.part).kind === 'gas' ? 'Engine' : 'Power plant',
    full: withCells(plant, figures.body.plantRow(plant.part).dp),
    price: sum(costsOf(figures, 'plant')),
    covers: cover(figures, 'plant', 'Plant CA', plant.componentArmour),
    ...any,
  };
}

function tankOf({ tank }: Vehicle, figures: HullFigures): Component[] {
  if (!tank) return [];
  const { name, dp } = tankRow(tank.part);
  const covers = cover(figures, 'tank', 'Tank CA', tank.componentArmour);
  const [price] = costsOf(figures, 'tank');
  return [{ id: 'tank', name, full: dp, price, kind: 'other', place: 'plant', covers }];
}

function accessoriesOf(figures: HullFigures, plant: Component): Component[] {
  const all = figures.hull.accessories.flatMap((accessory) => {
    const { key, part, count } = accessory;
    const withPlant = figures.housed.includes(accessory);
    const { name, dp, per } = figures.body.accessoryRow(part);
    // A coat of paint is not inside the vehicle.
    if (per === 'armour-location') return [];
    const price = sum(costsOf(figures, `accessory.${key}`)) / count;
    return range(1, count).map((number): Component => ({
      id: idIn(figures, `${key}.${number}`),
      name: nameIn(figures, name),
      full: dp,
      price,
      delicate: /computer/i.test(name),
      kind: 'other',
      place: withPlant ? 'plant' : 'cargo',
      covers: withPlant ? plant.covers : [],
    }));
  });
  return numbered(all);
}

function extinguisherOf(vehicle: Vehicle, { body }: VehicleFigures): number {
  const gas = Number(isPowered(vehicle) && body.plantRow(vehicle.plant.part).kind === 'gas');
  if (has(vehicle, 'improved-fire-extinguisher')) return 4 - gas;
  return has(vehicle, 'fire-extinguisher') ? 3 - gas : 0;
}

export function vehicleParts(vehicle: Vehicle, figures: VehicleFigures): Parts {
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
    hulls: hulls.map(({ parts }) => parts) as [HullParts],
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
    paintproof: has(vehicle, 'no-paint-windshield'),
  };
}
