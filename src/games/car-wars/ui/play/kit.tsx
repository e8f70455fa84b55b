import type { ReactNode } from 'react';
import { onDemand } from '@/ui/on-demand';
import type { FightKit } from '@/ui/play/fight-kit';
import {
  carWarsRules,
  combatOf,
  type CarWars,
  type CarWarsMoves,
} from '@/games/car-wars/kinds/rule-set';
import { ArenaSection, MapSwitch } from '../map/arena-section';
import { SteeringSection } from '../map/steering-section';
import { Clock, DuePrompt, Settings } from './clock';
import { DamageSection } from './damage-section';
import { FireSection } from './fire-section';
import { DamageDrawing } from './hit-form';
import { MoveSection } from './move-section';
import type { ScreenProps, UnitPart } from './props';
import { RamSection } from './ram-section';
import { ReturnFire, standingOf } from './standing';

const loadMap = () => import('../map/board');

function withUnit<More>(Part: UnitPart<More>): (props: ScreenProps & More) => ReactNode {
  return function WithUnit(props) {
    const combat = combatOf(props.fight);
    const unit = combat.units.find(({ id }) => id === props.machine.id);
    return unit && <Part {...props} combat={combat} unit={unit} />;
  };
}

const [Fire, Damage] = [withUnit(FireSection), withUnit(DamageSection)];

export const carWarsFight: FightKit<CarWars, CarWarsMoves> = {
  rules: carWarsRules,
  opening:
    'Type each machine’s starting speed, and roll reflexes. In each of the five phases, move them in the chart’s order, fire, and go on to the next phase.',
  sections: [
    { title: 'Move', column: 1, Body: withUnit(MoveSection) },
    { title: 'Fire', column: 2, Body: Fire },
    { title: 'Damage', column: 3, Body: Damage },
    { title: 'Ram', column: 1, Body: withUnit(RamSection) },
  ],
  map: {
    isUsed: ({ shared }) => shared.map !== undefined,
    Switch: MapSwitch,
    sections: [
      { title: 'Move', column: 1, Body: withUnit(SteeringSection) },
      { title: 'Fire', column: 3, Body: Fire },
      { title: 'Damage', column: 3, Body: Damage },
      { title: 'Arena', column: 1, Body: withUnit(ArenaSection) },
    ],
    Board: onDemand(async () => (await loadMap()).Board),
    Picture: onDemand(async () => (await loadMap()).FightPicture),
  },
  Clock,
  Drawing: withUnit(DamageDrawing),
  Prompt: withUnit(DuePrompt),
  Answer: ReturnFire,
  standing: standingOf,
  Settings,
};
