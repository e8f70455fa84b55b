import { angleBetween, distance, offsetOf, type Point } from '@/core/geometry/pose';
import {
  boxAlong,
  distanceBetween,
  distanceToBox,
  grown,
  overlap,
  radiusOf,
  TOUCH,
  type Box,
} from '@/core/geometry/shapes';
import {
  edgesFacing,
  lengthInside,
  meetsWedge,
  nearestSeen,
  spanInWedge,
  type SegmentSpan,
  type Wedge,
} from '@/core/geometry/sight';
import { arcOn, ARCS, type Arc } from '@/games/car-wars/design/firepower';
import { isEnd, OPPOSITE, type Facing } from '@/games/car-wars/design/terms';
import { bodySeen, type Combat, type TargetPart, type Unit } from '../combat';
import { apparentSpeed, OUT_OF_ARC, type Aim, type Circumstance } from '../gunnery/aim';
import { courseOf, entriesWhere, mapOf } from './board';
import { kindOf } from './counters';
import { marksWhere, type Mark } from './marks';
import { heightsOf, LOW, sectionsAt, stretchesOf, type Muzzle } from './muzzles';
import { isRubble, wallName } from './walls';

const UNDERBODY_WITHIN = 1 / 2;
const STILL = { speed: 0, reverse: false };
/** Ends first, so that a mirror changes no tie. */
const ENDS_FIRST: readonly Arc[] = ['front', 'back', 'left', 'right'];

/** What lies between a firer and a mark, found once for all its weapons. */
export interface FirerView {
  firer: Mark;
  mark: Mark;
  solids: Mark[];
  clouds: Box[];
  inRubble: boolean;
  /** The machine's arcs that the firer is in, and the firer's that the machine is in. */
  shown: Arc[];
  faced: Arc[];
}

export function viewOf(combat: Combat, firer: Mark, mark: Mark): FirerView {
  const margin = Math.max(radiusOf(firer.box), radiusOf(mark.box));
  const corridor = grown(boxAlong(firer.box, mark.box), margin);
  const isBetween = (box: Box) => overlap(corridor, box);
  const others = marksWhere(combat, isBetween).filter(
    ({ target }) => target !== firer.target && target !== mark.target,
  );
  const holds = ({ wall }: Mark, { box }: Mark) => wall && isRubble(wall) && overlap(wall, box);
  const holding = (one: Mark, other: Mark) =>
    mark.unit ? ARCS.filter((side) => meetsWedge(other.box, wedgeOn(one.body, side))) : [];
  const counters = entriesWhere(mapOf(combat).counters, isBetween).map(([, counter]) => counter);
  return {
    firer,
    mark,
    solids: others.filter((other) => !holds(other, firer) && !holds(other, mark)),
    clouds: counters.filter((counter) => kindOf(counter).hides),
    inRubble: others.some((other) => holds(other, mark)),
    shown: holding(mark, firer),
    faced: holding(firer, mark),
  };
}

function wedgeOn(body: Box, side: Arc): Wedge {
  const { centre, width } = arcOn(body, side);
  return { x: body.x, y: body.y, h: body.h + centre, width };
}

/** The side that is at an edge of the counter, or uppermost, which a fall changes. */
function sideAt(edge: Arc | 'top', unit?: Unit): Facing {
  const fallen = unit?.state.fallen;
  if (!fallen) return edge;
  if (edge === 'top') return OPPOSITE[fallen];
  if (fallen === 'top') return isEnd(edge) ? edge : OPPOSITE[edge];
  return edge === fallen ? 'top' : edge === OPPOSITE[fallen] ? 'underbody' : edge;
}

/** To a thousandth of an inch, so that float error tips no modifier. */
function measured(inches: number): number {
  return Math.round(inches * 1e3) / 1e3 + 0;
}

/** Where a counter lies in two arcs, the speed table favours the defender. */
function countsAs(
  view: FirerView,
  side: Facing,
  bearing: Arc,
  closing: boolean,
): number | undefined {
  const [firer, target] = [view.firer.unit, view.mark.unit];
  if (!target?.state.speed) return undefined;
  const speedFor = (shown: Facing, faced: Arc) =>
    apparentSpeed(target.state, firer?.state ?? STILL, shown, faced, closing);
  const { shown, faced } = view;
  const most = Math.max(...shown.flatMap((one) => faced.map((other) => speedFor(one, other))));
  return most === speedFor(side, bearing) ? undefined : most;
}

function isClosing({ firer: { unit: one }, mark: { unit: other } }: FirerView): boolean {
  if (!one?.state.speed || !other?.state.speed) return false;
  return angleBetween(courseOf(one), courseOf(other)) > 90;
}

/** The part wanted, if it shows there, or else the section of the body that the line meets. */
function partMet({ unit, body }: Mark, from: Point, to: Point, side: Facing, wanted?: TargetPart) {
  if (!unit) return undefined;
  const [, right] = offsetOf(body, from);
  const hidden = wanted?.flank && (wanted.flank === 'left' ? right > TOUCH : right < -TOUCH);
  if (wanted && !wanted.wallName && !hidden && wanted.modifier(side) !== undefined)
    return wanted.id;
  const met = sectionsAt(unit, body, to);
  return bodySeen(unit.anatomy, side, met.find((id) => id === wanted?.id) ?? met[0]).id;
}

/** Where a line ends: on an edge of the mark, on its top, or beneath it. */
interface End {
  to: Point;
  z: number;
  edge: Arc | 'top' | 'underbody';
}

/** The whole aim along one line. */
export function aimAlong(view: FirerView, muzzle: Muzzle, end: End, wanted?: TargetPart): Aim {
  const { to, z, edge } = end;
  const { arcs } = muzzle;
  const { firer, mark } = view;
  const side = edge === 'underbody' ? edge : sideAt(edge, mark.unit);
  const covered = ENDS_FIRST.filter((arc) => arcs.includes(arc));
  const bearing = covered.find((arc) => spanInWedge(to, to, wedgeOn(firer.body, arc))) ?? arcs[0];
  const closing = isClosing(view);
  const isSide = edge !== 'top' && edge !== 'underbody';
  const circumstances: Circumstance[] = [];
  if (edge === 'top' && muzzle.wedge) circumstances.push('above');
  if (isSide && mark.unit && !view.shown.includes(edge)) circumstances.push('oblique');
  if (view.inRubble) circumstances.push('rubble');
  if (closing) circumstances.push('closing');
  const level = !mark.wall && edge !== 'top' && z > 0 && Math.abs(muzzle.z - z) <= LOW.weaponHeight;
  return {
    target: mark.target,
    side,
    part: partMet(mark, muzzle, to, side, wanted),
    range: measured(distance(muzzle, to)),
    bearing,
    smoke: measured(lengthInside(muzzle, { ...to, z }, view.clouds, LOW.height)),
    circumstances,
    countsAs: countsAs(view, side, bearing ?? 'front', closing),
    line: { from: { x: muzzle.x, y: muzzle.y }, to, level },
  };
}

function heightOf({ unit, z }: Mark, part?: TargetPart): number {
  if (!unit || !part) return z;
  const { feet, hulls } = unit.anatomy;
  if (feet.some(({ id }) => id === part.id) || part.soft) return LOW.weaponHeight;
  const onTop = hulls.some(({ mounts }) =>
    mounts.some(({ id, position }) => id === part.id && position.startsWith('top')),
  );
  return onTop ? heightsOf(unit).height : z;
}

/** The part of a span of a flank that is the section wanted. It is all of it for any other part. */
function within(
  span: SegmentSpan,
  { unit, body }: Mark,
  edge: Arc,
  part?: TargetPart,
): SegmentSpan | undefined {
  const stretch = unit && stretchesOf(unit.anatomy).find(({ id }) => id === part?.id);
  if (!stretch || isEnd(edge)) return span;
  const share = (forward: number) => 1 / 2 + (edge === 'left' ? forward : -forward) / body.length;
  const ends = [share(stretch.front), share(stretch.back)];
  const [from, to] = [Math.max(span[0], Math.min(...ends)), Math.min(span[1], Math.max(...ends))];
  return from <= to ? [from, to] : undefined;
}

function nameOf({ unit, wall }: Mark): string {
  return unit?.label ?? (wall ? `the ${wallName(wall).toLowerCase()}` : 'someone on foot');
}

function isBeneath(one: Mark, other: Mark): boolean {
  return other.z > LOW.height && one.z <= LOW.height && distanceToBox(one.box, other.box) === 0;
}

/** A tall machine that is close enough shows its underbody. */
function showsUnderbody({ firer, mark }: FirerView): boolean {
  const isTall = mark.z > Math.max(LOW.height, firer.height);
  return isTall && distanceBetween(firer.box, mark.box) <= UNDERBODY_WITHIN + TOUCH;
}

/** Where each line from a muzzle ends, or why there is none. */
function endsOf(view: FirerView, muzzle: Muzzle, part?: TargetPart): End[] | string {
  const { firer, mark, solids } = view;
  const { fixed, aimsUp } = muzzle.mounting;
  const fallen = firer.unit?.state.fallen;
  if (fallen && (fixed === fallen || fixed === OPPOSITE[fallen])) return 'It points up or down';
  if (isBeneath(mark, firer)) {
    const end: End = { to: { x: mark.box.x, y: mark.box.y }, z: mark.z, edge: 'top' };
    return fixed === 'underbody' ? [end] : 'The target is in its blind spot';
  }
  const underbody = aimsUp && showsUnderbody(view);
  if (underbody && distanceToBox(muzzle, mark.box) === 0) {
    return [{ to: { x: muzzle.x, y: muzzle.y }, z: mark.z, edge: 'underbody' }];
  }
  if (!muzzle.wedge && !underbody) return OUT_OF_ARC;

  const z = heightOf(mark, part);
  const heights: [End['edge'] | undefined, number][] = muzzle.wedge ? [[undefined, z]] : [];
  if (underbody) heights.push(['underbody', mark.z]);
  if (mark.unit && firer.z > mark.height) heights.push(['top', mark.height]);
  const found: End[] = [];
  const hiders: ((some: Mark[]) => boolean)[] = [];
  for (const { at, ends } of edgesFacing(muzzle, mark.body)) {
    const edge = ARCS[at] as Arc;
    const inArc = muzzle.wedge ? spanInWedge(...ends, muzzle.wedge) : ([0, 1] as const);
    const span = inArc && within(inArc, mark, edge, part);
    if (!span) continue;
    for (const [face = edge, up] of heights) {
      const to = nearestSeen(muzzle, ends, up, span, solids);
      if (to) found.push({ to, z: up, edge: face });
      else hiders.push((some) => !nearestSeen(muzzle, ends, up, span, some));
    }
  }
  if (found.length > 0) return found;
  // It may take several together to hide a side.
  const blocker = solids.find((_, at) => hiders.some((hides) => hides(solids.slice(0, at + 1))));
  return blocker ? `Blocked by ${nameOf(blocker)}` : OUT_OF_ARC;
}

/** An aim along each line from a muzzle to a mark, or why there is none. */
export function aimsAt(view: FirerView, muzzle: Muzzle, wanted?: TargetPart): Aim[] | string {
  const ends = endsOf(view, muzzle, wanted);
  if (typeof ends !== 'string') return ends.map((end) => aimAlong(view, muzzle, end, wanted));
  // With the part out of sight, the body may still show.
  return wanted ? aimsAt(view, muzzle) : ends;
}
