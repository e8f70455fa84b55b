import type { ReactNode } from 'react';
import { wordOptions } from '@/ui/fields/options';
import type { Option } from '@/ui/fields/select-field';
import type { FightProps, MachineProps } from '@/ui/play/fight-kit';
import { FACINGS, type Facing } from '@/games/car-wars/design/terms';
import type { Combat, Unit } from '@/games/car-wars/fight/combat';
import { pedestriansOf } from '@/games/car-wars/fight/on-foot/pedestrians';
import type { CarWars, CarWarsMoves } from '@/games/car-wars/kinds/rule-set';

export type TableProps = FightProps<CarWars, CarWarsMoves>;

export type ScreenProps = MachineProps<CarWars, CarWarsMoves>;

/** The machine on screen as the rules' queries take it. */
export interface UnitProps extends ScreenProps {
  combat: Combat;
  unit: Unit;
}

export type UnitPart<More = unknown> = (props: UnitProps & More) => ReactNode;

export const SIDE_OPTIONS: Option<Facing>[] = wordOptions(FACINGS);

/** The rows of a table, by their keys. */
export function namedOptions<Key extends string>(
  rows: Record<Key, string | { name: string }>,
): Option<Key>[] {
  return (Object.keys(rows) as Key[]).map((value) => {
    const row: string | { name: string } = rows[value];
    return { value, label: typeof row === 'string' ? row : row.name };
  });
}

/** Everyone on foot who is still alive. */
export function pedestrianOptions(combat: Combat): Option<string>[] {
  return pedestriansOf(combat).flatMap(({ id, name, dp }) =>
    dp > 0 ? { value: id, label: name } : [],
  );
}
