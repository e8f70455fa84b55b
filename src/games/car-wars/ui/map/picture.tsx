import { memo, use, useId, type ReactNode } from 'react';
import type { Fight } from '@/core/fight/fight';
import type { Step } from '@/core/fight/history';
import { clipped, counted } from '@/core/format';
import { distance, RADIANS, type Point } from '@/core/geometry/pose';
import { reachAlong } from '@/core/geometry/shapes';
import { sideColour } from '@/ui/play/label';
import type { Combat } from '@/games/car-wars/fight/combat';
import { isOut } from '@/games/car-wars/fight/crew';
import type { Aim } from '@/games/car-wars/fight/gunnery/aim';
import { boxOf, isPlaced, type Placed } from '@/games/car-wars/fight/map/board';
import type { FightMap } from '@/games/car-wars/fight/map/schema';
import {
  pedestriansOf,
  pedestriansOnMap,
  type Pedestrian,
} from '@/games/car-wars/fight/on-foot/pedestrians';
import { combatOf, type CarWars } from '@/games/car-wars/kinds/rule-set';
import type { FramedSpot } from './framing';
import { Floor, LaidCounters, Walls } from './ground';
import { FromAbove } from './machine';
import {
  lineThrough,
  OnScreen,
  placing,
  ScaleContext,
  Viewport,
  type ViewportProps,
} from './viewport';

const FLAME =
  'M0 .22c-.2-.04-.22-.22-.1-.36l.04 .08c0-.1 .03-.19 .1-.25c0 .13 .14 .19 .14 .34c0 .11-.08 .17-.18 .19z';

/** A step leaves the state of most machines the same object, and so they are not drawn again. */
const PlacedMachine = memo(function PlacedMachine(unit: Placed) {
  const { id, side, state } = unit;
  const out = isOut(unit);
  const colour = sideColour(side);
  return (
    <g data-machine={id} className="glides" style={{ transform: placing(state.pose) }}>
      <g className="machine" color={out ? `color-mix(in srgb, ${colour} 25%, gray)` : colour}>
        <FromAbove {...unit} />
      </g>
      {(out || state.fallen) && <path className="sight" d="M-.3-.3l.6 .6m0-.6l-.6 .6" />}
      {(state.fires.length > 0 || state.exploded) && (
        <path className="flame" transform={`rotate(${-state.pose.h})`} d={FLAME} />
      )}
    </g>
  );
});

/** Shoulders and a head or, for one who is down, a whole figure. A ring keeps them in sight. */
function Person({ id, name, unit, box, prone, dp, afoot }: Pedestrian): ReactNode {
  if (!box) return null;
  const [width, height] = prone ? [0.1, 0.2] : [0.24, 0.11];
  return (
    <g
      data-machine={id}
      className="glides"
      style={{ transform: placing({ ...box, h: afoot.running ?? 0 }) }}
    >
      <title>{name}</title>
      <g className="machine" color={dp > 0 ? sideColour(unit.side) : 'gray'}>
        <OnScreen>{dp > 0 && <circle className="footprint" r={12} />}</OnScreen>
        <rect x={-width / 2} y={-0.05} width={width} height={height} rx={0.05} />
        <circle className="light" cy={prone ? -0.09 : 0} r={0.05} />
      </g>
    </g>
  );
}

/** In pixels: a machine nearer than this might be hidden by another's name. */
const CROWDED = 100;
/** In pixels to the inch. Further off, a machine is marked by an arrowhead. */
const LEAST_LEGIBLE = 14;

/** Its name, on the side away from a near neighbour or else behind it. */
function Tag({ unit, units }: { unit: Placed; units: readonly Placed[] }): ReactNode {
  const k = use(ScaleContext);
  const { pose } = unit.state;
  const poses = units.map(({ state }) => state.pose);
  const [near] = poses
    .filter((other) => other !== pose && distance(pose, other) * k < CROWDED)
    .sort((a, b) => distance(pose, a) - distance(pose, b));
  // Of two that are level, the first has its name below.
  const below = near
    ? (near.y - pose.y || poses.indexOf(near) - poses.indexOf(pose)) > 0
    : Math.cos(pose.h * RADIANS) > -0.3;
  const reach = Math.max(8, (reachAlong(boxOf(unit), 0) + 0.15) * k);
  const [, name = '', number = ''] = /^(.*?)( \d+)?$/.exec(unit.label) ?? [];
  return (
    <g data-machine={unit.id} className="glides" style={{ transform: placing({ ...pose, h: 0 }) }}>
      <OnScreen>
        {k < LEAST_LEGIBLE && !isOut(unit) && (
          <path
            className="machine"
            color={sideColour(unit.side)}
            transform={`rotate(${pose.h})`}
            d="M0-9l7 16l-7-4l-7 4z"
          />
        )}
        <text
          className={`haloed ${isOut(unit) ? 'quiet' : ''}`}
          y={below ? reach + 14 : -reach - 6}
        >
          {clipped(name, 18) + number}
        </text>
        {/* A finger's width, however small the counter, or half way to its neighbour. */}
        <circle className="grip" r={Math.min(22, near ? (distance(pose, near) * k) / 2 : 22)} />
      </OnScreen>
    </g>
  );
}

type Former = Partial<
  Record<string, { state?: { pose?: Partial<Record<keyof Point, [number]>> } }>
>;

/** A line back to where each machine stood before a step of play. */
function Wakes({ step, units }: { step: Step; units: readonly Placed[] }): ReactNode {
  if (/^(place|startMap|reset)$/.test(step.action?.move ?? '')) return null;
  return units.map(({ id, side, state: { pose } }) => {
    const was = (step.changes.machines as Former | undefined)?.[id]?.state?.pose;
    const from = { x: Number(was?.x?.[0] ?? pose.x), y: Number(was?.y?.[0] ?? pose.y) };
    const wake = lineThrough(from, pose);
    return was && <path key={id} className="wake" stroke={sideColour(side)} d={wake} />;
  });
}

/** The last shot, along the line that was measured for it. It bursts where it harmed a machine. */
function Tracer({ step: { action, changes } }: { step: Step }): ReactNode {
  const { line, target = '' } = (action?.move === 'fire' && (action.args as Partial<Aim>)) || {};
  const ends = [line?.from, line?.to].map((end) => ({ x: Number(end?.x), y: Number(end?.y) }));
  if (!ends.every(({ x, y }) => Number.isFinite(x + y))) return null;
  return (
    <g className="inert">
      <path className="tracer" d={lineThrough(...ends)} />
      {Object.hasOwn(changes.machines ?? {}, target) && (
        <OnScreen at={ends[1]}>
          <path className="flame" d="M0-11l3 7l8-3l-5 7l6 6l-8-1l-3 8l-3-8l-9 1l6-6l-5-7l7 2z" />
        </OnScreen>
      )}
    </g>
  );
}

/** With room for a counter and its name. */
export function spotAt({ x, y }: Point): FramedSpot {
  return { at: { x, y }, radius: 44 };
}

/** All who are still fighting and, once the fight is decided, the wrecks. */
export function spotsOf(combat: Combat): FramedSpot[] {
  const units = combat.units.filter(isPlaced);
  const people = pedestriansOnMap(combat).map(({ box }) => box);
  const fighting = units.filter((unit) => !isOut(unit));
  const shown = fighting.length + people.length > 1 ? fighting : units;
  return [...shown.map(({ state }) => state.pose), ...people].map(spotAt);
}

export function cornerSpots({ width, depth }: FightMap): FramedSpot[] {
  return [
    { at: { x: 0, y: 0 }, radius: 24 },
    { at: { x: width, y: depth }, radius: 8 },
  ];
}

interface PictureProps extends Omit<Partial<ViewportProps>, 'children'> {
  fight: Fight<CarWars>;
  /** The one that led to it. Its shot or its moves are drawn. */
  step?: Step;
  /** What else to draw: beneath the machines, and above all. */
  under?: ReactNode;
  over?: ReactNode;
}

/** A fight on its map. It needs nothing but the fight: the camera then follows all the machines. */
export function FightPicture(props: PictureProps): ReactNode {
  const { fight, step, framing, under, over, ...viewport } = props;
  const floor = useId();
  const { map } = fight.shared;
  if (!map) return null;
  const combat = combatOf(fight);
  const units = combat.units.filter(isPlaced);
  const { width, depth, gates, walls, counters } = map;
  return (
    <Viewport
      label={`An arena of ${width} by ${depth} inches, with ${counted(units.length, 'machine')}.`}
      whole={{ needed: cornerSpots(map) }}
      framing={framing ?? { needed: units.length > 0 ? spotsOf(combat) : cornerSpots(map) }}
      {...viewport}
    >
      <Floor {...{ width, depth, gates }} />
      <LaidCounters of={counters} />
      <Walls walls={walls} />
      <clipPath id={floor}>
        <rect y={-depth} width={width} height={depth} />
      </clipPath>
      <g clipPath={`url(#${floor})`}>
        {step && <Wakes step={step} units={units} />}
        {under}
      </g>
      {units.map((unit) => (
        <PlacedMachine key={unit.id} {...unit} />
      ))}
      {pedestriansOf(combat).map((pedestrian) => (
        <Person key={pedestrian.id} {...pedestrian} />
      ))}
      <LaidCounters of={counters} clouds />
      {step && <Tracer key={step.lines[0]} step={step} />}
      {units.map((unit) => (
        <Tag key={unit.id} unit={unit} units={units} />
      ))}
      {over}
    </Viewport>
  );
}
