import { cached } from '@/core/cached';
import type { Duel } from '@/core/duel';
import { sumBy } from '@/core/numbers';
import { ARCS, type Arc } from '@/games/car-wars/design/firepower';
import { FACINGS, type Facing } from '@/games/car-wars/design/terms';
import { averageOf, type Round } from '../anatomy/rounds';
import type { Gun, Volley } from '../anatomy/weapons';
import type { Anatomy, Combat, TargetPart, Unit } from '../combat';
import { isDestroyed } from '../crew';
import type { Sight } from '../gunnery/aim';
import type { Firing } from '../gunnery/firing';
import {
  chanceOfRolling,
  faultOf,
  holdOf,
  planVolley,
  roundIn,
  type FirePlan,
  type Shot,
} from '../gunnery/plan';
import { leftOf } from '../state';

/** Knocking out all of an enemy's guns is most of a kill. */
const DISARMING = 0.8;
/** What a hit does on average once metal has worn just thin enough. */
const SEEPAGE = 2;

/** How the two keep to each other for the whole duel. */
export interface Engagement extends Pick<Duel, 'range' | 'approach'> {
  /** In place of `DISARMING`. */
  disarming?: number;
}

const firepowerOf = cached(({ battery, loads }: Gun) => {
  const rounds = loads.length > 0 ? loads.map(({ round }) => round) : [battery.round];
  return battery.toHit ? Math.max(...rounds.map(averageOf)) : 0;
});

/** The volleys that are worth a firing action against a target in an arc. */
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

/** What a crew knows of a design before the duel starts. Its lists are by `ARCS` and `FACINGS`. */
const doctrineOf = cached((anatomy: Anatomy) => {
  const guns = anatomy.guns.filter((gun) => firepowerOf(gun) > 0 && gun.battery.arcs.length > 0);
  // The parts worth an enemy's aim: the guns in each, and how many sides show it.
  const targets = anatomy.targetParts
    .map((part) => ({
      part,
      held: guns.filter(({ place }) => place === part.id),
      sides: part.wallName ? 1 : ARCS.filter((arc) => part.modifier(arc) !== undefined).length,
    }))
    .filter(({ part, held }) => part.vital > 0 || held.length > 0);
  return {
    guns,
    volleys: ARCS.map((arc) => volleysInto(anatomy, arc)),
    targets: FACINGS.map((side) => targets.filter(({ part }) => part.modifier(side) !== undefined)),
  };
});

/** The volleys that can be worth a firing action. */
export function volleysOf(anatomy: Anatomy): Volley[] {
  return [...new Set(doctrineOf(anatomy).volleys.flat())];
}

export function isReady(unit: Unit, { guns }: Volley): boolean {
  return guns.some((gun) => !holdOf(unit, gun, false));
}

/** Roughly how many hits it takes to get through a part. Infinity if it is already gone. */
function hitsThrough({ state }: Unit, part: TargetPart, side: Facing, round: Round): number {
  const wear = (round.dice?.dice ?? 0) / (round.bursts ? 3 : 6);
  let [hits, damage, standing] = [0, averageOf(round), false];
  for (const layer of part.layers(side)) {
    const left = leftOf(state, layer);
    if ('kind' in layer) {
      standing ||= !isDestroyed(state, layer);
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
function expectedHits({ guide }: FirePlan, { roll, guided, count }: Shot, shift: number): number {
  if (!roll) return 0;
  if (!guided || !guide?.roll) return count * chanceOfRolling(roll.needed - shift);
  return count * chanceOfRolling(guide.roll.needed - shift) * chanceOfRolling(roll.needed);
}

/** The guns that could yet do harm in this duel: whole, loaded, in range and able to bear. */
export function threatsOf(unit: Unit, { range, approach }: Engagement): Gun[] {
  return doctrineOf(unit.anatomy).guns.filter(
    (gun) =>
      (approach === 'circling' || gun.battery.arcs.includes('front')) &&
      !faultOf(unit, gun) &&
      range <= (roundIn(unit, gun).maxRange ?? Infinity),
  );
}

/** A part, and the share of a kill that getting through it would be. */
export interface Prize {
  part: TargetPart;
  worth: number;
}

/**
 * What getting through each part in view would gain. When the two are circling, a part that shows
 * on few sides is worth less, since damage to it can seldom be followed up.
 */
export function prizesOn(foe: Unit, side: Facing, terms: Engagement): Prize[] {
  const threats = threatsOf(foe, terms);
  const all = sumBy(threats, firepowerOf) || 1;
  const targets = doctrineOf(foe.anatomy).targets[FACINGS.indexOf(side)] ?? [];
  return targets.map(({ part, held, sides }) => {
    const silenced = sumBy(held, (gun) => (threats.includes(gun) ? firepowerOf(gun) : 0));
    const worth = part.vital + ((terms.disarming ?? DISARMING) * silenced) / all;
    return { part, worth: terms.approach === 'circling' ? (worth * (1 + sides)) / 5 : worth };
  });
}

/** The share of a kill that one hit would be. */
export function progressAt(foe: Unit, { part, worth }: Prize, side: Facing, round: Round): number {
  return round.dice && (part.soft ?? !round.harms)
    ? worth / hitsThrough(foe, part, side, round)
    : 0;
}

/** The best part for a volley. One plan serves for them all: only the part's own modifier differs. */
export function bestPart(
  foe: Unit,
  plan: FirePlan,
  prizes: readonly Prize[],
): { part?: string; value: number } {
  const { aim, part: planned } = plan.sight as Sight;
  const { side } = aim;
  const [body] = prizes;
  let part: string | undefined;
  let most = 0;
  for (const prize of prizes) {
    const shift = (prize.part.modifier(side) ?? 0) - (planned?.modifier(side) ?? 0);
    let value = 0;
    for (const shot of plan.shots) {
      const met = shot.aimed ? prize : (body as Prize);
      value +=
        expectedHits(plan, shot, shot.aimed ? shift : 0) * progressAt(foe, met, side, shot.round);
    }
    if (value > most) [part, most] = [prize.part.id, value];
  }
  return { part, value: most };
}

/** The volley and the part that bring a kill nearest, with the foe's `side` in the firer's `bearing`. */
export function bestShot(
  combat: Combat,
  unit: Unit,
  foe: Unit,
  side: Arc,
  bearing: Arc,
  terms: Engagement,
): Firing | undefined {
  // Written out, since spreading an aim into each shot makes a duel half as slow again.
  const [target, { range }] = [foe.id, terms];
  const shotAt = (volley: string, part: string) => ({ volley, part, target, side, bearing, range });
  const bearers = doctrineOf(unit.anatomy).volleys[ARCS.indexOf(bearing)] ?? [];
  const volleys = bearers.filter((volley) => isReady(unit, volley));
  if (volleys.length === 0) return undefined;
  const prizes = prizesOn(foe, side, terms);
  let best: Firing | undefined;
  let most = 0;
  for (const volley of volleys) {
    const harms = volley.guns[0]?.battery.round.harms;
    const first = prizes.find(({ part }) => part.soft ?? !harms);
    const plan = first && planVolley(combat, unit, volley, shotAt(volley.id, first.part.id));
    if (typeof plan !== 'object' || !plan.sight) continue;
    const { part, value } = bestPart(foe, plan, prizes);
    if (part && value > most) [best, most] = [shotAt(volley.id, part), value];
  }
  return best;
}
