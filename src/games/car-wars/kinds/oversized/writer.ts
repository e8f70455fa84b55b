import { bracketed, capitalised, joined, pounds } from '@/core/format';
import type { Fact, FactRow } from '@/core/game';
import { quoted } from '@/core/notation/names';
import { exact } from '@/core/numbers';
import { vehicleFacts } from '@/games/car-wars/design/facts';
import { isPowered } from '@/games/car-wars/design/schema';
import { bodyworkText, roadFacts } from '@/games/car-wars/kinds/road/facts';
import { bodyworkPieces, hullText, sundries } from '@/games/car-wars/kinds/road/notation/write';
import { blockText, performanceText, powerText, totalsText } from '@/games/car-wars/notation/write';
import { bodyName, wheelsetsOf } from './body';
import { bodyRow, chassisFor } from './catalogue';
import { heaviestTrailer, type OversizedFigures } from './derive';
import type { Oversized, Tower } from './schema';
import { rigText } from './towing';

function towerText({
  name,
  weight,
  powerFactors,
  moves,
  speedFactor,
  speedLoss,
  hitch,
  fifthWheel,
}: Tower): string {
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

/** A carrier has a line and totals of its own, and the pair's follow. */
export function statBlock(design: Oversized, figures: OversizedFigures): string {
  const { chassis, carrier, tower } = design;
  const [main, second] = figures.hulls;
  const row = bodyRow(design.body);
  const base = [
    ...bodyworkPieces(design, bodyName(row)),
    (chassisFor(row).length > 1 || chassis !== 'standard') && `${chassis} chassis`,
    ...(isPowered(design) ? powerText(design, main.body) : []),
    ...sundries(design),
  ];
  const text = capitalised(hullText(main, base, wheelsetsOf(design), design.sloped));
  const ending = joined(', ', [isPowered(design) && performanceText(figures), totalsText(main)]);
  return blockText(design, [
    `${text}. ${capitalised(ending)}`,
    carrier &&
      second &&
      `Carrier: ${hullText(second, bodyworkPieces(carrier, bodyName(bodyRow(carrier.body))), [], carrier.sloped)}; ${totalsText(second)}`,
    carrier && `Together: ${totalsText(figures)}`,
    tower && `Towed by ${towerText(tower)}`,
  ]);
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
    ...roadFacts(design, wheelsetsOf(design)),
    ...own.filter((row) => !!row),
  ]);
}
