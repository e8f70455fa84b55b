import { capitalised } from '@/core/format';
import { range, sum } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { drivingSkill } from '@/games/car-wars/design/body';
import { armourRow, gearRow, tankRow } from '@/games/car-wars/design/catalogue';
import { fieldIn, type HullFigures } from '@/games/car-wars/design/derive';
import { crewLabel } from '@/games/car-wars/design/labels';
import { layersWorn, layerType, pointsAt } from '@/games/car-wars/design/armour';
import { SUITS } from '@/games/car-wars/design/options';
import { plantSize, platingLayers } from '@/games/car-wars/design/room';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import type { CrewMember, Plating, Vehicle } from '@/games/car-wars/design/schema';
import type { Layer, Location } from '@/games/car-wars/design/terms';

export const PERSON_DP = 3;

/** Something that runs down in play: armour, DP or shots. */
export interface Gauge {
  /** Stable for a design. Saved fights hold it. */
  id: string;
  name: string;
  full: number;
  /** What it costs new or, for shots, each one. What comes with the body has no price. */
  price?: number;
  /** It cannot be repaired, only replaced. */
  delicate?: boolean;
}

/** A layer of armour. */
export interface Plate extends Gauge {
  metal?: boolean;
  reflective?: boolean;
  fireproof?: boolean;
  /** Body armour is no help in a collision. */
  worn?: boolean;
  costFactor?: number;
}

/** A part that takes damage. `full` is its DP. */
export interface Component extends Gauge {
  kind: 'plant' | 'person' | 'weapon' | 'foot' | 'other';
  /** A place inside, a position on the body, or the id of the mount that holds it. */
  place: string;
  /** What a hit must pass first, outermost first. Parts may share a plate. */
  covers: readonly Plate[];
  /** A hit on it may start a fire. */
  volatile?: boolean;
  /** A fire does it no harm. */
  fireproof?: boolean;
  /** It can burn while the vehicle does not. */
  burnsAlone?: boolean;
  /** It takes half damage in a collision, or from spikes. */
  halves?: 'collision' | 'spikes';
}

export interface Person extends Component {
  member: CrewMember;
  /** Null for someone who has not learnt to drive it at all. */
  skill: number | null;
  /** Within reach of the driver's controls. */
  besideDriver: boolean;
}

/** Two hulls may use the same keys. */
export function idIn({ id }: HullFigures, key: string | number): string {
  return fieldIn(id, `${key}`);
}

export function nameIn({ id }: HullFigures, name: string): string {
  return id === 'main' ? name : `${capitalised(id)}: ${name}`;
}

export function plateOf(id: string, name: string, full: number, type: ArmourRow): Plate {
  const { layer, laserReflective: reflective, fireproof, costFactor } = type;
  return { id, name, full, metal: layer === 'metal', reflective, fireproof, costFactor };
}

/** What each of the lines that bought a field costs, in the ledger's order. */
export function costsOf(hull: HullFigures, field: string): number[] {
  const own = idIn(hull, field);
  return hull.ledger.filter((line) => line.field === own).map(({ amounts }) => amounts.cost ?? 0);
}

/** The armour round the part that has a field, such as "weapon.4". Any metal is bought first. */
export function cover(hull: HullFigures, field: string, name: string, plating: Plating): Plate[] {
  const key = `${field.split('.').at(-1)}.${field.startsWith('mount') ? 'pod' : 'ca'}`;
  return platingLayers(plating).map((layer, index) => {
    const [id, label] = layer === plating.metal ? [`${key}.metal`, `${name} metal`] : [key, name];
    const plate = plateOf(idIn(hull, id), nameIn(hull, label), layer.points, armourRow(layer.type));
    return { ...plate, price: costsOf(hull, `${field}.armour`)[index] };
  });
}

/** Gives each of several namesakes a number. */
export function numbered<Part extends Gauge>(parts: Part[]): Part[] {
  return [...groupBy(parts, ({ name }) => name).values()].flatMap((alike) =>
    alike.length > 1
      ? alike.map((part, index) => ({ ...part, name: `${part.name} ${index + 1}` }))
      : alike,
  );
}

/** A location's layers, outermost first. One with no armour still has a layer to set by hand. */
export function armourAt(figures: HullFigures, location: Location): Plate[] {
  const { armour } = figures.hull;
  const used = layersWorn(armour);
  const layers: Layer[] = used.length > 0 ? used : ['plastic'];
  return layers.map((layer) =>
    plateOf(
      idIn(figures, `${location.id}.${layer}`),
      nameIn(figures, `${location.name} ${layer === layers.at(-1) ? 'armour' : 'metal'}`),
      pointsAt(armour, layer, location.id),
      layerType(armour, layer),
    ),
  );
}

function suitOf({ gear }: CrewMember, id: string, name: string): Plate[] {
  const suit = gear.map(({ part }) => gearRow(part)).find((row) => SUITS.includes(row.id));
  const worn = suit?.id !== 'impact-armour';
  return suit?.dp ? [{ id, name, full: suit.dp, worn, price: suit.cost, delicate: true }] : [];
}

export function peopleOf(figures: HullFigures): Person[] {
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
export function plantOf({ plant }: Vehicle, figures: HullFigures): Component {
  const any = { id: 'plant', kind: 'plant', place: 'plant', volatile: true } as const;
  if (!plant) return { ...any, name: 'No plant', full: 0, covers: [] };
  return {
    ...any,
    name: figures.body.plantRow(plant.part).kind === 'gas' ? 'Engine' : 'Power plant',
    full: plantSize(figures.body, plant).dp,
    price: sum(costsOf(figures, 'plant')),
    covers: cover(figures, 'plant', 'Plant CA', plant.componentArmour),
  };
}

export function tankOf({ tank }: Vehicle, figures: HullFigures): Component[] {
  if (!tank) return [];
  const { name, dp } = tankRow(tank.part);
  const covers = cover(figures, 'tank', 'Tank CA', tank.componentArmour);
  const [price] = costsOf(figures, 'tank');
  return [{ id: 'tank', name, full: dp, price, kind: 'other', place: 'plant', covers }];
}

export function accessoriesOf(figures: HullFigures, plant: Component): Component[] {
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

/** The component armour, pod armour and suits round some components, each once. */
export function coversOf(components: readonly Component[]): Plate[] {
  const plates = components.flatMap(({ covers }) => covers);
  return numbered([...new Map(plates.map((plate) => [plate.id, plate])).values()]);
}
