import type { ReactNode } from 'react';
import { onDemand } from '@/ui/loading';
import type { FightKit, FightProps, MachineProps } from '@/ui/play/fight-kit';
import { unitIn } from '@/games/car-wars/fight/combat';
import { ArenaSection, MapSwitch } from '@/games/car-wars/ui/map/arena-section';
import { SteeringSection } from '@/games/car-wars/ui/map/steering-section';
import { DamageSection } from '@/games/car-wars/ui/play/damage-section';
import { FireSection } from '@/games/car-wars/ui/play/fire-section';
import { DamageDrawing } from '@/games/car-wars/ui/play/hit-form';
import { MoveSection } from '@/games/car-wars/ui/play/move-section';
import type { TableProps, UnitProps } from '@/games/car-wars/ui/play/props';
import { RamSection } from '@/games/car-wars/ui/play/ram-section';
import { Clock, DuePrompt, ReturnFire, Settings, standingOf } from '@/games/car-wars/ui/play/table';
import { carWarsRules, combatOf, type CarWars, type CarWarsMoves } from '../rule-set';
import { TorsoTwist, Underfoot, type WalkerProps } from '../walker/ui/play';

const loadMap = () => import('@/games/car-wars/ui/map/board');

type Part<Props> = (props: Props) => ReactNode;

function withCombat<More>(Body: Part<TableProps & More>) {
  return function WithCombat(props: FightProps<CarWars, CarWarsMoves> & More) {
    return <Body {...props} combat={combatOf(props.fight)} />;
  };
}

function withUnit<More>(Body: Part<UnitProps & More>, Controls?: Part<WalkerProps>) {
  return function WithUnit(props: MachineProps<CarWars, CarWarsMoves> & More) {
    const combat = combatOf(props.fight);
    const all = { ...props, combat, unit: unitIn(combat, props.machine.id) };
    return <Body {...all} kindControls={Controls && <Controls {...all} />} />;
  };
}

const [Fire, Damage] = [withUnit(FireSection, TorsoTwist), withUnit(DamageSection)];

export const carWarsFight: FightKit<CarWars, CarWarsMoves> = {
  rules: carWarsRules,
  opening:
    'Type each machine’s starting speed, and roll reflexes. In each of the five phases, move them in the chart’s order, fire, and go on to the next phase.',
  sections: [
    { title: 'Move', column: 1, Body: withUnit(MoveSection) },
    { title: 'Fire', column: 2, Body: Fire },
    { title: 'Damage', column: 3, Body: Damage },
    { title: 'Ram', column: 1, Body: withUnit(RamSection, Underfoot) },
  ],
  map: {
    isUsed: ({ shared }) => shared.map !== undefined,
    Switch: withCombat(MapSwitch),
    sections: [
      { title: 'Move', column: 1, Body: withUnit(SteeringSection, Underfoot) },
      { title: 'Fire', column: 3, Body: Fire },
      { title: 'Damage', column: 3, Body: Damage },
      { title: 'Arena', column: 1, Body: withUnit(ArenaSection, Underfoot) },
    ],
    Board: onDemand(async () => (await loadMap()).Board),
    Picture: onDemand(async () => (await loadMap()).FightPicture),
  },
  Clock: withCombat(Clock),
  Drawing: withUnit(DamageDrawing),
  Prompt: withUnit(DuePrompt),
  Answer: withCombat(ReturnFire),
  standing: ({ id }, fight) => standingOf(combatOf(fight), id),
  Settings: withCombat(Settings),
};
