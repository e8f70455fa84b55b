import type { ReactNode } from 'react';
import type { Point } from '@/core/geometry/pose';
import { grown, radiusOf } from '@/core/geometry/shapes';
import type { BoardProps } from '@/ui/play/fight-kit';
import { unitIn } from '@/games/car-wars/fight/combat';
import { aimOf, extrasOf } from '@/games/car-wars/fight/dials';
import { GROUND, wallTarget } from '@/games/car-wars/fight/gunnery/aim';
import { isPlaced, mapOf } from '@/games/car-wars/fight/map/board';
import { ghostsOf, type Ghost } from '@/games/car-wars/fight/map/ghosts';
import { marksOf } from '@/games/car-wars/fight/map/marks';
import { combatOf, type CarWars, type CarWarsMoves } from '@/games/car-wars/kinds/rule-set';
import { rowsOf } from '../play/fire-section';
import { setThing, thingOn } from './arena-section';
import { Chips, Ghosts, useFan } from './fan';
import type { Framing } from './framing';
import { boxPath, disc } from './ground';
import { FightPicture, spotOf, spotsOf } from './picture';
import { usePointing } from './pointing';
import { Arcs, Sights } from './sights';
import { placing, type Grips } from './viewport';

export { FightPicture };

/** Pixels to the inch below which ghosts cannot be made out. */
const STEERING_SCALE = 30;

/** What is dragged lands on the quarter-inch grid. */
function dropped(from: Point, by: Point): Point {
  const snapped = (inches: number) => Math.round(inches * 4) / 4 + 0;
  return { x: snapped(from.x + by.x), y: snapped(from.y + by.y) };
}

/** The map to play on: where the chosen machine can go, and what it can hit. */
export function Board(props: BoardProps<CarWars, CarWarsMoves>): ReactNode {
  const { fight, machine, section, step, tools, moves, dial, show } = props;
  const editing = usePointing((pointing) => pointing.editing);
  const picked = usePointing((pointing) => pointing.picked);
  const combat = combatOf(fight);
  const map = mapOf(combat);
  const chosen = unitIn(combat, machine.id);
  const unit = isPlaced(chosen) ? chosen : undefined;
  const shows = (title: string) => unit && !editing && (section ?? title) === title;

  const chips = useFan(
    unit,
    unit && shows('Move') ? ghostsOf(combat, unit, extrasOf(combat, unit, machine.dials)) : [],
  );
  const steer = ({ steering }: Ghost) =>
    steering
      ? moves.manoeuvre({ machine: machine.id, ...steering })
      : moves.advance({ machine: machine.id });

  const aimedAt = aimOf(combat, chosen, machine.dials).target;
  const [mark] = shows('Fire') ? marksOf(combat, aimedAt, machine.dials.spot) : [];
  const lines = mark ? rowsOf(fight, machine).flatMap((row) => row.lines) : [];
  const target = mark && (mark.wall && lines[0] ? { ...mark.box, ...lines[0].to } : mark.box);

  const aim = (at: string) =>
    show(machine.id, { section: 'Fire', dials: { target: at, wantedSide: undefined } });
  const grips: Grips = {
    machine: {
      tap(id) {
        if (unitIn(combat, id).side !== machine.side) aim(id);
        else show(id, { section: id === machine.id ? 'Move' : undefined });
      },
      drop(id, by) {
        const { pose } = unitIn(combat, id).state;
        if (pose) moves.place({ machine: id, ...dropped(pose, by), h: pose.h });
      },
    },
    thing: editing
      ? {
          tap: (id) => usePointing.setState({ picked: id }),
          drop(id, by) {
            const thing = thingOn(map, id);
            usePointing.setState({ picked: id });
            if (thing) setThing(props, map, id, dropped(thing, by));
          },
        }
      : { tap: (id) => id in map.walls && aim(wallTarget(id)) },
  };

  const all = spotsOf(combat.units.filter(isPlaced));
  const thing = editing ? thingOn(map, picked) : undefined;
  const sighted = target && section ? [{ at: { x: target.x, y: target.y }, radius: 40 }] : [];
  const framing: Framing | undefined = thing
    ? { needed: [{ at: { x: thing.x, y: thing.y }, radius: 40 }], wanted: all }
    : unit && {
        needed: [spotOf(unit), ...chips.map(({ spot }) => spot), ...sighted],
        wanted: sighted.length > 0 ? [] : all,
        least: chips.length > 0 ? STEERING_SCALE : 0,
      };

  return (
    <FightPicture
      {...{ fight, step, tools, framing, grips }}
      onTap={
        aimedAt === GROUND && shows('Fire')
          ? (spot) => dial({ spot: dropped(spot, { x: 0, y: 0 }) })
          : undefined
      }
      under={
        unit && (
          <>
            {shows('Fire') && <Arcs unit={unit} target={target} />}
            <path
              className="chosen glides inert"
              style={{ transform: placing(unit.state.pose) }}
              d={disc(0, 0, radiusOf(unit.anatomy.size) + 0.1)}
            />
            <Ghosts unit={unit} chips={chips} />
          </>
        )
      }
      over={
        <>
          {unit && target && <Sights {...{ unit, target, lines }} />}
          <Chips chips={chips} onTap={steer} />
          {thing && (
            <path
              className="picked inert"
              transform={placing(thing)}
              d={boxPath(grown(thing, 0.12))}
            />
          )}
        </>
      }
    />
  );
}
