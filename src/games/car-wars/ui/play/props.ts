import type { ReactNode } from 'react';
import { wordOptions, type Option } from '@/ui/fields/select-field';
import type { FightProps, MachineProps } from '@/ui/play/fight-kit';
import { FACINGS, type Facing } from '@/games/car-wars/design/terms';
import type { Combat, Unit } from '@/games/car-wars/fight/combat';
import type { MovesWith, VehicleFight } from '@/games/car-wars/fight/moves';
import { pedestriansOf } from '@/games/car-wars/fight/on-foot/pedestrians';

/** For the whole fight, which `combat` is as the rules' queries take it. */
export type TableProps = FightProps<VehicleFight, MovesWith<unknown>> & { combat: Combat };

/** For the machine on screen. `Own` is the moves that a kind adds. */
export interface UnitProps<Own = unknown> extends MachineProps<VehicleFight, MovesWith<Own>> {
  combat: Combat;
  unit: Unit;
  /** What only some kinds of vehicle have in this section. */
  kindControls?: ReactNode;
}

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
