import { cure, error, type Cure, type Finding } from '@/core/findings';
import { listed } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import type { Body } from '../body';
import { armourRow, optionRow, weaponRow } from '../catalogue';
import { crewLabel, mountLabel } from '../labels';
import { layersWorn, layerType, pointsWithinWeight, strayLocations } from '../armour';
import { HOUSED_WITH_PLANT } from '../options';
import type { Accessory, Hull, Plating, Vehicle } from '../schema';
import { LAYERS } from '../terms';
import { exclude, type HullFinding } from './finding';

export function removeAccessory({ key }: Accessory, label: string = 'Remove it'): Cure<Hull> {
  return cure(label, (draft) => (draft.accessories = withoutKey(draft.accessories, key)));
}

export function* checkAccessories({ accessories }: Hull, body: Body): Generator<HullFinding> {
  const rows = accessories.map(({ part }) => body.accessoryRow(part));
  for (const [index, accessory] of accessories.entries()) {
    const { key, part, withPlant } = accessory;
    const row = body.accessoryRow(part);
    const field = `accessory.${key}`;
    const refuse = (rule: string, message: string) =>
      error(rule, field, message, removeAccessory(accessory));
    const ban = body.banOf(row.id);
    const rival = rows.slice(0, index).find((other) => exclude(row, other));
    if (ban) yield refuse('banned', `${row.name} is not allowed: ${ban}.`);
    else if (!row.origin && !body.accessories.includes(row)) {
      yield refuse(
        'loose-option',
        `${row.name} belongs on another part, not on the ${body.noun} itself.`,
      );
    } else if (rival) {
      yield refuse('exclusive', `${row.name} does not go with the ${rival.name.toLowerCase()}.`);
    }
    if (withPlant && !HOUSED_WITH_PLANT.includes(row.id)) {
      yield error(
        'housed',
        field,
        'Only an extinguisher, a laser battery, an ISC or nitrous can be housed with the plant.',
        cure('Move it out', (draft) => (withKey(draft.accessories, key).withPlant = false)),
      );
    }
  }
}

export function* checkArmour({ armour }: Hull, body: Body): Generator<HullFinding> {
  for (const layer of layersWorn(armour)) {
    const type = layerType(armour, layer);
    if (type.origin || type.layer === layer) continue;
    yield error(
      `layer:${layer}`,
      'armour',
      `${type.name} cannot be the ${layer} layer.`,
      cure(`Use plain ${layer}`, (draft) => (draft.armour[`${layer}Type`] = layer)),
    );
  }
  const stray = strayLocations(armour, body);
  if (stray.length === 0) return;
  yield error(
    'armour-location',
    'armour',
    `A ${body.noun} takes no armour on the ${listed(stray.map((at) => at.replace('-', ' ')))}.`,
    cure('Remove that armour', (draft) => {
      for (const layer of LAYERS) for (const at of stray) draft.armour[layer][at] = 0;
    }),
  );
}

/** Pounds for each space covered, and for a whole pod. */
const WEIGHT_LIMITS = { 'component-armour': 20, 'ewp-armour': 40 };
export type PlatingKind = keyof typeof WEIGHT_LIMITS;

/** The most points of its own type, under any metal that it has. */
export function mostPlating(kind: PlatingKind, { type, metal }: Omit<Plating, 'points'>): number {
  const { weight } = optionRow(kind);
  const over = metal ? metal.points * weight * armourRow(metal.type).weightFactor : 0;
  return Math.max(
    0,
    pointsWithinWeight({ weight, maxWeight: WEIGHT_LIMITS[kind] - over }, armourRow(type)),
  );
}

/** A part that can have component armour, or a mount. */
export interface PlatedPart<Design> {
  kind: PlatingKind;
  field: string;
  name: string;
  plating: (design: Design) => Plating | undefined;
}

function component<Design>(
  field: string,
  name: string,
  plating: PlatedPart<Design>['plating'],
): PlatedPart<Design> {
  return { kind: 'component-armour', field, name, plating };
}

export const PLATED_POWER: PlatedPart<Vehicle>[] = [
  component('plant', 'plant', ({ plant }) => plant?.componentArmour),
  component('tank', 'tank', ({ tank }) => tank?.componentArmour),
];

export function platedParts(hull: Hull): PlatedPart<Hull>[] {
  return [
    component<Hull>('crew', 'crew', ({ crewArmour }) => crewArmour),
    ...hull.crew.map((member) =>
      component<Hull>(
        `crew.${member.key}`,
        crewLabel(hull.crew, member).toLowerCase(),
        ({ crew }) => withKey(crew, member.key).componentArmour,
      ),
    ),
    ...hull.weapons.map(({ key, part }) =>
      component<Hull>(
        `weapon.${key}`,
        weaponRow(part).name,
        ({ weapons }) => withKey(weapons, key).componentArmour,
      ),
    ),
    ...hull.mounts.map((mount) => ({
      kind: 'ewp-armour' as const,
      field: `mount.${mount.key}`,
      name: mountLabel(mount),
      plating: ({ mounts }: Hull) => withKey(mounts, mount.key).armour,
    })),
  ];
}

export function* checkPlating<Design>(
  design: Design,
  parts: readonly PlatedPart<Design>[],
): Generator<Finding<Design>> {
  for (const { kind, field, name, plating } of parts) {
    const { type, points, metal } = plating(design) ?? { type: 'plastic', points: 0 };
    if (points === 0 || armourRow(type).origin) continue;
    const most = mostPlating(kind, { type, metal });
    if (points <= most) continue;
    const limit = `${WEIGHT_LIMITS[kind]} lb ${kind === 'ewp-armour' ? 'a mount' : 'for each space covered'}`;
    yield error(
      'plating-weight',
      `${field}.armour`,
      `The armour round the ${name} may weigh ${limit}: ${most} points of ${armourRow(type).name.toLowerCase()}${metal?.points ? ' under its metal' : ''}, not ${points}.`,
      most > 0 &&
        cure<Design>(`Cut it to ${most} points`, (draft) =>
          Object.assign(plating(draft) ?? {}, { points: most }),
        ),
      metal &&
        cure<Design>('Remove the metal from that armour', (draft) => delete plating(draft)?.metal),
    );
  }
}
