import { capitalised } from '@/core/format';
import { groupBy } from '@/core/parts';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { fieldIn, type HullFigures } from '@/games/car-wars/design/derive';
import { layersWorn, layerType, pointsAt } from '@/games/car-wars/design/armour';
import { platingLayers } from '@/games/car-wars/design/room';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import type { CrewMember, Plating } from '@/games/car-wars/design/schema';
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

export function plateOf(
  id: string,
  name: string,
  full: number,
  type: ArmourRow,
  price?: number,
): Plate {
  const { layer, laserReflective: reflective, fireproof, costFactor } = type;
  return { id, name, full, price, metal: layer === 'metal', reflective, fireproof, costFactor };
}

/** What each of the lines that bought a field costs, in the ledger's order. */
export function costsOf(hull: HullFigures, field: string): number[] {
  const own = idIn(hull, field);
  return hull.ledger.filter((line) => line.field === own).map(({ amounts }) => amounts.cost ?? 0);
}

/** The armour round the part that has a field, such as "weapon.4". Any metal is bought first. */
export function cover(hull: HullFigures, field: string, name: string, plating: Plating): Plate[] {
  // Saved fights know it as "4.ca", or as "4.pod" round a mount.
  const key = `${field.split('.').at(-1)}.${field.startsWith('mount') ? 'pod' : 'ca'}`;
  const prices = costsOf(hull, `${field}.armour`);
  return platingLayers(plating).map((layer, index) => {
    const [id, label] = layer === plating.metal ? [`${key}.metal`, `${name} metal`] : [key, name];
    return plateOf(
      idIn(hull, id),
      nameIn(hull, label),
      layer.points,
      armourRow(layer.type),
      prices[index],
    );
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

/** The component armour, pod armour and suits round some components, each once. */
export function coversOf(components: readonly Component[]): Plate[] {
  const plates = components.flatMap(({ covers }) => covers);
  return numbered([...new Map(plates.map((plate) => [plate.id, plate])).values()]);
}
