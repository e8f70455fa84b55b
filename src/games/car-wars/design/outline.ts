import { capitalised, joined, multiple } from '@/core/format';
import type { FactRow, Outline } from '@/core/game';
import { groupBy } from '@/core/parts';
import { sumBy } from '@/core/numbers';
import type { HullFigures, VehicleFigures } from './derive';
import { armourText, weaponLabel } from './labels';
import { layerPoints, layerType } from './ledger/armour';
import type { Line } from './ledger/line';
import type { Vehicle } from './schema';
import { LAYERS, LOCATION_NAMES } from './terms';

/** The ledger's lines that the armament and the armour already tell of, or that buy nothing. */
const TOLD_ELSEWHERE = /^(sidecar\.)?(weapon|mount|armour|cargo)/;

function armourOf({ id, hull: { armour }, body }: HullFigures): FactRow[] {
  const layers = LAYERS.filter((layer) => layerPoints(armour, layer) > 0);
  const types = layers.map((layer) => layerType(armour, layer).name).join(' over ');
  const label = (text: string) =>
    id === 'main' ? text : capitalised(`${id} ${text.toLowerCase()}`);
  if (!types) return [[label('Type'), 'None']];
  return [
    [label('Type'), joined(', ', [types, body.slopePct !== undefined && 'sloped'])],
    ...body.locations.map((location): FactRow => [
      label(LOCATION_NAMES[location]),
      armourText(armour, location),
    ]),
  ];
}

/** A sidecar's tyre and suspension are its own. Its body needs no such word. */
function partName({ name, field }: Line): string {
  return /^sidecar\.(?!body)/.test(field) ? `${name} (sidecar)` : name;
}

export function outline(_vehicle: Vehicle, { hulls, ledger }: VehicleFigures): Outline {
  const rest = ledger.filter(({ field }) => !TOLD_ELSEWHERE.test(field));
  return {
    armament: hulls.flatMap(({ id, hull }) =>
      hull.weapons.map((weapon) => joined(', ', [weaponLabel(hull, weapon), id !== 'main' && id])),
    ),
    armour: hulls.flatMap(armourOf),
    build: [...groupBy(rest, partName)].map(([name, lines]) =>
      multiple(
        sumBy(lines, ({ count = 1 }) => count),
        name,
      ),
    ),
  };
}
