import { capitalised } from '@/core/format';
import { toggled } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { aimText, keepingStatus } from './movement/handling';
import { detachableOf } from './damage/record';
import { unitIn, type Scene, type Unit } from './scene';
import { crashComing } from './movement/skids';
import { BODY, SKILLS } from './state';

/** Something that is either so or not, for the referee to overrule. */
export interface Flag {
  id: string;
  name: string;
  on: boolean;
}

function settableFlags(unit: Unit): (Flag & { set(on: boolean): void })[] {
  const { anatomy, state } = unit;
  const { thisTurn, fires, gone } = state;
  const burnable = [{ id: BODY, name: '' }, ...anatomy.feet.filter(({ id }) => fires.includes(id))];
  const untrained = SKILLS.filter((skill) => skill === 'gunnery' || anatomy.untrained);
  /** Listed only while it is so. */
  const toClear = (id: string, name: string, on: unknown, set: () => void) =>
    on ? [{ id, name, on: true, set }] : [];
  return [
    ...burnable.map(({ id, name }) => ({
      id: `fire.${id}`,
      name: capitalised(`${name} on fire`.trim()),
      on: fires.includes(id),
      set: (on: boolean) => void (state.fires = toggled(fires, id, on)),
    })),
    ...detachableOf(unit).map(({ id, name }) => ({
      id: `gone.${id}`,
      name: `${capitalised(name)} torn off`,
      on: gone.includes(id),
      set: (on: boolean) => void (state.gone = toggled(gone, id, on)),
    })),
    {
      id: 'reverse',
      name: 'In reverse',
      on: state.reverse,
      set: (on) => void (state.reverse = on),
    },
    {
      id: 'fallen',
      name: state.fallen ? `Lying on its ${state.fallen}` : 'Fallen over',
      on: state.fallen !== undefined,
      set(on) {
        if (on) state.fallen = 'left';
        else delete state.fallen;
        delete state.crash;
        state.waiting = [];
      },
    },
    ...untrained.map((skill) => ({
      id: `untrained.${skill}`,
      name: skill === 'driving' ? 'Untrained driver' : 'Untrained gunners',
      on: state.untrained.includes(skill),
      set: (on: boolean) => void (state.untrained = toggled(state.untrained, skill, on)),
    })),
    ...toClear(
      'crash',
      `${crashComing(unit)?.name} to come`,
      state.crash,
      () => delete state.crash,
    ),
    ...toClear('exploded', 'Blown up', state.exploded, () => delete state.exploded),
    ...toClear('aim', aimText(thisTurn.aim), thisTurn.aim !== 0, () => (thisTurn.aim = 0)),
    ...toClear('painted', 'Painted', state.painted, () => (state.painted = 0)),
    ...toClear('stunned', 'Stunned', Object.keys(state.stunned).length, () => (state.stunned = {})),
    ...toClear(
      'speed',
      'Has changed speed',
      thisTurn.speedChange,
      () => (thisTurn.speedChange = 0),
    ),
    ...toClear('acted', 'Has used firing actions', thisTurn.acted.length, () =>
      Object.assign(thisTurn, { acted: [], fired: {} }),
    ),
  ];
}

export function flagsOf(unit: Unit): Flag[] {
  return settableFlags(unit).map(({ id, name, on }) => ({ id, name, on }));
}

export function flip(scene: Scene, args: { machine: string; flag: string }): void {
  const unit = unitIn(scene, args.machine);
  const flag = settableFlags(unit).find(({ id }) => id === args.flag);
  if (!flag) throw new Refusal('That no longer applies.');
  scene.say(`${unit.label}: “${flag.name}” ${flag.on ? 'cleared' : 'set'} by hand`);
  keepingStatus(scene, [unit], () => flag.set(!flag.on));
}
