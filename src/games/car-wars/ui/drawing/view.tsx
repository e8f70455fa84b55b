import { createContext, use, type FC, type ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { range } from '@/core/numbers';
import { useKept } from '@/ui/use-kept';
import type { DrawingProps } from '@/ui/workshop';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { fieldIn, type HullFigures, type VehicleFigures } from '@/games/car-wars/design/derive';
import { fireArc, type FireArc } from '@/games/car-wars/design/firepower';
import type { Armament, Armour, Hull, Weapon } from '@/games/car-wars/design/schema';
import type { Face } from '@/games/car-wars/design/terms';

/** What is drawn of a hull but its armour, with what it has suffered if it is in a fight. */
export interface HullView extends Pick<HullFigures, 'id' | 'body'> {
  hull: Armament & Pick<Hull, 'accessories'>;
  damage?: Damage;
}

/** It stays the same through edits that do not show. */
function useHullView({ id, body, hull }: HullFigures, damage?: Damage): HullView {
  const { crew, mounts, weapons, links, accessories } = hull;
  const arms = useKept({ crew, mounts, weapons, links, accessories });
  return useKept({ id, body, hull: arms, damage });
}

const ArmourContext = createContext<Record<string, Armour>>({});

/** Armour goes round the figure, so that typing it draws again only the pieces that ask for it. */
export function useArmour({ id }: HullView): Armour {
  return use(ArmourContext)[id] as Armour;
}

export interface FigureProps {
  view: HullView;
  /** Any other hull. Without one, it is the main hull again. */
  second: HullView;
  thumbnail?: boolean;
}

interface VehicleDrawingProps<Shown> extends DrawingProps<unknown, VehicleFigures> {
  /** It is memoised, and `shown` is all that it needs besides the hulls. */
  Figure: FC<Shown & FigureProps>;
  shown: Shown;
}

export function VehicleDrawing<Shown>(props: VehicleDrawingProps<Shown>): ReactNode {
  const { Figure, shown, derived, damage, thumbnail } = props;
  const [main, other = main] = derived.hulls;
  const [view, second] = [useHullView(main, damage), useHullView(other, damage)];
  return (
    <ArmourContext value={useKept({ [main.id]: main.hull.armour, [other.id]: other.hull.armour })}>
      <Figure {...shown} view={view} second={second} thumbnail={thumbnail} />
    </ArmourContext>
  );
}

/** How far forward the middle of a face is, where the hull's front is 1 and its back −1. */
export function ahead({ half }: Face): number {
  return half ? (half === 'front' ? 0.5 : -0.5) : 0;
}

export function gaugeOf({ id, damage }: HullView, gauge: string): Damage[string] | undefined {
  return damage?.[fieldIn(id, gauge)];
}

export function hasLost(view: HullView, gauge: string): boolean {
  return gaugeOf(view, gauge)?.left === 0;
}

/** How many of a group of weapons are not lost. */
export function standing(view: HullView, { key, count }: Weapon): number {
  return range(1, count).filter((number) => !hasLost(view, `${key}.${number}`)).length;
}

/** None for a weapon that is dropped, not aimed. */
export function arcOf({ hull, body }: HullView, weapon: Weapon): FireArc | undefined {
  return weaponRow(weapon.part).toHit ? fireArc(hull, body, weapon) : undefined;
}

/** The worst that has befallen the whole vehicle, if anything has. */
export function plightOf(view: HullView): string {
  const driver = view.hull.crew.find(({ role }) => role === 'driver');
  const plights = [
    ['unburnt', 'On fire'],
    ['upright', 'Down'],
    [`${driver?.key}`, 'No driver'],
    ['plant', 'No power'],
  ] as const;
  return plights.find(([gauge]) => hasLost(view, gauge))?.[1] ?? '';
}
