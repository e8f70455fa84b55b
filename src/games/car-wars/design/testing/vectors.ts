import { walkerRules } from '@/games/car-wars/kinds/walker/game';
import { walkerSchema, type Walker } from '@/games/car-wars/kinds/walker/schema';
import { walkerExamples } from '@/games/car-wars/kinds/walker/examples';

export const example = (id: string) =>
  walkerExamples.find((candidate) => candidate.id === id)?.design as Walker;

/** A legal, bare walker with some fields replaced. */
export const build = (fields: object = {}) =>
  walkerSchema.parse({ ...walkerRules.blank, ...fields });

interface Plating {
  id: string;
  points: number;
}

/** A part as the test vectors write it. */
interface VectorPart {
  kind: string;
  id?: string;
  role?: string;
  count?: number;
  gallons?: number;
  position?: string;
  options?: Record<string, number | undefined>;
  ammo?: { id: string; shots: number; options?: string[] }[];
  gear?: string[];
  componentArmour?: Plating;
  armour?: Plating;
  gunner?: VectorPart;
  weapons?: VectorPart[];
}

const HOUSED = ['fire-extinguisher', 'laser-battery'];
const plating = (armour?: Plating) => armour && { type: armour.id, points: armour.points };
const ids = (part: VectorPart) => Object.keys(part.options ?? {});

/** The vectors' parts as a design's fields. Their links join nothing, which changes no figure. */
export function fieldsOf(parts: VectorPart[]) {
  const lists = { crew: [], mounts: [], weapons: [], links: [], accessories: [] } as Record<
    string,
    object[]
  >;
  const fields: Record<string, unknown> = lists;
  let keys = 0;
  const push = (list: string, part: object) => {
    lists[list].push({ key: ++keys, ...part });
    return keys;
  };
  const add = (part: VectorPart, mount?: number) => {
    const { kind, id, count } = part;
    const componentArmour = plating(part.componentArmour);
    if (kind === 'plant') {
      fields.plant = {
        part: id,
        options: ids(part).filter((each) => !HOUSED.includes(each)),
        componentArmour,
      };
      for (const each of ids(part))
        if (HOUSED.includes(each)) push('accessories', { part: each, withPlant: true });
    } else if (kind === 'gas-tank') {
      fields.tank = { part: id, gallons: part.gallons, options: ids(part), componentArmour };
    } else if (kind === 'crew') {
      const gear = part.gear?.map((each) => ({ part: each }));
      push('crew', { role: part.role, options: ids(part), gear, componentArmour, cupola: mount });
    } else if (kind === 'crew-compartment') {
      fields.crewArmour = componentArmour;
    } else if (kind === 'weapon') {
      const ammo = part.ammo?.map(({ id, ...rest }) => ({ part: id, ...rest }));
      push('weapons', {
        part: id,
        count,
        ammo,
        options: part.options,
        componentArmour,
        place: mount ?? part.position,
      });
    } else if (kind === 'mount') {
      const key = push('mounts', {
        part: id,
        position: part.position ?? 'top',
        options: ids(part),
        armour: plating(part.armour),
      });
      for (const inside of [part.gunner ?? [], part.weapons ?? []].flat()) add(inside, key);
    } else if (id === 'link' || id === 'smart-link') {
      push('links', { smart: id === 'smart-link' });
    } else
      push('accessories', { part: id, count, ...(part.position && { position: part.position }) });
  };
  for (const part of parts) add(part);
  return fields;
}

/** The vectors' armour layers, each `{ id, front, back, ... }`, as a design's armour. */
export function armourOf(layers: { id: string }[]) {
  return Object.fromEntries(
    layers.flatMap(({ id, ...points }) => {
      const layer = id.endsWith('metal') ? 'metal' : 'plastic';
      return [
        [`${layer}Type`, id],
        [layer, points],
      ];
    }),
  );
}

/** The design that an entry of stat-blocks.json means. */
export function designOf(design: {
  name: string;
  frame: string;
  armour: { id: string }[];
  parts: VectorPart[];
}) {
  const { name, frame, armour, parts } = design;
  return walkerSchema.parse({ name, frame, armour: armourOf(armour), ...fieldsOf(parts) });
}
