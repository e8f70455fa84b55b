import { poseAt, type Pose } from '@/core/geometry/pose';
import { boxAt, type Size } from '@/core/geometry/shapes';
import { facingAt, isEnd, OPPOSITE, type Facing } from '@/games/car-wars/design/terms';
import type { Round } from '../anatomy/rounds';
import type { Gun } from '../anatomy/weapons';
import type { Play, Unit } from '../combat';
import { headingOf, isPlaced, mapOf, phaseCount, type Placed } from './board';
import { counterTrace, hazardTrace, kindOf, lay } from './counters';

/** "½″ × 1″" gives the width first. A mine's figure is that of the cloud that it leaves. */
export function sizeLaidBy({ lays = 'marker', counter }: Round): Size {
  const kind = kindOf({ kind: lays });
  const [width, length] = counter?.replaceAll('½', '0.5').split('×').map(parseFloat) ?? [];
  return width && length && !kind.releases ? { length, width } : kind;
}

/** Lays whatever a round leaves, if anything, and returns its id. */
export function layRound(play: Play, gun: Gun, round: Round, pose: Pose): string | undefined {
  if (!round.lays && !round.counter) return undefined;
  const { lays: kind = 'marker' } = round;
  const name = round.kind === 'Standard' ? gun.battery.type : round.kind;
  const box = boxAt(pose, sizeLaidBy(round));
  const id = lay(play, { ...box, kind, name: kind === 'marker' ? name : undefined });
  if (!kindOf({ kind }).cloud) play.trace(counterTrace(id));
  return id;
}

/** Where a counter falls from one side of a machine. */
function dropPose(unit: Placed, from: Facing, counter: Size): Pose {
  const { speed, reverse, pose } = unit.state;
  const { length, width } = unit.anatomy.size;
  const moving = speed > 0;
  const frame = moving ? { ...pose, h: headingOf(unit) } : pose;
  const side = moving && reverse ? OPPOSITE[from] : from;
  const half = counter.length / 2;
  if (side === 'back') return poseAt(frame, -length / 2 - half, 0);
  if (side === 'front') return poseAt(frame, length / 2 + (moving ? -half : half), 0);
  if (side === 'top' || side === 'underbody') return poseAt(frame, moving ? -half : 0, 0);
  const way = side === 'right' ? 1 : -1;
  return moving
    ? poseAt(frame, -half, (way * (width + counter.width)) / 2)
    : poseAt(frame, 0, way * (width / 2 + half), 90);
}

/** A turret drops behind. */
function sideOf({ battery: { weapon, arcs } }: Gun): Facing {
  if (typeof weapon?.place === 'string') return facingAt(weapon.place);
  return arcs.length === 4 ? 'back' : (arcs[0] ?? 'underbody');
}

/** A machine takes no notice of what it has dropped until it has left it. */
function spare(play: Play, { state }: Unit, id: string | undefined): void {
  if (id) state.over = { ...state.over, [id]: phaseCount(play) };
}

/** A weapon that makes no roll to hit. */
export function dropRound(play: Play, unit: Unit, gun: Gun, round: Round): void {
  if (round.lays && !play.fight.shared.map) {
    const { id, becomes = id, cloud } = kindOf({ kind: round.lays });
    for (const other of play.units)
      if (other !== unit && !cloud) play.trace(hazardTrace(becomes, other));
  }
  if (!isPlaced(unit) || gun.battery.toHit) return;
  const pose = dropPose(unit, sideOf(gun), sizeLaidBy(round));
  spare(play, unit, layRound(play, gun, round, pose));
}

type Wreckage = 'debris' | 'obstacle';

/** Against the middle of the side that was hit, or behind it. Returns the counter's id. */
export function dropWreckage(
  play: Play,
  unit: Unit,
  kind: Wreckage,
  from: Facing,
): string | undefined {
  play.say(() => `${unit.label} drops ${kind === 'debris' ? kind : 'an obstacle'}.`);
  if (!isPlaced(unit)) return undefined;
  const { pose, reverse } = unit.state;
  const { length, width } = unit.anatomy.size;
  const behind = reverse ? 'front' : 'back';
  const side = from === 'top' || from === 'underbody' ? behind : from;
  const way = side === 'front' || side === 'right' ? 1 : -1;
  const out = (way * ((isEnd(side) ? length : width) + kindOf({ kind }).width)) / 2;
  const at = isEnd(side) ? poseAt(pose, out, 0, 90) : poseAt(pose, 0, out);
  const id = lay(play, { ...at, kind });
  spare(play, unit, id);
  return id;
}

/** The damage of one phase leaves one counter, so an obstacle replaces its debris. */
export function dropLitter(play: Play, unit: Unit, kind: Wreckage, from: Facing): void {
  const { thisPhase } = unit.state;
  const counters = isPlaced(unit) ? mapOf(play).counters : {};
  const earlier = thisPhase.litter ?? '';
  if (counters[earlier]?.kind === 'obstacle') return;
  Reflect.deleteProperty(counters, earlier);
  const id = dropWreckage(play, unit, kind, from);
  if (id) thisPhase.litter = id;
}
