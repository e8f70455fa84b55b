import { customRow } from '@/core/catalogue';
import { capitalised, figure, joined } from '@/core/format';
import type { FactRow } from '@/core/game';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { partText } from '@/games/car-wars/design/facts';
import { accessoryRow, BODYWORK, chassisRow, tyreRow } from './catalogue';
import type { Axle, Bodywork, RoadVehicle, Tyre } from './schema';
import { optionNames, tyresOf, WHEEL_ARMOUR, wheelCount, type Wheelset } from './wheels';

function tyreText(tyre: Tyre): string {
  return joined(', ', [partText(tyreRow(tyre.part), tyre.part), ...optionNames(tyre)]);
}

export function axleText(axle: Axle): string {
  const armour = WHEEL_ARMOUR.map((kind) => {
    const { points, type } = axle[kind];
    return (
      points > 0 &&
      joined(' ', [`${points}-point`, type && armourRow(type).name.toLowerCase(), kind])
    );
  });
  return joined(', ', [tyreText(axle), ...armour]);
}

export function bodyworkText(bodywork: Bodywork): string {
  const { customBody, body } = bodywork;
  const shapes = BODYWORK.map(
    ([flag, id]) => bodywork[flag] && accessoryRow(id).name.toLowerCase(),
  );
  return (
    joined(', ', [
      customBody && `${partText(customRow(customBody), customBody)} like the ${body}`,
      ...shapes,
    ]) || 'Plain'
  );
}

/** The rows of Compare that every vehicle on tyres has. */
export function roadFacts(design: RoadVehicle, wheelsets: readonly Wheelset[]): FactRow[] {
  return [
    ['Chassis', chassisRow(design.chassis).name],
    ['Bodywork', bodyworkText(design)],
    ['Wheels', figure(wheelCount(wheelsets))],
    ...wheelsets.map(({ id, axle }): FactRow => [`${capitalised(id)} wheels`, axleText(axle)]),
    ...wheelsets
      .flatMap((set) => tyresOf(set).slice(1))
      .map(({ tyre, where }): FactRow => [`${capitalised(where)} tyres`, tyreText(tyre)]),
    ...design.spares.map((spare): FactRow => [
      'Spare tyres',
      `${spare.count} × ${tyreText(spare)}`,
    ]),
    ['Personal gear', design.weighGear ? 'Weighed' : 'Not weighed'],
  ];
}
