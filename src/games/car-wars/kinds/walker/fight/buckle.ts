import { wearFeet } from '@/games/car-wars/fight/damage/aftermath';
import type { Component } from '@/games/car-wars/fight/anatomy/components';
import { crashModifiers, hazard } from '@/games/car-wars/fight/movement/handling';
import { ONE_DIE, rollModified, working } from '@/games/car-wars/fight/rolls';
import type { Scene, Unit } from '@/games/car-wars/fight/scene';
import { startCrash } from '@/games/car-wars/fight/movement/skids';
import { type Trouble } from '@/games/car-wars/fight/state';
import { bandOf } from '@/games/car-wars/fight/tables';
import { BUCKLE_DICE, buckleRow, WALKER_CONTROL_TABLE, type BuckleDice } from './tables';
import { destroyedLegs, randomLeg, topple } from './topple';

/** The speed above which a weakened leg rolls each turn. A sound leg has none. */
export function safeSpeed({ anatomy }: Unit, leg: Component, dp: number): number {
  const lost = 1 - dp / leg.full;
  if (lost < 1 / 2) return Infinity;
  return anatomy.figures.topSpeed * (lost >= 3 / 4 ? 1 / 2 : 3 / 4);
}

/** After a skid no leg is named, and one is picked if the result needs it. */
export function rollBuckle(scene: Scene, unit: Unit, dice: BuckleDice, named?: Component): void {
  const { count, sides, bonus } = BUCKLE_DICE[dice];
  const rolled = scene.total(count, sides, 'Leg Buckle Table');
  const row = buckleRow(rolled + bonus);
  scene.say(() => `Leg Buckle Table: ${working(rolled, [['', bonus]])}.`);
  scene.verdict(row.text);

  if (row.topples || row.damage) {
    const leg = named ?? randomLeg(scene, unit, 'Which leg?');
    if (row.snaps) unit.state.left[leg.id] = 0;
    if (row.topples) return topple(scene, unit, [leg]);
    wearFeet(scene, unit, row.damage === '1d6' ? ONE_DIE : { dice: 0, bonus: row.damage ?? 0 }, [
      leg,
    ]);
  }
  if (row.hazard) hazard(scene, unit, 'Buckling', row.hazard);
}

export function rollCrash(scene: Scene, unit: Unit, trouble: Trouble): void {
  const { state } = unit;
  const total = rollModified(scene, 'Walker Control Table', crashModifiers(scene, unit, trouble));
  const row = bandOf(WALKER_CONTROL_TABLE, total);
  if (!startCrash(scene, unit, row) || state.fallen) return;
  if (row.topples) topple(scene, unit, destroyedLegs(unit));
  if (row.buckle) state.waiting.unshift({ roll: `buckle ${row.buckle}` });
}
