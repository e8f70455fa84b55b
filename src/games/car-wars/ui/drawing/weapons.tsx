import type { FC, ReactNode } from 'react';
import { clipped, joined, multiple } from '@/core/format';
import { clamp, range } from '@/core/numbers';
import { mountRow, shortName, weaponRow } from '@/games/car-wars/design/catalogue';
import { fieldIn, wordsIn } from '@/games/car-wars/design/derive';
import { placeLabel } from '@/games/car-wars/design/labels';
import { isCupola, isPod } from '@/games/car-wars/design/options';
import { weaponsAt } from '@/games/car-wars/design/room';
import type { WeaponRow } from '@/games/car-wars/design/rows';
import type { Mount, Weapon } from '@/games/car-wars/design/schema';
import { facingAt, type Facing, type Position } from '@/games/car-wars/design/terms';
import { DrawnPart } from '@/ui/drawing';
import type { LegendLine } from '@/ui/legend';
import { thicknessAt } from './armour';
import { arcOf, isLost, standing, unarmoured, type ArmsView, type HullView } from './view';

/** One weapon, pointing right from the origin. */
function outline({ category, spaces }: WeaponRow): string {
  const length = clamp(22 + 7 * spaces, 22, 52);
  const half = clamp(1.5 + 0.6 * spaces, 1.5, 4.5);
  switch (category) {
    case 'one-shot-rocket':
      return 'M0-3.5h20l9 3.5l-9 3.5h-20zM20-3.5v7';
    case 'rocket-launcher':
      return `M0-5h${length - 6}v10h${6 - length}zM${length - 11}-5v10M${length - 6}-4l5 2l-5 2l5 2l-5 2`;
    case 'laser':
    case 'sonic':
      return `M0-1.5h${length}v3h${-length}zM${length - 8}-4h3v8h-3zM${length - 14}-4h3v8h-3z`;
    case 'flamethrower':
      return `M0-2.5h${length - 12}l8-3v11l-8-3h${12 - length}z`;
    case 'small-bore':
    case 'large-bore':
      return `M0 ${-half}h${length}v${2 * half}h${-length}zM0 ${-half - 2}h16v${2 * half + 4}h-16zM${length - 5} ${-half - 1}h5v${2 * half + 2}h-5z`;
    case 'discharger':
      return 'M0-3h16v6h-16z';
    default:
      return 'M0-3h14l7-3v12l-7-3h-14z';
  }
}

const MOST_DRAWN = 5;

/** The first few weapons in a place, one by one. */
function drawnAt(view: ArmsView, place: Weapon['place']) {
  return weaponsAt(view.hull, place)
    .flatMap(({ key, part, count }) =>
      range(1, Math.min(count, MOST_DRAWN)).map((number) => ({
        row: weaponRow(part),
        field: fieldIn(view.id, `weapon.${key}`),
        lost: isLost(view, `${key}.${number}`),
      })),
    )
    .concat(
      view.hull.accessories.flatMap(({ key, part, model, position }) =>
        part === 'fake-weapon' && model && position === place
          ? { row: weaponRow(model), field: fieldIn(view.id, `accessory.${key}`), lost: false }
          : [],
      ),
    )
    .slice(0, MOST_DRAWN);
}

interface BarrelsProps {
  view: ArmsView;
  place: Weapon['place'];
  transform: string;
  /** The width over which they are spread. */
  spread?: number;
}

/** The weapons in one place, side by side. */
export const Barrels: FC<BarrelsProps> = unarmoured(function Barrels({
  view,
  place,
  transform,
  spread = 44,
}: BarrelsProps) {
  const drawn = drawnAt(view, place);
  const gap = Math.min(12, spread / drawn.length);
  return drawn.map(({ row, ...part }, index) => (
    <DrawnPart
      key={index}
      {...part}
      title={row.name}
      transform={`${transform} translate(0 ${gap * (index - (drawn.length - 1) / 2)})`}
    >
      {outline(row)
        .split(/(?=M)/)
        .map((piece) => (
          <path key={piece} d={piece} />
        ))}
    </DrawnPart>
  ));
});

/** The right side's weapons, which point at us. */
export function Ports(props: {
  view: ArmsView;
  x: number;
  y: number;
  place?: Weapon['place'];
}): ReactNode {
  const { view, x, y, place = 'right' } = props;
  return drawnAt(view, place).map(({ row, ...part }, index) => (
    <DrawnPart
      key={index}
      {...part}
      title={row.name}
      transform={`translate(${x + 14 * index} ${y})`}
    >
      <circle r={6} />
      <circle r={2.5} className="shaded" />
    </DrawnPart>
  ));
}

export function legendLines(view: ArmsView): LegendLine[] {
  return view.hull.weapons.map((weapon) => {
    const [row, arc, left] = [weaponRow(weapon.part), arcOf(view, weapon), standing(view, weapon)];
    return {
      field: fieldIn(view.id, `weapon.${weapon.key}`),
      title: row.name,
      name: multiple(weapon.count, clipped(shortName(row), 14)),
      note: joined(', ', [
        left < weapon.count && (left ? `${weapon.count - left} lost` : 'lost'),
        wordsIn(view.id, placeLabel(view.hull, weapon)),
        arc && `${Math.round(arc.width)}°`,
      ]),
      lost: left === 0,
    };
  });
}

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
