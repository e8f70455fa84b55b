import { cure, error, type Cure } from '@/core/findings';
import { listed } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import type { Body } from '../body';
import { layersWorn, layerType, strayLocations } from '../ledger/armour';
import { HOUSED_WITH_PLANT } from '../options';
import type { Accessory, Hull } from '../schema';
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
