import type { ReactNode } from 'react';
import { DrawnPart } from '@/ui/drawing';
import { mountRow } from '@/games/car-wars/design/catalogue';
import { fieldIn } from '@/games/car-wars/design/derive';
import { isCupola, isPod } from '@/games/car-wars/design/options';
import type { Mount } from '@/games/car-wars/design/schema';
import { facingAt, type Facing, type Position } from '@/games/car-wars/design/terms';
import { thicknessAt } from './armour';
import { isLost, type HullView } from './view';
import { Barrels } from './weapons';

interface MountProps {
  view: HullView;
  mount: Mount;
}

export function MountPart({
  view,
  mount,
  ...part
}: MountProps & { transform: string; children: ReactNode }): ReactNode {
  return (
    <DrawnPart
      field={fieldIn(view.id, `mount.${mount.key}`)}
      title={mountRow(mount.part).name}
      lost={isLost(view, `${mount.key}`)}
      {...part}
    />
  );
}

/** Where a mount sits in an elevation, by its position or else by its facing. */
export type Seats = Record<Facing, Seat> & Partial<Record<Position, Seat>>;
type Seat = readonly [x: number, y: number];

function MountView({ view, mount, seats }: MountProps & { seats: Seats }) {
  const row = mountRow(mount.part);
  const facing = facingAt(mount.position);
  const onTop = facing === 'top';
  const [x, y] = seats[mount.position] ?? seats[facing];
  const half = 14 + 3.5 * Math.min(row.capacity, 5);
  const height = 13 + 2.5 * Math.min(row.capacity, 5);
  const lift = onTop ? thicknessAt(view, mount.position) + height / 2 + 4 : 0;
  const [top, bottom] = [-height / 2, height / 2];
  const backwards = (isPod(row) ? mount.facing : mount.position) === 'back';

  let shell = (
    <path d={`M${-half} ${bottom}l5 ${-height}H${half - 12}l12 ${height * 0.4}V${bottom}z`} />
  );
  if (isPod(row)) {
    shell = (
      <rect
        x={-half}
        y={top}
        width={2 * half}
        height={height}
        rx={6}
        className={mount.armour.points > 0 ? 'marked' : ''}
      />
    );
  } else if (row.type === 'sponson') shell = <circle r={height * 0.75} />;
  else if (row.type === 'rocket-platform') shell = <path d={`M${-half} ${bottom}v-4H${half}v4z`} />;
  else if (row.type === 'pintle-mount')
    shell = <path d={`M-3 ${bottom}V3h-7v-6h18v6H3V${bottom}z`} />;
  else if (isCupola(row)) {
    shell = (
      <path
        d={`M${-half} ${bottom}V-2Q${-half} ${top - 8} 0 ${top - 8}T${half}-2V${bottom}zM-12 ${top}h8v5h-8zM2 ${top}h8v5h-8z`}
      />
    );
  }
  const muzzle =
    { sponson: 6, 'pintle-mount': 0, 'rocket-platform': -half + 6 }[row.type as string] ??
    half - 10;

  return (
    <MountPart
      view={view}
      mount={mount}
      transform={`translate(${x} ${y - lift}) scale(${backwards ? -1 : 1} 1)`}
    >
      {onTop && <rect x={-half / 2} y={bottom} width={half} height={5} />}
      <Barrels view={view} place={mount.key} transform={`translate(${muzzle} 0)`} spread={height} />
      {shell}
      {row.type === 'sponson' && <circle r={height * 0.3} />}
    </MountPart>
  );
}

interface MountsProps {
  view: HullView;
  seats: Seats;
  /** Those on the left, which the body hides, in place of the rest. */
  far?: boolean;
}

/** A hull's mounts, seen from its right. */
export function Mounts({ view, seats, far = false }: MountsProps): ReactNode {
  return view.hull.mounts
    .filter(({ position }) => (facingAt(position) === 'left') === far)
    .map((mount) => <MountView key={mount.key} view={view} mount={mount} seats={seats} />);
}
