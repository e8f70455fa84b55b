import type { Battery, Volley } from '../anatomy/weapons';
import type { Combat, Unit } from '../combat';
import type { Aim } from '../gunnery/aim';
import type { Firing } from '../gunnery/firing';
import { planVolley, type Plan } from '../gunnery/plan';
import { sightlinesOf, type Pointing, type Sightlines } from './sightlines';

/** What a player chooses for a shot on the map. */
export type Order = Pointing & Pick<Aim, 'firer' | 'other' | 'circumstances'>;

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
  const leads = measured
    .flatMap((aims) => (typeof aims === 'string' ? [] : aims))
    .filter(({ side }, at, all) => all.findIndex((each) => each.side === side) === at);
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
export interface VolleyShots {
  volley: Volley;
  /** One for each side that it can fire at, best first. A `firing` is the arguments of `fire`. */
  shots: { firing: Firing; plan: Plan }[];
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
