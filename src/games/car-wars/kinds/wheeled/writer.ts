import { counted, figure, joined } from '@/core/format';
import type { Fact, FactRow } from '@/core/game';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { facts as vehicleFacts, partText } from '@/games/car-wars/design/facts';
import { bodyRow, chassisRow, suspensionRow, tyreRow } from './catalogue';
import type { WheeledFigures } from './derive';
import { rangeOf } from './performance';
import type { Axle, Sidecar, Tyre, Wheeled } from './schema';
import { optionNames, WHEEL_ARMOUR, wheelCount, wheelsetsOf } from './wheels';

export { statBlock } from './notation/write';

function tyreText(tyre: Tyre): string {
  return joined(', ', [partText(tyreRow(tyre.part), tyre.part), ...optionNames(tyre)]);
}

function axleText(axle: Axle): string {
  const armour = WHEEL_ARMOUR.map((kind) => {
    const { points, type } = axle[kind];
    return (
      points > 0 &&
      joined(' ', [`${points}-point`, type && armourRow(type).name.toLowerCase(), kind])
    );
  });
  return joined(', ', [tyreText(axle), ...armour]);
}

function sidecarRows({ body, suspension, wheel, linked }: Sidecar): FactRow[] {
  const row = bodyRow(body);
  const springs = suspensionRow(row, suspension).name.toLowerCase();
  return [
    ['Sidecar', joined(', ', [row.name, springs, linked && 'linked to the cycle'])],
    ['Sidecar wheel', axleText(wheel)],
  ];
}

export function facts(design: Wheeled, figures: WheeledFigures): Fact[] {
  const { carbonFrame, streamlined, sloped, wheels, spares, sidecar } = design;
  const range = rangeOf(design);
  const bodywork = [
    carbonFrame && 'carbon-aluminium frame',
    streamlined && 'streamlined',
    sloped && 'sloped armour',
  ];
  return vehicleFacts(design, figures, [
    ['Range', range === undefined ? 'Not known' : counted(range, 'mile')],
    ['Chassis', chassisRow(design.chassis).name],
    ['Suspension', suspensionRow(bodyRow(design.body), design.suspension).name],
    ['Bodywork', joined(', ', bodywork) || 'Plain'],
    ['Wheels', figure(wheelCount(wheelsetsOf(design)))],
    ['Front wheels', axleText(wheels.front)],
    ['Back wheels', axleText(wheels.back)],
    ...spares.map((spare): FactRow => ['Spare tyres', `${spare.count} × ${tyreText(spare)}`]),
    ...(sidecar ? sidecarRows(sidecar) : []),
    ['Personal gear', design.weighGear ? 'Weighed' : 'Not weighed'],
  ]);
}
