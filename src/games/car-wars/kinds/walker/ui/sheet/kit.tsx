import { joined, mph } from '@/core/format';
import { floorTo } from '@/core/numbers';
import { SPEED_STEP } from '@/games/car-wars/design/performance';
import { vehicleSheets, type Refereeing } from '@/games/car-wars/ui/sheet/referee-sheet';
import type { SheetKit } from '@/ui/sheet/kit';
import type { WalkerFigures } from '@/games/car-wars/kinds/walker/derive';
import { walkerAnatomy } from '@/games/car-wars/kinds/walker/fight/anatomy';
import { targetingOf } from '@/games/car-wars/kinds/walker/fight/tables';
import type { Walker } from '@/games/car-wars/kinds/walker/schema';
import { totals } from '@/games/car-wars/kinds/walker/game';
import { WalkerDrawing } from '../drawing/walker-drawing';
import { CRASH_TABLES } from './tables';

/** In hundredths of an inch. */
const FEET_ZONE = 50;

function Feet({ side }: { side: number }) {
  return (
    <>
      <rect x={-side / 2} width={side} height={FEET_ZONE} fill="#e8e8e8" stroke="none" />
      <path d={`M${-side / 2} ${FEET_ZONE}h${side}`} strokeDasharray="3 2" />
      {[-1, 1].map((foot) => (
        <path
          key={foot}
          transform={`translate(${foot * side * 0.29} 0)`}
          d="M-7 44V24l-3-14l6 5l4-9l4 9l6-5l-3 14v20z"
          fill="white"
        />
      ))}
      <path d="M0 3l8 13h-5v26h-6V16h-5z" fill="black" stroke="none" />
    </>
  );
}

function refereeing(design: Walker, derived: WalkerFigures): Refereeing {
  const { frame, topSpeed } = derived;
  const above = (share: number) => mph(floorTo(SPEED_STEP, share * topSpeed));
  return {
    kind: `${design.frame} walker`,
    totals: totals(design, derived),
    bestHc: frame.hc,
    feetNote: `A leg with ${Math.floor(frame.legDp / 2)} DP or fewer rolls to buckle each turn above ${above(3 / 4)}; with ${Math.floor(frame.legDp / 4)} or fewer, above ${above(1 / 2)}.`,
    anatomy: walkerAnatomy(design),
    ramNote: 'A collision with a walker does half damage both ways, and only its legs can be hit.',
    counter: {
      name: design.name,
      width: frame.counter,
      length: frame.counter,
      figure: <Feet side={100 * frame.counter} />,
      legend:
        'The arrow shows the way that the legs face, and the shaded front ½″ is the feet zone.',
    },
    targetingNote: joined(' ', [
      targetingOf(frame.id).some(({ suggested }) => suggested) &&
        'The legs’ figures are suggested.',
      `Body weapons are ${frame.weaponHeight}″ up and a top turret ${frame.height}″. Anyone within ½″ who can fire upwards may aim at the underbody.`,
    ]),
    tables: CRASH_TABLES,
  };
}

export const walkerSheet: SheetKit<Walker, WalkerFigures> = vehicleSheets(
  WalkerDrawing,
  refereeing,
);
