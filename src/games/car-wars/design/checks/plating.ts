import { cure, error, type Finding } from '@/core/findings';
import { floorTo } from '@/core/numbers';
import { withKey } from '@/core/parts';
import { optionRow, armourRow, weaponRow } from '../catalogue';
import { crewLabel, mountLabel } from '../labels';
import type { Hull, Plating, Vehicle } from '../schema';

/** Pounds for each space covered, and for a whole pod. */
const WEIGHT_LIMITS = { 'component-armour': 20, 'ewp-armour': 40 };
export type PlatingKind = keyof typeof WEIGHT_LIMITS;

export function mostPoints(kind: PlatingKind, type: string): number {
  return floorTo(1, WEIGHT_LIMITS[kind] / (optionRow(kind).weight * armourRow(type).weightFactor));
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
    const { type, points } = plating(design) ?? { type: 'plastic', points: 0 };
    if (points === 0 || armourRow(type).origin) continue;
    const most = mostPoints(kind, type);
    if (points <= most) continue;
    const limit = `${WEIGHT_LIMITS[kind]} lb ${kind === 'ewp-armour' ? 'a mount' : 'for each space covered'}`;
    yield error(
      'plating-weight',
      `${field}.armour`,
      `The armour round the ${name} may weigh ${limit}: ${most} points of ${armourRow(type).name.toLowerCase()}, not ${points}.`,
      cure<Design>(`Cut it to ${most} points`, (draft) =>
        Object.assign(plating(draft) ?? {}, { points: most }),
      ),
    );
  }
}
