import { counted } from '@/core/format';
import { nearest, sumBy } from '@/core/numbers';
import type { Body } from '../body';
import { optionRow, tankRow } from '../catalogue';
import { CELLS, cellSets, isHoused, plantSize, tankSpaces } from '../room';
import type { Powered, Tank } from '../schema';
import {
  coveringAmounts,
  lineOf,
  optionAmounts,
  optionRows,
  platingLines,
  times,
  type Line,
} from '.';

export function plantLines({ plant, accessories, armour }: Powered, body: Body): Line[] {
  const row = body.plantRow(plant.part);
  const { spaces } = plantSize(body, plant);
  const chosen = optionRows([...new Set(plant.options)], body.accessoryRow);
  // Component armour and an insulator cover the same spaces, and neither covers the other.
  const enclosed =
    spaces +
    sumBy(chosen, (option) => (option.per === 'covered-space' ? 0 : option.spaces)) +
    sumBy(accessories, (accessory) =>
      isHoused(plant, accessory) ? body.accessoryAmounts(accessory, armour).spaces : 0,
    );
  const options = chosen.map((option) => {
    if (option.id === CELLS) {
      const count = cellSets(plant);
      const amounts = { ...optionAmounts(option, times(count, row)), spaces: spaces - row.spaces };
      return { name: option.name, count, field: 'plant', amounts };
    }
    const count = body.optionCount(option);
    const amounts = times(
      count,
      option.per === 'covered-space'
        ? coveringAmounts(option, enclosed)
        : optionAmounts(option, row),
    );
    const addedPower = (row.powerFactors * (option.powerPct ?? 0)) / 100;
    amounts.cost += nearest(addedPower * (option.costPerAddedPf ?? 0));
    return { name: option.name, count, field: 'plant', amounts };
  });
  const owner = { field: 'plant', detail: 'plant' };
  return [
    lineOf(row, { field: 'plant' }),
    ...options,
    ...platingLines(plant.componentArmour, enclosed, owner, body.platingSpace),
  ];
}

/** A tank is costed and weighed full. */
export function tankLines(tank: Tank, body: Pick<Body, 'platingSpace'>): Line[] {
  const spaces = tankSpaces(tank);
  const gallons = { field: 'tank', detail: counted(tank.gallons, 'gallon') };
  const owner = { field: 'tank', detail: 'tank' };
  const [row, fuel] = [tankRow(tank.part), optionRow('fuel')];
  const price = {
    cost: nearest(tank.gallons * row.cost),
    weight: nearest(tank.gallons * row.weight),
  };
  return [
    { ...gallons, name: row.name, amounts: { ...price, spaces } },
    { ...gallons, name: fuel.name, amounts: times(tank.gallons, fuel) },
    ...optionRows(tank.options).map((option) => ({
      ...owner,
      name: option.name,
      amounts: coveringAmounts(option, spaces),
    })),
    ...platingLines(tank.componentArmour, spaces, owner, body.platingSpace),
  ];
}
