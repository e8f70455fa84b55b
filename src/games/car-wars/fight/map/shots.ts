import { firstsBy } from '@/core/best';
import { cached } from '@/core/cached';
import type { Point } from '@/core/geometry/pose';
import { isNear } from '@/core/geometry/shapes';
import { meetsWedge } from '@/core/geometry/sight';
import { sumBy } from '@/core/numbers';
import { FACINGS, type Facing } from '@/games/car-wars/design/terms';
import type { Battery, Volley } from '../anatomy/weapons';
import type { Combat, Unit } from '../combat';
import { CIRCUMSTANCES, OUT_OF_ARC, smokeModifier, type Aim } from '../gunnery/aim';
import type { Firing } from '../gunnery/firing';
import { planVolley, type FirePlan } from '../gunnery/plan';
import { leftOf } from '../state';
import { rangeModifier } from '../tables';
import { firerMark, marksOf } from './marks';
import { muzzleOf, type Muzzle } from './muzzles';
import { aimsAt, viewOf, type FirerView } from './sightlines';

/** What a player chooses for a shot. The map measures the rest, and heeds a side or a part in sight. */
export interface Order extends Pick<Aim, 'target' | 'part' | 'firer' | 'other' | 'circumstances'> {
  side?: Facing;
  /** Where on the ground. */
  spot?: Point;
}

/** How a player would rank aims at one target: as wanted, easiest, at the least armour, nearest. */
function meritsOf(aim: Aim, order: Order, unit?: Unit): number[] {
  const { side, part: id, range, smoke = 0, circumstances = [] } = aim;
  const part = unit?.anatomy.targetParts.find((each) => each.id === id);
  const toHit =
    rangeModifier(range) +
    smokeModifier(smoke) +
    (part?.modifier(side) ?? 0) +
    sumBy(circumstances, (each) => CIRCUMSTANCES[each].toHit);
  const armour = unit && part ? sumBy(part.layers(side), (each) => leftOf(unit.state, each)) : 0;
  return [
    Number(side === order.side),
    Number(id === order.part),
    toHit,
    -armour,
    -range,
    -FACINGS.indexOf(side),
  ];
}

function bestFirst(aims: Aim[], order: Order, unit?: Unit): Aim[] {
  if (aims.length < 2) return aims;
  const ranked = aims
    .map((aim) => ({ aim, merits: meritsOf(aim, order, unit) }))
    .sort((a, b) => b.merits.map((merit, at) => merit - (a.merits[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ aim }) => aim);
  return firstsBy(ranked, ({ side }) => side);
}

/** For a group of weapons: its aim at each side that a line reaches, best first, or why it has none. */
type Sightlines = (battery: Battery) => Aim[] | string;

/** Groups that are mounted alike measure alike. */
const keyOf = cached(JSON.stringify);

/** Geometry alone. Nothing is measured until it is asked for, and then once. */
function sightlinesOf(combat: Combat, unit: Unit, order: Order): Sightlines {
  const known: Record<string, Aim[] | string> = {};
  const marks = marksOf(combat, order.target, order.spot);
  const target = marks[0]?.unit;
  const wanted = target?.anatomy.targetParts.find(({ id }) => id === order.part);
  const ownViews: FirerView[] = [];

  function measure(muzzle: Muzzle): Aim[] | string {
    const firer = firerMark(unit, muzzle);
    if (firer.target === order.target) return 'It cannot fire at itself';
    if (marks.length === 0) return 'The target is not on the map';
    const views = muzzle.bearer ? [] : ownViews;
    const found = marks.flatMap<Aim | string>((mark, at) => {
      const { wedge } = muzzle;
      if (wedge && !isNear(firer.box, mark.box) && !meetsWedge(mark.body, wedge)) return [];
      return aimsAt((views[at] ??= viewOf(combat, firer, mark)), muzzle, wanted);
    });
    const aims = found.filter((each) => typeof each !== 'string');
    if (aims.length > 0) return bestFirst(aims, order, target);
    return found.findLast((each) => typeof each === 'string') ?? OUT_OF_ARC;
  }

  return (battery) => {
    const muzzle = muzzleOf(unit, battery);
    if (!muzzle) return 'It is not on the map';
    return (known[muzzle.bearer?.id ?? keyOf(muzzle.mounting)] ??= measure(muzzle));
  };
}

/** The groups whose aim matters to a volley: its own, and any laser that guides its rockets. */
function aimedIn({ anatomy }: Unit, { guns }: Volley): Battery[] {
  const guided = guns.some(({ loads }) => loads.some(({ round }) => round.guided));
  const all = (guided ? [...guns, ...anatomy.guides] : guns).map(({ battery }) => battery);
  return [...new Set(all)].filter(({ toHit }) => toHit);
}

/** One for each side that any of its weapons reaches, best first. Without any, one that says why. */
function firingsOf(unit: Unit, volley: Volley, order: Order, lines: Sightlines): Firing[] {
  const { target, firer, other, circumstances: given = [] } = order;
  const batteries = aimedIn(unit, volley);
  const measured = batteries.map(lines);
  const ordered = (aim: Aim): Aim => {
    if (!firer && !other && given.length === 0) return aim;
    const circumstances = [...(aim.circumstances ?? []), ...given];
    return { ...aim, firer, other, circumstances };
  };
  const all = measured.flatMap((aims) => (typeof aims === 'string' ? [] : aims));
  const leads = firstsBy(all, ({ side }) => side);
  if (leads.length === 0) leads.push({ target, side: 'front', range: 0 });
  return leads.map((lead) => {
    const firing: Firing = { volley: volley.id, ...ordered(lead) };
    measured.forEach((aims, at) => {
      const own =
        typeof aims === 'string' ? aims : (aims.find(({ side }) => side === lead.side) ?? aims[0]);
      if (!own || own === lead) return;
      (firing.groups ??= {})[(batteries[at] as Battery).id] =
        typeof own === 'string' ? own : ordered(own);
    });
    return firing;
  });
}

/** What one link, or one group of weapons, can do to a target. */
interface VolleyShots {
  volley: Volley;
  /** One for each side that it can fire at, best first. A `firing` is the arguments of `fire`. */
  shots: { firing: Firing; plan: FirePlan }[];
  /** The best of those or, without any, one that `fire` refuses. */
  firing: Firing;
  /** Why it has no shots. */
  hold?: string;
}

/** Every volley's legal shots at a target, as the map measures them. It changes nothing. */
export function shotsAt(
  combat: Combat,
  unit: Unit,
  order: Order,
  volleys: readonly Volley[] = unit.anatomy.volleys,
): VolleyShots[] {
  const lines = sightlinesOf(combat, unit, order);
  return volleys.map((volley) => {
    const firings = firingsOf(unit, volley, order, lines);
    const shots: VolleyShots['shots'] = [];
    let hold: string | undefined;
    for (const firing of firings) {
      const plan = planVolley(combat, unit, volley, firing);
      if (typeof plan === 'string') hold ??= plan;
      else shots.push({ firing, plan });
    }
    const [first] = firings as [Firing];
    const firing = shots[0]?.firing ?? first;
    return { volley, shots, firing, hold: shots.length > 0 ? undefined : hold };
  });
}
