import { memo, use, type ComponentProps, type ReactNode } from 'react';
import type { Fight } from '@/core/fight/fight';
import type { Step } from '@/core/fight/history';
import { clipped, counted } from '@/core/format';
import { distance, RADIANS } from '@/core/geometry/pose';
import { radiusOf } from '@/core/geometry/shapes';
import { sideColour } from '@/ui/play/label';
import { isOut } from '@/games/car-wars/fight/crew';
import { isPlaced, type Placed } from '@/games/car-wars/fight/map/board';
import type { FightMap } from '@/games/car-wars/fight/map/schema';
import { combatOf, type CarWars } from '@/games/car-wars/kinds/rule-set';
import type { Framing, Spot } from './framing';
import { Counters, Floor, Walls } from './ground';
import { Machine } from './machine';
import { lineThrough, OnScreen, placing, ScaleContext, Viewport } from './viewport';

const FLAME =
  'M0 .22c-.2-.04-.22-.22-.1-.36l.04 .08c0-.1 .03-.19 .1-.25c0 .13 .14 .19 .14 .34c0 .11-.08 .17-.18 .19z';

/** A step leaves the state of most machines the same object, and so they are not drawn again. */
const Counter = memo(function Counter(unit: Placed) {
  const { id, side, state } = unit;
  const out = isOut(unit);
  const colour = sideColour(side);
  return (
    <g data-machine={id} className="glides" style={{ transform: placing(state.pose) }}>
      <g className="machine" color={out ? `color-mix(in srgb, ${colour} 25%, gray)` : colour}>
        <Machine {...unit} />
      </g>
      {(out || state.fallen) && <path className="sight" d="M-.3-.3l.6 .6m0-.6l-.6 .6" />}
      {(state.fires.length > 0 || state.exploded) && (
        <path className="flame" transform={`rotate(${-state.pose.h})`} d={FLAME} />
      )}
    </g>
  );
});

/** In pixels: a machine nearer than this might be hidden by another's name. */
const CROWDED = 80;

/** Its name, on the side away from a near neighbour or else behind it. */
function Tag({ unit, units }: { unit: Placed; units: readonly Placed[] }): ReactNode {
  const k = use(ScaleContext);
  const { pose } = unit.state;
  const [near] = units
    .map(({ state }) => state.pose)
    .filter((other) => other !== pose && distance(pose, other) * k < CROWDED)
    .sort((a, b) => distance(pose, a) - distance(pose, b));
  const below = near && near.y !== pose.y ? near.y > pose.y : Math.cos(pose.h * RADIANS) > -0.3;
  const reach = radiusOf(unit.anatomy.size) * k;
  const [, name = '', number = ''] = /^(.*?)( \d+)?$/.exec(unit.label) ?? [];
  return (
    <g data-machine={unit.id} className="glides" style={{ transform: placing({ ...pose, h: 0 }) }}>
      <OnScreen>
        {/* A finger's width, however small the counter. */}
        <circle r={k > 22 ? 0 : 22} />
        <text
          className={`haloed ${isOut(unit) ? 'quiet line-through' : ''}`}
          y={below ? reach + 14 : -reach - 6}
        >
          {clipped(name, 18) + number}
        </text>
      </OnScreen>
    </g>
  );
}

/** Who acted in a step, and at whom. */
function partiesTo(step: Step | undefined, units: readonly Placed[]) {
  const { machine, target } = (step?.action?.args ?? {}) as Record<string, unknown>;
  return [machine, target].map((id) => units.find((unit) => unit.id === id));
}

function Tracer({ step, units }: { step: Step; units: readonly Placed[] }): ReactNode {
  const [firer, target] = partiesTo(step, units);
  if (step.action?.move !== 'fire' || !firer || !target) return null;
  const hit = target.id in (step.changes.machines ?? {});
  return (
    <g className="inert">
      <path className="tracer" d={lineThrough(firer.state.pose, target.state.pose)} />
      {hit && (
        <OnScreen at={target.state.pose}>
          <path className="flame" d="M0-11l3 7l8-3l-5 7l6 6l-8-1l-3 8l-3-8l-9 1l6-6l-5-7l7 2z" />
        </OnScreen>
      )}
    </g>
  );
}

/** With room for its counter and its name. */
export function spotOf({ state: { pose } }: Placed): Spot {
  return { at: { x: pose.x, y: pose.y }, radius: 52 };
}

/** Those that are still fighting or, when none is, the wrecks. */
export function spotsOf(units: readonly Placed[]): Spot[] {
  const fighting = units.filter((unit) => !isOut(unit));
  return (fighting.length > 0 ? fighting : units).map(spotOf);
}

export function floorOf({ width, depth }: FightMap): Spot[] {
  return [
    { at: { x: 0, y: 0 }, radius: 24 },
    { at: { x: width, y: depth }, radius: 8 },
  ];
}

interface PictureProps extends Pick<ComponentProps<typeof Viewport>, 'grips' | 'onTap' | 'tools'> {
  fight: Fight<CarWars>;
  /** The one that led to it. A shot is drawn. */
  step?: Step;
  /** Without one, the camera follows all the machines. */
  framing?: Framing;
  /** What else to draw: beneath the machines, and above all but their names. */
  under?: ReactNode;
  over?: ReactNode;
}

/** A fight on its map. It needs nothing but the fight. */
export function FightPicture(props: PictureProps): ReactNode {
  const { fight, step, framing, under, over, ...viewport } = props;
  const { map } = fight.shared;
  if (!map) return null;
  const units = combatOf(fight).units.filter(isPlaced);
  const { width, depth, gates, walls, counters } = map;
  return (
    <Viewport
      label={`An arena of ${width} by ${depth} inches, with ${counted(units.length, 'machine')}.`}
      whole={floorOf(map)}
      framing={framing ?? { needed: units.length > 0 ? spotsOf(units) : floorOf(map) }}
      {...viewport}
    >
      <Floor {...{ width, depth, gates }} />
      <Counters counters={counters} />
      <Walls walls={walls} />
      {under}
      {units.map((unit) => (
        <Counter key={unit.id} {...unit} />
      ))}
      <Counters counters={counters} clouds />
      {step && <Tracer key={step.lines[0]} step={step} units={units} />}
      {over}
      {units.map((unit) => (
        <Tag key={unit.id} unit={unit} units={units} />
      ))}
    </Viewport>
  );
}
