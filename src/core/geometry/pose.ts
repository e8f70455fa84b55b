import { exact } from '../numbers';

/** In inches: x runs east and y north. */
export interface Point {
  x: number;
  y: number;
}

/** A centre, and a heading in degrees clockwise from north. */
export interface Pose extends Point {
  h: number;
}

/** Forward and right of a pose. */
export type Offset = readonly [forward: number, right: number];

export const RADIANS: number = Math.PI / 180;

/** The point so far forward and right of a pose. */
export function pointAt({ x, y, h }: Pose, forward: number, right: number): Point {
  const sin = Math.sin(h * RADIANS);
  const cos = Math.cos(h * RADIANS);
  return { x: x + forward * sin + right * cos, y: y + forward * cos - right * sin };
}

/** Where a point lies as a pose sees it. */
export function offsetOf({ x, y, h }: Pose, point: Point): Offset {
  const sin = Math.sin(h * RADIANS);
  const cos = Math.cos(h * RADIANS);
  return [(point.x - x) * sin + (point.y - y) * cos, (point.x - x) * cos - (point.y - y) * sin];
}

/** A pose at an offset from another, and turned clockwise from it. */
export function poseAt(pose: Pose, forward: number, right: number, turn: number = 0): Pose {
  const { x, y } = pointAt(pose, forward, right);
  return { x, y, h: pose.h + turn };
}

export function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

/** The heading that leads from one point to another. */
export function headingTo(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, to.y - from.y) / RADIANS;
}

/** The point a share of the way from one to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The shorter turn from one heading to another: clockwise, from −180 up to 180. */
export function turnBetween(from: number, to: number): number {
  return to - from - 360 * Math.floor((to - from) / 360 + 1 / 2);
}

/** From 0 to 180, without the float error that would tip a case that lies on a limit. */
export function angleBetween(one: number, other: number): number {
  return Math.round(Math.abs(turnBetween(one, other)) * 1e3) / 1e3;
}

/** A pose as it is stored: short, from 0° up to 360°, and with no −0, which JSON would lose. */
export function tidyPose({ x, y, h }: Pose): Pose {
  return { x: exact(x) + 0, y: exact(y) + 0, h: exact(((h % 360) + 360) % 360) % 360 };
}
