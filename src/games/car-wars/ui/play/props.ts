import type { ReactNode } from 'react';
import type { FightProps, MachineProps } from '@/ui/play/fight-kit';
import type { CarWars, CarWarsMoves } from '@/games/car-wars/kinds/rule-set';
import type { Arena, Unit } from '@/games/car-wars/fight/scene';

export type TableProps = FightProps<CarWars, CarWarsMoves>;

export type ScreenProps = MachineProps<CarWars, CarWarsMoves>;

/** The machine on screen as the rules' queries take it. */
export interface UnitProps extends ScreenProps {
  arena: Arena;
  unit: Unit;
}

export type UnitPart<More = unknown> = (props: UnitProps & More) => ReactNode;
