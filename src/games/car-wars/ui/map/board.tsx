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
import { pedestrianIn } from '@/games/car-wars/fight/on-foot/pedestrians';
import { combatOf, type CarWars, type CarWarsMoves } from '@/games/car-wars/kinds/rule-set';
import { rowsOf } from '../play/fire-section';
import { setterOf, thingOn } from './arena-section';
import { Chips, Ghosts, useFan } from './fan';
import type { Framing } from './framing';
import { boxPath, disc } from './ground';
import { FightPicture, cornerSpots, spotAt, spotsOf } from './picture';
import { usePointing } from './pointing';
import { Arcs, Sights } from './sights';
import { placing, type Grips } from './viewport';

export { FightPicture };

/** Pixels to the inch below which ghosts cannot be made out. A laptop's shows a whole arena. */
const STEERING_SCALE = { phone: 30, laptop: 19 };

const HINTS = {
  waiting: 'Set a speed to move. Tap an enemy to aim. Drag a machine to place it.',
  editing: 'Tap a wall or a counter to pick it, or drag it.',
};

/** What is dragged lands on the quarter-inch grid. */
function dropped(from: Point, by: Point = { x: 0, y: 0 }): Point {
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

  const ghosts =
    unit && shows('Move') ? ghostsOf(combat, unit, extrasOf(combat, unit, machine.dials)) : [];
  // On a phone there is no room for a chip to stand clear of another machine.
  const others = section ? [] : combat.units.filter((other) => other !== chosen).filter(isPlaced);
  const chips = useFan(unit, ghosts, others);
  const steer = ({ steering }: Ghost) =>
    steering
      ? moves.manoeuvre({ machine: machine.id, ...steering })
      : moves.advance({ machine: machine.id });

  const aimedAt = aimOf(combat, chosen, machine.dials).target;
  // While it steers, a dotted line still points the way to a target that is out of view.
  const [mark] = editing ? [] : marksOf(combat, aimedAt, machine.dials.spot);
  const lines =
    mark && shows('Fire') ? rowsOf(combat, chosen, machine.dials).flatMap((row) => row.lines) : [];
  const target = mark && (mark.wall && lines[0] ? { ...mark.box, ...lines[0].to } : mark.box);

  const aim = (at: string) =>
    show(machine.id, { section: 'Fire', dials: { target: at, wantedSide: undefined } });
  const grips: Grips = {
    machine: {
      tap(id) {
        const owner = pedestrianIn(combat, id)?.unit ?? unitIn(combat, id);
        if (owner.side !== machine.side) aim(id);
        else show(owner.id, { section: owner === chosen ? 'Move' : undefined });
      },
      drop(id, by) {
        const { unit: owner = unitIn(combat, id), person, box } = pedestrianIn(combat, id) ?? {};
        const { pose } = owner.state;
        if (person && box) {
          const at = { x: box.x + by.x, y: box.y + by.y };
          moves.placePedestrian({ machine: owner.id, person: person.id, ...at });
        } else if (pose) moves.place({ machine: id, ...dropped(pose, by), h: pose.h });
      },
    },
    thing: editing
      ? {
          tap: (id) => usePointing.setState({ picked: id }),
          drop(id, by) {
            const thing = thingOn(map, id);
            usePointing.setState({ picked: id });
            if (thing) setterOf(props, id)(dropped(thing, by));
          },
        }
      : { tap: (id) => id in map.walls && aim(wallTarget(id)) },
  };

  // Until someone moves, the whole of an arena shows, so that players can size it up.
  const waiting = fight.turn === 1 && combat.units.every(({ state }) => state.speed === 0);
  const all = waiting && map.width < 2 * map.depth ? cornerSpots(map) : spotsOf(combat);
  const thing = editing ? thingOn(map, picked) : undefined;
  const sighted = target && section === 'Fire' ? [spotAt(target)] : [];
  const framing: Framing | undefined = thing
    ? { needed: [spotAt(thing)], wanted: all }
    : unit && {
        needed: [spotAt(unit.state.pose), ...chips.map(({ spot }) => spot), ...sighted],
        wanted: sighted.length > 0 ? [] : all,
        least: chips.length > 0 ? STEERING_SCALE[section ? 'phone' : 'laptop'] : 0,
      };

  return (
    <FightPicture
      {...{ fight, step, tools, framing, grips }}
      hint={editing ? HINTS.editing : waiting ? HINTS.waiting : undefined}
      onTap={
        aimedAt === GROUND && shows('Fire') ? (spot) => dial({ spot: dropped(spot) }) : undefined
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
