import { cite } from '@/core/rulings';
import type { Arc } from '@/games/car-wars/design/firepower';
import { startDials, type Dials } from '../dials';
import { atTarget, discharge } from '../gunnery/firing';
import { planVolley } from '../gunnery/plan';
import type { Scene, Unit } from '../scene';

/**
 * Sets off the weapons with a bumper trigger on the side that collides. They fire as automatic
 * ones do, but at what was struck, whatever the player has dialled in.
 */
export function fireBumpers(scene: Scene, unit: Unit, side: Arc, struck: Partial<Dials>): void {
  const guns = unit.anatomy.guns.filter(
    ({ battery: { weapon } }) => weapon?.place === side && 'bumper-trigger' in weapon.options,
  );
  if (guns.length === 0) return;
  const dials = { ...startDials(), ...struck, range: 0, bearing: side, loads: unit.dials.loads };
  const firer = { ...unit, dials };
  const plan = planVolley(scene, firer, { id: '', name: '', guns, link: 'plain' }, true);
  if (typeof plan === 'string') return;
  scene.verdict(`The bumper trigger of ${unit.label} fires${atTarget(plan)}.`);
  scene.say(
    cite(
      'bumper-triggers',
      'A bumper trigger fires unaimed, at point blank, before the ram’s damage (suggested).',
    ),
  );
  discharge(scene, firer, plan);
}
