import { capitalised, joined, multiple } from '@/core/format';
import type { FactRow, Outline } from '@/core/game';
import { groupBy } from '@/core/parts';
import { sumBy } from '@/core/numbers';
import { fieldIn, wordsIn, type HullFigures, type VehicleFigures } from './derive';
import { pointsText, weaponLabel } from './labels';
import { layersWorn, layerType } from './armour';
import type { Vehicle } from './schema';

/** The ledger's lines that the armament and the armour already tell of, or that buy nothing. */
const TOLD_ELSEWHERE = ['weapon', 'mount', 'armour', 'cargo'];

function armourOf({ id, hull: { armour }, body }: HullFigures): FactRow[] {
  const types = layersWorn(armour)
    .map((layer) => layerType(armour, layer).name)
    .join(' over ');
  const label = (text: string) => capitalised(wordsIn(id, text.toLowerCase()));
  if (!types) return [[label('Type'), 'None']];
  return [
    [label('Type'), joined(', ', [types, body.slopePct !== undefined && 'sloped'])],
    ...body.locations.map((location): FactRow => [
      label(location.name),
      pointsText(armour, location.id),
    ]),
  ];
}

/** Any hull but the main one is named beside its parts. Its body needs no such word. */
function partsOf({ id, body, ledger }: HullFigures): { name: string; count: number }[] {
  return ledger
    .filter(({ field }) => !TOLD_ELSEWHERE.some((told) => field.startsWith(fieldIn(id, told))))
    .map(({ name, field, count = 1 }) => ({
      name: id === 'main' || field === fieldIn(id, body.field) ? name : `${name} (${id})`,
      count,
    }));
}

export function outline(_vehicle: Vehicle, { hulls }: VehicleFigures): Outline {
  return {
    armament: hulls.flatMap(({ id, hull }) =>
      hull.weapons.map((weapon) => joined(', ', [weaponLabel(hull, weapon), id !== 'main' && id])),
    ),
    armour: hulls.flatMap(armourOf),
    build: [...groupBy(hulls.flatMap(partsOf), ({ name }) => name)].map(([name, lines]) =>
      multiple(
        sumBy(lines, ({ count }) => count),
        name,
      ),
    ),
  };
}
