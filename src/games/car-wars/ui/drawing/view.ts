import { memo, type FC } from 'react';
import { shallow } from 'zustand/shallow';
import type { Damage } from '@/core/fight/fight';
import { range } from '@/core/numbers';
import { useKept } from '@/ui/use-kept';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { fieldIn, type HullFigures } from '@/games/car-wars/design/derive';
import { fireArc, type FireArc } from '@/games/car-wars/design/firepower';
import type { Armament, Armour, Hull, Weapon } from '@/games/car-wars/design/schema';

/** What is drawn of a hull but its armour, with what it has suffered if it is in a fight. */
export interface ArmsView extends Pick<HullFigures, 'id' | 'body'> {
  hull: Armament & Pick<Hull, 'accessories'>;
  damage?: Damage;
}

export interface HullView extends ArmsView {
  armour: Armour;
}

/** It stays the same through edits that do not show, so that a drawing can be memoised on it. */
export function useHullView({ id, body, hull }: HullFigures, damage?: Damage): HullView {
  const { crew, mounts, weapons, links, accessories, armour } = hull;
  const arms = useKept({ crew, mounts, weapons, links, accessories });
  return useKept({ id, body, hull: arms, armour, damage });
}

/** A piece that shows no armour, and so is not drawn again as armour is typed. */
export function unarmoured<Props extends { view: ArmsView }>(Piece: FC<Props>): FC<Props> {
  const shown = ({ view, ...rest }: Props) => ({ ...rest, ...view, armour: undefined });
  return memo(Piece, (before, after) => shallow(shown(before), shown(after)));
}

export function gaugeOf({ id, damage }: ArmsView, gauge: string): Damage[string] | undefined {
  return damage?.[fieldIn(id, gauge)];
}

export function isLost(view: ArmsView, gauge: string): boolean {
  return gaugeOf(view, gauge)?.left === 0;
}

/** How many of a group of weapons are not lost. */
export function standing(view: ArmsView, { key, count }: Weapon): number {
  return range(1, count).filter((number) => !isLost(view, `${key}.${number}`)).length;
}

/** None for a weapon that is dropped, not aimed. */
export function arcOf({ hull, body }: ArmsView, weapon: Weapon): FireArc | undefined {
  return weaponRow(weapon.part).toHit ? fireArc(hull, body, weapon) : undefined;
}

/** The worst that has befallen the whole vehicle, if anything has. */
export function plightOf(view: ArmsView): string {
  const driver = view.hull.crew.find(({ role }) => role === 'driver');
  const plights = [
    ['unburnt', 'On fire'],
    ['upright', 'Down'],
    [`${driver?.key}`, 'No driver'],
    ['plant', 'No power'],
  ] as const;
  return plights.find(([gauge]) => isLost(view, gauge))?.[1] ?? '';
}
