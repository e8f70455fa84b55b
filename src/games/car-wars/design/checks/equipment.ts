import { error } from '@/core/findings';
import { listed } from '@/core/format';
import { layersWorn, layerType, pointsWithinWeight, strayLocations } from '../armour';
import type { Body } from '../body';
import { armourRow, optionRow, weaponRow } from '../catalogue';
import { crewLabel, mountLabel } from '../labels';
import { HOUSED_WITH_PLANT } from '../options';
import type { Hull, Plating, Vehicle } from '../schema';
import { LAYERS } from '../terms';
import { cureOn, removeAccessory, rivalOf, setCure, type Findings } from './finding';

export function* checkAccessories(hull: Hull, body: Body): Findings {
  const rows = hull.accessories.map(({ part }) => body.accessoryRow(part));
  for (const [index, accessory] of hull.accessories.entries()) {
    const row = body.accessoryRow(accessory.part);
    const field = `accessory.${accessory.key}`;
    const refuse = (rule: string, why: string) =>
      error(rule, field, `${row.name} ${why}.`, removeAccessory(hull, accessory));
    const ban = body.banOf(row.id);
    const rival = rivalOf(row, rows.slice(0, index));
    if (ban) yield refuse('banned', `is not allowed: ${ban}`);
    else if (!row.origin && !body.accessories.includes(row))
      yield refuse('loose-option', `belongs on another part, not on the ${body.noun} itself`);
    else if (rival) yield refuse('exclusive', `does not go with the ${rival.name.toLowerCase()}`);

    if (accessory.withPlant && !HOUSED_WITH_PLANT.includes(row.id)) {
      yield error(
        'housed',
        field,
        'Only an extinguisher, a laser battery, an ISC or nitrous can be housed with the plant.',
        setCure(accessory, 'Move it out', { withPlant: false }),
      );
    }
  }
}

export function* checkArmour({ armour }: Hull, body: Body): Findings {
  for (const layer of layersWorn(armour)) {
    const type = layerType(armour, layer);
    if (type.origin || type.layer === layer) continue;
    const plain = setCure(armour, `Use plain ${layer}`, { [`${layer}Type`]: layer });
    yield error(`layer:${layer}`, 'armour', `${type.name} cannot be the ${layer} layer.`, plain);
  }
  const stray = strayLocations(armour, body);
  if (stray.length === 0) return;
  const message = `A ${body.noun} takes no armour on the ${listed(stray.map((at) => at.replace('-', ' ')))}.`;
  const remove = cureOn(armour, 'Remove that armour', (draft) => {
    for (const layer of LAYERS) for (const at of stray) draft[layer][at] = 0;
  });
  yield error('armour-location', 'armour', message, remove);
}

/** Pounds for each space covered, and for a whole pod. */
const WEIGHT_LIMITS = { 'component-armour': 20, 'ewp-armour': 40 };
export type PlatingKind = keyof typeof WEIGHT_LIMITS;

/** The most points of its own type, under any metal that it has. */
export function mostPlating(kind: PlatingKind, { type, metal }: Omit<Plating, 'points'>): number {
  const { weight } = optionRow(kind);
  const over = metal ? metal.points * weight * armourRow(metal.type).weightFactor : 0;
  const piece = { weight, maxWeight: WEIGHT_LIMITS[kind] - over };
  return Math.max(0, pointsWithinWeight(piece, armourRow(type)));
}

/** A part that has component armour, or a mount with armour of its own. */
export interface PlatedPart {
  plating: Plating;
  kind: PlatingKind;
  field: string;
  name: string;
}

function plated(
  plating: Plating | undefined,
  owner: string,
  name = owner,
  kind: PlatingKind = 'component-armour',
): PlatedPart[] {
  return plating?.points ? [{ plating, kind, field: `${owner}.armour`, name }] : [];
}

export function platedPower({ plant, tank }: Vehicle): PlatedPart[] {
  return [...plated(plant?.componentArmour, 'plant'), ...plated(tank?.componentArmour, 'tank')];
}

export function platedParts({ crewArmour, crew, weapons, mounts }: Hull): PlatedPart[] {
  return [
    ...plated(crewArmour, 'crew'),
    ...crew.flatMap((member) =>
      plated(member.componentArmour, `crew.${member.key}`, crewLabel(crew, member).toLowerCase()),
    ),
    ...weapons.flatMap(({ key, part, componentArmour }) =>
      plated(componentArmour, `weapon.${key}`, weaponRow(part).name),
    ),
    ...mounts.flatMap((mount) =>
      plated(mount.armour, `mount.${mount.key}`, mountLabel(mount), 'ewp-armour'),
    ),
  ];
}

export function* checkPlating(parts: readonly PlatedPart[]): Findings {
  for (const { plating, kind, field, name } of parts) {
    const { points, metal } = plating;
    const [type, most] = [armourRow(plating.type), mostPlating(kind, plating)];
    if (type.origin || points <= most) continue;
    const limit = `${WEIGHT_LIMITS[kind]} lb ${kind === 'ewp-armour' ? 'a mount' : 'for each space covered'}`;
    yield error(
      'plating-weight',
      field,
      `The armour round the ${name} may weigh ${limit}: ${most} points of ${type.name.toLowerCase()}${metal?.points ? ' under its metal' : ''}, not ${points}.`,
      most > 0 && setCure(plating, `Cut it to ${most} points`, { points: most }),
      metal && cureOn(plating, 'Remove the metal from that armour', (draft) => delete draft.metal),
    );
  }
}
