import type { ReactNode } from 'react';
import { mph } from '@/core/format';
import { floorTo } from '@/core/numbers';
import { SPEED_STEP } from '@/games/car-wars/design/performance';
import { RecordSheet } from '@/games/car-wars/ui/sheet/record-sheet';
import { REFEREE_LABEL, RefereeSheet } from '@/games/car-wars/ui/sheet/referee-sheet';
import { CrashTable } from '@/games/car-wars/ui/sheet/referee-tables';
import { DataTable } from '@/ui/data-table';
import type { SheetKit, SheetProps } from '@/ui/sheet/kit';
import { SheetBlock } from '@/ui/sheet/sheet-page';
import type { WalkerFigures } from '@/games/car-wars/kinds/walker/derive';
import { walkerAnatomy } from '@/games/car-wars/kinds/walker/fight/anatomy';
import {
  LEG_BUCKLE_TABLE,
  targetingOf,
  WALKER_CONTROL_TABLE,
} from '@/games/car-wars/kinds/walker/fight/tables';
import type { Walker } from '@/games/car-wars/kinds/walker/schema';
import { totals } from '@/games/car-wars/kinds/walker/totals';
import { WalkerDrawing } from '../drawing/walker-drawing';

type Props = SheetProps<Walker, WalkerFigures>;

/** In hundredths of an inch. */
const FEET_ZONE = 50;

function Sheet(props: Props): ReactNode {
  const { design, derived, damage } = props;
  const { legDp, hc } = derived.frame;
  const above = (share: number) => mph(floorTo(SPEED_STEP, share * derived.topSpeed));
  return (
    <RecordSheet
      {...props}
      anatomy={walkerAnatomy(design)}
      kind={`${design.frame} walker`}
      totals={totals(design, derived)}
      drawing={<WalkerDrawing design={design} derived={derived} damage={damage} />}
      bestHc={hc}
      feetNote={`A leg with ${Math.floor(legDp / 2)} DP or fewer rolls to buckle each turn above ${above(3 / 4)}; with ${Math.floor(legDp / 4)} or fewer, above ${above(1 / 2)}.`}
    />
  );
}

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

function Referee({ design, derived }: Props): ReactNode {
  const { frame } = derived;
  return (
    <RefereeSheet
      name={design.name}
      figures={derived}
      ramNote="A collision with a walker does half damage both ways, and only its legs can be hit."
      counter={{
        width: frame.counter,
        length: frame.counter,
        figure: <Feet side={100 * frame.counter} />,
        legend:
          'The arrow shows the way that the legs face, and the shaded front ½″ is the feet zone.',
      }}
      targeting={targetingOf(frame.id)}
      targetingNote={`Body weapons are ${frame.weaponHeight}″ up and a top turret ${frame.height}″. Anyone within ½″ who can fire upwards may aim at the underbody.`}
    >
      <CrashTable title="Walker Control Table" skill="Walker" rows={WALKER_CONTROL_TABLE} />
      <SheetBlock title="Leg Buckle Table">
        <DataTable
          label="Leg Buckle Table"
          head={['2d', 'The leg']}
          rows={LEG_BUCKLE_TABLE.map(({ roll, text }) => [roll, text])}
        />
      </SheetBlock>
    </RefereeSheet>
  );
}

export const walkerSheet: SheetKit<Walker, WalkerFigures> = {
  Sheet,
  extra: { label: REFEREE_LABEL, Sheet: Referee },
};
