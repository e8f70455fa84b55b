import { armourRow, mountRow } from '@/games/car-wars/design/catalogue';
import { limits, type Plating } from '@/games/car-wars/design/schema';
import type { Phrase } from '../parse/phrases';
import { is, type TermOf } from '../parse/term';
import type { Draft } from './draft';
import { thingsBefore, type Fitting } from './fitting';

/** Component armour weighs at most this many times a point of plastic, as does a pod's own. */
const MOST_POINTS = 10;

function platings({ design, hull }: Draft, phrase: Phrase, component: boolean): Plating[] {
  const { noun } = phrase;
  if (is(noun, 'plant')) return [design.plant.componentArmour];
  if (is(noun, 'tank')) return design.tank ? [design.tank.componentArmour] : [];
  if (is(noun, 'crew') && !noun.role) return [hull.crewArmour];
  const pods = [phrase, ...phrase.holders]
    .flatMap(({ mounts }) => mounts)
    .filter(({ part }) => /ewp|pintle/.test(mountRow(part).type));
  if (!component && pods[0]) return pods.map(({ armour }) => armour);
  return [...phrase.crew, ...phrase.weapons].map(({ componentArmour }) => componentArmour);
}

/** The phrases that a plating protects: those it names, the one beside it, or the one before. */
function hostsOf(draft: Draft, fitting: Fitting, component: boolean): Phrase[] {
  const { targets, near, each } = fitting;
  const takes = (phrase: Phrase) => platings(draft, phrase, component).length > 0;
  if (targets[0]) return targets;
  const hosts = near.filter(takes);
  if (near[0])
    return hosts.filter(
      ({ noun }, index) =>
        index === 0 || (each && !is(noun, 'mount') && !is(hosts[0]?.noun, 'mount')),
    );
  const before = thingsBefore(fitting).filter(takes).slice(-1);
  if (before[0])
    draft.assume(`“${draft.words(fitting)}” protects “${draft.words(before[0].noun)}”.`);
  return before;
}

/** Component armour, or a pod's own: plain "armour" is the pod's wherever there is a pod. */
export function fitPlating(draft: Draft, fitting: Fitting, term: TermOf<'plating'>): void {
  const { targets, near, each, count } = fitting;
  const { component } = term;
  const { hull } = draft;
  const of = (phrase: Phrase) => platings(draft, phrase, component);
  if (is(near[0]?.noun, 'accessory') && !targets[0] && !component)
    return draft.assume(`“${draft.words(term)}” buys nothing on an accessory.`);
  if (!component && near[0] && is(near[0].noun, 'mount') && !of(near[0])[0])
    return draft.reject(fitting, 'Only an EWP or a pintle mount has armour of its own.');

  const hosts = hostsOf(draft, fitting, component);
  if (
    !component &&
    !near[0] &&
    !targets[0] &&
    hosts[0] &&
    !hosts[0].holders[0] &&
    !hosts[0].mounts[0]
  )
    draft.reject(fitting, `This is taken as component armour for “${draft.words(hosts[0].noun)}”.`);
  const people = targets.flatMap(({ crew }) => crew);
  const everyone = hull.crew.every((member) => member.cupola ?? people.includes(member));
  const shared = !each && !count && people.length > 1 && everyone;
  const covered = shared
    ? [hull.crewArmour, ...hosts.filter(({ crew }) => !crew[0]).flatMap(of)]
    : hosts.flatMap(of);
  if (shared && targets.some(({ noun }) => is(noun, 'crew') && noun.role))
    draft.assume('One set of component armour covers the whole crew.');
  if (
    each &&
    !fitting.after.includes('each') &&
    fitting.after.includes('with') &&
    hosts.some(({ weapons }) => weapons.some((weapon) => weapon.count > 1))
  )
    draft.assume('One set of component armour covers each group of identical weapons.');
  if (!covered[0]) return draft.reject(fitting, 'It is not clear what this armour protects.');
  for (const accessory of targets.flatMap(({ accessories }) => accessories))
    accessory.withPlant = true;

  const own = hull.armour.plasticType;
  const special = typeof own === 'string' && own !== 'plastic';
  const type =
    term.type ??
    (special && draft.totalsShow(term, 'of the vehicle’s own armour') ? own : 'plastic');
  const points = term.points ?? Math.floor(MOST_POINTS / armourRow(type).weightFactor);
  if (!draft.allows(fitting, 'The points', points, limits.points)) return;
  if (term.points === undefined)
    draft.assume(`“${draft.words(term)}” gives no points: it is ${points}, the most allowed.`);
  for (const plating of new Set(covered)) {
    if (plating.points > 0) draft.reject(fitting, 'That part has armour already.');
    else Object.assign(plating, { type, points });
  }
  if (covered.includes(hull.crewArmour)) draft.credit(fitting, 'crew');
}
