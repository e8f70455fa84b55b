import type { Duel } from '@/core/duel';
import { sumBy } from '@/core/numbers';
import { ARCS, type Arc } from '@/games/car-wars/design/firepower';
import { isLost } from '../crew';
import { chanceOfRolling, planVolley, type Plan } from '../gunnery/plan';
import { faultOf, holdOf, roundIn } from '../gunnery/readiness';
import { averageOf, type Round } from '../anatomy/rounds';
import type { Anatomy, Arena, Mark, Unit } from '../scene';
import { BODY, leftOf } from '../state';
import type { Gun, Volley } from '../anatomy/weapons';

/** Knocking out all of an enemy's guns is most of a kill. */
const DISARMING = 0.8;
/** What a hit does on average once metal has worn just thin enough. */
const SEEPAGE = 2;

type Approach = Duel['approach'];

/** What a crew knows of a design before the duel starts. */
interface Doctrine {
  /** The volleys worth a firing action against a target in each arc. */
  volleys: Record<Arc, Volley[]>;
  /** The guns that can do harm, and that ever bear when the two meet so. */
  guns: Record<Approach, Gun[]>;
  /** The marks worth an enemy's aim from each side: the guns in each, and how many sides show it. */
  marks: Record<Arc, { mark: Mark; held: Gun[]; sides: number }[]>;
}

function firepowerOf({ battery, loads }: Gun): number {
  const rounds = loads.length > 0 ? loads.map(({ round }) => round) : [battery.round];
  return battery.toHit ? Math.max(...rounds.map(averageOf)) : 0;
}

function volleysInto({ volleys }: Anatomy, arc: Arc): Volley[] {
  const bears = (gun: Gun) => gun.battery.arcs.includes(arc) && firepowerOf(gun) > 0;
  const useful = volleys.filter(({ guns }) => guns.some(bears));
  // A link of like weapons that all bear does whatever one of them could do alone.
  const whole = useful.filter(
    ({ link, guns }) =>
      link && guns.every((gun) => bears(gun) && gun.battery.type === guns[0]?.battery.type),
  );
  return useful.filter(
    ({ link, guns }) => link || !whole.some((each) => each.guns.includes(guns[0] as Gun)),
  );
}

function byArc<Value>(valueOf: (arc: Arc) => Value): Record<Arc, Value> {
  return Object.fromEntries(ARCS.map((arc) => [arc, valueOf(arc)])) as Record<Arc, Value>;
}

const doctrines = new WeakMap<Anatomy, Doctrine>();

function doctrineOf(anatomy: Anatomy): Doctrine {
  const known = doctrines.get(anatomy);
  if (known) return known;
  const guns = anatomy.guns.filter((gun) => firepowerOf(gun) > 0 && gun.battery.arcs.length > 0);
  const marks = anatomy.marks
    .map((mark) => ({
      mark,
      held: guns.filter(({ place }) => place === mark.id),
      sides: mark.id === BODY ? 1 : ARCS.filter((arc) => mark.modifier(arc) !== undefined).length,
    }))
    .filter(({ mark, held }) => mark.vital > 0 || held.length > 0);
  const doctrine = {
    volleys: byArc((arc) => volleysInto(anatomy, arc)),
    guns: {
      circling: guns,
      'head-on': guns.filter(({ battery }) => battery.arcs.includes('front')),
    },
    marks: byArc((arc) => marks.filter(({ mark }) => mark.modifier(arc) !== undefined)),
  };
  doctrines.set(anatomy, doctrine);
  return doctrine;
}

/** Roughly how many hits it takes to get through a mark. Infinity if it is already gone. */
function hitsThrough({ state }: Unit, mark: Mark, side: Arc, round: Round): number {
  const wear = (round.dice?.dice ?? 0) / (round.bursts ? 3 : 6);
  let [hits, damage, standing] = [0, averageOf(round), false];
  for (const layer of mark.layers(side)) {
    const left = leftOf(state, layer);
    if ('kind' in layer) {
      standing ||= !isLost(state, layer);
      hits += left / damage;
    } else if (!layer.metal) {
      hits += (round.laser && layer.reflective ? 2 * left : left) / damage;
    } else if (left > 0) {
      hits += Math.max(0, left + SEEPAGE - damage) / (wear || 0.01);
      damage = Math.max(SEEPAGE, damage - left);
    }
  }
  return standing ? Math.max(1, hits) : Infinity;
}

/** The hits that each shot can expect if its roll is eased or hardened by `shift`. */
function expectedHits(
  { guide }: Plan,
  { roll, guided, count }: Plan['shots'][number],
  shift: number,
) {
  if (!roll) return 0;
  if (!guided || !guide?.roll) return count * chanceOfRolling(roll.needed - shift);
  return count * chanceOfRolling(guide.roll.needed - shift) * chanceOfRolling(roll.needed);
}

/** The guns that could yet do harm in this duel: whole, loaded, in range and able to bear. */
export function threatsOf(unit: Unit, approach: Approach): Gun[] {
  return doctrineOf(unit.anatomy).guns[approach].filter(
    (gun) => !faultOf(unit, gun) && unit.dials.range <= (roundIn(unit, gun).maxRange ?? Infinity),
  );
}

/**
 * What getting through each mark in view would gain. When the two are circling, a part that shows
 * on few sides is worth less, since damage to it can seldom be followed up.
 */
function aimsAt(foe: Unit, side: Arc, approach: Approach): { mark: Mark; worth: number }[] {
  const threats = threatsOf(foe, approach);
  const all = sumBy(threats, firepowerOf) || 1;
  return doctrineOf(foe.anatomy).marks[side].map(({ mark, held, sides }) => {
    const silenced = sumBy(held, (gun) => (threats.includes(gun) ? firepowerOf(gun) : 0));
    const worth = mark.vital + (DISARMING * silenced) / all;
    return { mark, worth: approach === 'circling' ? (worth * (1 + sides)) / 5 : worth };
  });
}

export interface BestShot {
  volley: string;
  part: string;
}

/** The volley and the part that bring a kill nearest. */
export function bestShot(
  arena: Arena,
  unit: Unit,
  foe: Unit,
  approach: Approach,
): BestShot | undefined {
  const { dials } = unit;
  const side = dials.side as Arc;
  const volleys = doctrineOf(unit.anatomy).volleys[dials.bearing ?? 'front'].filter(({ guns }) =>
    guns.some((gun) => !holdOf(unit, gun, false)),
  );
  if (volleys.length === 0) return undefined;
  const seen = aimsAt(foe, side, approach);
  const progress = ({ mark, worth }: (typeof seen)[number], round: Round) =>
    round.dice ? worth / hitsThrough(foe, mark, side, round) : 0;
  let best: BestShot | undefined;
  let most = 0;

  for (const volley of volleys) {
    const marks = volley.guns[0]?.battery.round.harms ? seen.filter(({ mark }) => mark.soft) : seen;
    const [first] = marks;
    if (!first) continue;
    // One plan serves for every part: only the part's own modifier differs.
    dials.part = first.mark.id;
    const plan = planVolley(arena, unit, volley);
    if (typeof plan === 'string') continue;
    for (const aim of marks) {
      const shift = (aim.mark.modifier(side) ?? 0) - (first.mark.modifier(side) ?? 0);
      const value = sumBy(plan.shots, (shot) =>
        shot.aimed
          ? expectedHits(plan, shot, shift) * progress(aim, shot.round)
          : expectedHits(plan, shot, 0) * progress(first, shot.round),
      );
      if (value > most) [best, most] = [{ volley: volley.id, part: aim.mark.id }, value];
    }
  }
  return best;
}
