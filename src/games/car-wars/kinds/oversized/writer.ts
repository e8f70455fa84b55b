import { bracketed, pounds } from '@/core/format';
import type { Fact, FactRow } from '@/core/game';
import { quoted } from '@/core/notation/names';
import { exact } from '@/core/numbers';
import { vehicleFacts } from '@/games/car-wars/design/facts';
import { bodyName } from '@/games/car-wars/kinds/road/body';
import { bodyworkText, roadFacts } from '@/games/car-wars/kinds/road/facts';
import { bodyworkPieces, roadBlock } from '@/games/car-wars/kinds/road/notation/write';
import type { Bodywork } from '@/games/car-wars/kinds/road/schema';
import { bodyRow, chassisFor } from './catalogue';
import { heaviestTrailer, type OversizedFigures } from './derive';
import type { Oversized, Tower } from './schema';
import { rigText } from './towing';

function towerText(tower: Tower): string {
  const { name, weight, powerFactors, moves, speedFactor, speedLoss, hitch, fifthWheel } = tower;
  return bracketed(quoted(name), [
    `weighs ${exact(weight)}`,
    `power factors ${exact(powerFactors)}`,
    `moves ${exact(moves)}`,
    `speed factor ${exact(speedFactor)}`,
    speedLoss > 0 && `speed loss ${speedLoss}`,
    hitch > 0 && `hitch bears ${exact(hitch)}`,
    fifthWheel && 'fifth wheel',
  ]);
}

export function statBlock(design: Oversized, figures: OversizedFigures): string {
  const { chassis, carrier, tower } = design;
  const bodywork = (hull: Bodywork) => bodyworkPieces(hull, bodyName(bodyRow(hull.body)));
  const hasChassis = chassisFor(bodyRow(design.body)).length > 1 || chassis !== 'standard';
  const base = [...bodywork(design), hasChassis && `${chassis} chassis`];
  const towed = tower && `Towed by ${towerText(tower)}`;
  return roadBlock(design, figures, [base, carrier ? bodywork(carrier) : []], towed);
}

export function facts(design: Oversized, figures: OversizedFigures): Fact[] {
  const { carrier, tower } = design;
  const { rig, body } = figures;
  const own: (FactRow | false | undefined)[] = [
    carrier && ['Carrier', bodyRow(carrier.body).name],
    carrier && ['Carrier bodywork', bodyworkText(carrier)],
    body.noun === 'tractor' && ['Heaviest trailer', pounds(heaviestTrailer(figures))],
    tower && ['Towed by', towerText(tower)],
    rig?.coupling && ['Together', rigText(rig)],
  ];
  return vehicleFacts(design, figures, [
    ...roadFacts(design, figures.hulls[0].wheelsets),
    ...own.filter((row) => !!row),
  ]);
}
