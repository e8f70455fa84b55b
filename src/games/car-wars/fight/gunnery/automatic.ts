import { groupBy } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { dueProblem } from '../due';
import { atTarget, discharge, spendAction, volleyIn } from './firing';
import { planVolley } from './plan';
import { faultOf, firersFor, nextLoad } from './readiness';
import { refuse, unitIn, type Scene, type Unit } from '../scene';
import { spend } from '../state';
import type { Firer, Gun, Volley } from '../anatomy/weapons';

export function isAutomatic({ state }: Unit, { guns }: Volley): boolean {
  return state.automatic.length > 0 && guns.some(({ id }) => state.automatic.includes(id));
}

/** The weapons that the switch would change and who would throw it, or why nobody can. */
export function planSwitch(unit: Unit, volley: Volley): { guns: Gun[]; person: string } | string {
  const on = isAutomatic(unit, volley);
  const fixed = volley.guns.filter(({ battery }) => !battery.turns);
  const able = fixed.filter((gun) =>
    on ? unit.state.automatic.includes(gun.id) : !faultOf(unit, gun),
  );
  const guns = on || volley.link ? able : able.slice(0, 1);
  if (!guns[0])
    return fixed.length > 0
      ? 'It has nothing left to fire'
      : 'Only a fixed weapon fires on automatic';
  const firers = firersFor(unit, guns[0]);
  return typeof firers === 'string' ? firers : { guns, person: (firers[0] as Firer).person.id };
}

/** Turns automatic fire on or off, for a firing action. */
export function switchAutomatic(scene: Scene, args: { machine: string; volley: string }): void {
  const unit = unitIn(scene, args.machine);
  const { state } = unit;
  const volley = volleyIn(unit, args.volley);
  refuse(dueProblem(unit));
  const plan = planSwitch(unit, volley);
  if (typeof plan === 'string') throw new Refusal(`${volley.name}: ${plan.toLowerCase()}.`);
  const [ids, on] = [plan.guns.map(({ id }) => id), !isAutomatic(unit, volley)];
  scene.say(`${unit.label} switches ${volley.name} ${on ? 'to' : 'off'} automatic`);
  state.automatic = on
    ? [...state.automatic, ...ids]
    : state.automatic.filter((id) => !ids.includes(id));
  spendAction(unit, plan.person);
}

function automaticGuns({ anatomy, state }: Unit): Gun[] {
  if (state.automatic.length === 0) return [];
  const ids = new Set(state.automatic);
  return anatomy.guns.filter(({ id }) => ids.has(id));
}

/** As the turn ends. The weapons that face one way go off together. */
export function fireAutomatics(scene: Scene, unit: Unit): void {
  const rolling = automaticGuns(unit).filter(({ battery }) => battery.toHit);
  for (const guns of groupBy(rolling, ({ battery }) => battery.arcs[0]).values()) {
    const plan = planVolley(scene, unit, { id: '', name: '', guns, link: 'plain' }, true);
    if (typeof plan === 'string') continue;
    scene.verdict(`${unit.label} fires on automatic${atTarget(plan)}.`);
    discharge(scene, unit, plan);
  }
}

/** After each phase in which it has moved. */
export function dropAutomatics({ say }: Scene, unit: Unit): void {
  for (const gun of automaticGuns(unit)) {
    if (gun.battery.toHit || faultOf(unit, gun)) continue;
    const load = nextLoad(unit, gun);
    if (load) spend(unit.state, load, 1);
    say(`${unit.label} drops a counter on automatic: ${gun.name}.`);
  }
}
