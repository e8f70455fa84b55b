import { figure } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { Refusal } from '@/core/refusal';
import type { DamageDice } from '@/games/car-wars/design/firepower';
import type { Side } from '@/games/car-wars/design/terms';
import { litter, settle, type Heat } from './aftermath';
import { unsettle } from '../movement/handling';
import { diceText, rollDamage, wearingFace, type Damage } from '../rolls';
import { newBlow, unitIn, type Mark, type Scene, type Unit } from '../scene';
import { hitHazard } from '../tables';

export function markName(mark: Mark, side: Side): string {
  return mark.name ?? (side === 'left' || side === 'right' ? `${side} side` : side);
}

/** One weapon's hits, which make one hazard. It comes after this phase's firing. */
export function landHits(
  scene: Scene,
  unit: Unit,
  { mark, side }: { mark: Mark; side: Side },
  heat: Heat,
  hits: readonly Damage[],
): void {
  const blows = hits.map(({ points, wear }) => {
    const blow = newBlow('gunfire', side, wear, heat.laser);
    mark.strike(scene, unit, blow, points);
    litter(scene, unit, blow, points);
    return blow;
  });
  const difficulty = hitHazard(sumBy(hits, ({ points }) => points));
  if (difficulty > 0) unsettle(scene, unit, 'hazard', 'The hit', difficulty);
  for (const blow of blows) settle(scene, unit, blow, heat);
}

/** A laser and a flamethrower bring the fire modifiers of the plain weapons of those names. */
export const HIT_KINDS = {
  plain: { name: 'Plain' },
  burst: { name: 'Burst' },
  laser: { name: 'Laser', laser: true, fireModifier: 1 },
  flame: { name: 'Flame', flame: true, fireModifier: 4, burnDuration: 3 },
} satisfies Record<string, Heat & { name: string }>;

/** A hit from something that is not in the fight. */
export interface Hit {
  machine: string;
  side: Side;
  /** A mark's id. The body, unless given. */
  part?: string;
  damage: DamageDice;
  kind: keyof typeof HIT_KINDS;
  /** With a total in place of dice: how many of the attacker's dice wear metal. */
  wear?: number;
}

/** No weapon takes more than this off a die. */
const WORST_PER_DIE = 2;

export function wearProblem({
  damage,
  kind,
  wear = 0,
}: Omit<Hit, 'machine' | 'side'>): string | undefined {
  const most = Math.floor(damage.bonus / (wearingFace(kind === 'burst') - WORST_PER_DIE));
  if (damage.dice > 0 || wear <= most) return undefined;
  const faces = kind === 'burst' ? 'fives and sixes' : 'sixes';
  return `${figure(damage.bonus)} damage cannot come from ${wear} ${faces}: at most ${most}.`;
}

export function takeHit(scene: Scene, hit: Hit): void {
  const { side, damage, kind, wear = 0 } = hit;
  const unit = unitIn(scene, hit.machine);
  const mark = unit.anatomy.marks.find(({ id }) => id === (hit.part ?? id));
  const problem = wearProblem(hit);
  if (!mark || problem) throw new Refusal(problem ?? 'It has no such part.');
  Object.assign(unit.dials.hit, { damage: '', wear: 0 });
  const where = markName(mark, side);
  const how = kind === 'plain' ? '' : ` ${kind}`;
  scene.say(`${unit.label} is hit on the ${where}: ${diceText(damage)}${how} damage`);
  const rolled =
    damage.dice > 0
      ? rollDamage(scene, damage, kind === 'burst', mark.metal)
      : { points: damage.bonus, wear };
  scene.verdict(`Hit: ${figure(rolled.points)} to the ${where}.`);
  landHits(scene, unit, { mark, side }, HIT_KINDS[kind] as Heat, [rolled]);
}
