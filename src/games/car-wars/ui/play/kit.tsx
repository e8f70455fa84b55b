import type { ReactNode } from 'react';
import type { FightKit } from '@/ui/play/fight-kit';
import {
  carWarsRules,
  combatOf,
  type CarWars,
  type CarWarsMoves,
} from '@/games/car-wars/kinds/rule-set';
import { Clock, DuePrompt, Settings } from './clock';
import { DamageSection } from './damage-section';
import { FireSection } from './fire-section';
import { DamageDrawing } from './hit-form';
import { MoveSection } from './move-section';
import type { ScreenProps, UnitPart } from './props';
import { RamSection } from './ram-section';
import { ReturnFire, standingOf } from './standing';

function withUnit<More>(Part: UnitPart<More>): (props: ScreenProps & More) => ReactNode {
  return function WithUnit(props) {
    const combat = combatOf(props.fight);
    const unit = combat.units.find(({ id }) => id === props.machine.id);
    return unit && <Part {...props} combat={combat} unit={unit} />;
  };
}

export const carWarsFight: FightKit<CarWars, CarWarsMoves> = {
  rules: carWarsRules,
  opening:
    'Type each machine’s starting speed, and roll reflexes. In each of the five phases, move them in the chart’s order, fire, and go on to the next phase.',
  sections: [
    { title: 'Move', column: 1, Body: withUnit(MoveSection) },
    { title: 'Fire', column: 2, Body: withUnit(FireSection) },
    { title: 'Damage', column: 3, Body: withUnit(DamageSection) },
    { title: 'Ram', column: 1, Body: withUnit(RamSection) },
  ],
  Clock,
  Drawing: withUnit(DamageDrawing),
  Prompt: withUnit(DuePrompt),
  Answer: ReturnFire,
  standing: standingOf,
  Settings,
};
