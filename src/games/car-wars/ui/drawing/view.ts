import type { Damage } from '@/core/fight/fight';
import { range } from '@/core/numbers';
import { useKept } from '@/ui/use-kept';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { fieldIn, type HullFigures } from '@/games/car-wars/design/derive';
import { fireArc, type FireArc } from '@/games/car-wars/design/firepower';
import type { Armament, Hull, Weapon } from '@/games/car-wars/design/schema';

/** What is drawn of a hull, with what it has suffered if it is in a fight. */
export interface HullView extends Pick<HullFigures, 'id' | 'body'> {
  hull: Armament & Pick<Hull, 'armour' | 'accessories'>;
  damage?: Damage;
}

/** It stays the same through edits that do not show, so that a drawing can be memoised on it. */
export function useHullView({ id, body, hull }: HullFigures, damage?: Damage): HullView {
  const { crew, mounts, weapons, links, armour, accessories } = hull;
  const drawn = useKept({ crew, mounts, weapons, links, armour, accessories });
  return useKept({ id, body, hull: drawn, damage });
}

export function gaugeOf({ id, damage }: HullView, gauge: string): Damage[string] | undefined {
  return damage?.[fieldIn(id, gauge)];
}

export function isLost(view: HullView, gauge: string): boolean {
  return gaugeOf(view, gauge)?.left === 0;
}

/** How many of a group of weapons are not lost. */
export function standing(view: HullView, { key, count }: Weapon): number {
  return range(1, count).filter((number) => !isLost(view, `${key}.${number}`)).length;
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
  return plights.find(([gauge]) => isLost(view, gauge))?.[1] ?? '';
}
