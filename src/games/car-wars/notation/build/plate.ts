import { listed } from '@/core/format';
import { evenShares } from '@/core/notation/block-draft';
import { extentOf, type Extent } from '@/core/notation/cursor';
import { armourRow, mountRow } from '@/games/car-wars/design/catalogue';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import { limits, type Plating } from '@/games/car-wars/design/schema';
import { LAYERS, type Layer, type LocationId } from '@/games/car-wars/design/terms';
import { follows, type Phrase } from '../parse/phrases';
import { figuresNamed, is, ofKind, type Amount, type Term } from '../parse/term';
import { howMany, type Draft } from './draft';

interface Entry extends Amount {
  term: Term;
  /** Or "rest". */
  location: LocationId;
}

/** "L/R 30", "L/R 30/25" and "F6/20": a figure for all the places, for each place, or for each layer. */
function entriesOf(
  draft: Draft,
  term: Term<'points'>,
  layers: ArmourRow[],
  layered: boolean,
): Entry[] {
  const { locations, amounts } = term;
  const typed = amounts.some(({ type }) => type);
  const single = layers.find(({ layer }) => layer === 'plastic') ?? layers[0];
  if (amounts.length === locations.length && (locations.length > 2 || !(layered || typed))) {
    return locations.map((location, index) => {
      const { points, type = single } = amounts[index] as Amount;
      return { term, location, points, type };
    });
  }
  if (amounts.length > 2) {
    draft.reject(term, 'It is not clear which figure is for which location.');
    return [];
  }
  if (amounts[1] && !layers[1] && !typed)
    draft.assume('Where armour has two figures, the first is metal and the second plastic.');
  const pair = single?.layer === 'metal' ? [single] : [armourRow('metal'), single];
  const defaults = !amounts[1] ? [single] : layers[1] ? layers : pair;
  return locations.flatMap((location) =>
    amounts.map(({ points, type }, at) => ({ term, location, points, type: type ?? defaults[at] })),
  );
}

/** Each entry takes the types of the heading above it, or else of one that has no list of its own. */
function listedEntries(draft: Draft, terms: Term<'armour' | 'points'>[]): Entry[] {
  const apart = terms.find(
    (term, index) => is(term, 'armour') && term.layers[0] && !is(terms[index + 1], 'points'),
  );
  const general = is(apart, 'armour') ? apart.layers : [];
  const layered = ofKind(terms, 'points').some(
    ({ locations, amounts }) => locations.length === 1 && amounts.length === 2,
  );
  let layers = general;
  return terms.flatMap((term) => {
    if (is(term, 'points')) return entriesOf(draft, term, layers, layered || layers.length > 1);
    layers = term.layers[0] ? term.layers : general;
    return [];
  });
}

/** "Armour: 120 points", with no locations. */
function spread(draft: Draft, total: Term<'figure'>, type: ArmourRow | undefined): Entry[] {
  const { locations } = draft.body;
  const shares = evenShares(total.value, locations.length);
  draft.guess('The armour’s locations are not given: its points are spread evenly.');
  return locations.map(({ id }, at) => ({
    term: total,
    location: id,
    points: shares[at] ?? 0,
    type,
  }));
}

/** On a body in halves, a figure for a whole side is for each half. */
function inHalves(draft: Draft, entry: Entry): Entry[] {
  const halves = draft.body.locations.filter(
    ({ id, half }) => half && id === `${entry.location}-${half}`,
  );
  if (halves[0]) draft.assume('Where a side has one figure for armour, each half has that much.');
  return halves[0] ? halves.map(({ id }) => ({ ...entry, location: id })) : [entry];
}

/** A list in single letters may run on into the performance: "U10, Top 70". */
function endsWithSpeed(draft: Draft, terms: Term[]): boolean {
  const [before, last] = terms.slice(-2);
  if (terms.length < 3 || !before || !is(last, 'points')) return false;
  const lettered = /^\p{L}\P{L}*$/u.test(draft.words(before));
  const fast =
    /^top\W*\d{2,3}(\.5)?$/i.test(draft.words(last)) && (last.amounts[0]?.points ?? 0) >= 40;
  const given = ofKind(terms.slice(0, -1), 'points').some((each) => each.locations.includes('top'));
  return lettered && fast && (given || !draft.means(last, 'the top speed', 'top armour'));
}

/** Puts a hull's armour lists on it. */
export function plate(draft: Draft): void {
  const { hull, body } = draft;
  const rest = draft.all('rest');
  const terms = ofKind(rest, 'armour', 'points');
  if (endsWithSpeed(draft, terms)) terms.pop();
  const [total] = figuresNamed(rest, 'armourPoints');
  const stated = listedEntries(draft, terms);
  const [type] = ofKind(terms, 'armour').flatMap(({ layers }) => layers.slice(-1));
  const sum = stated[0] ? undefined : total;
  const entries = sum ? spread(draft, sum, type) : stated.flatMap((each) => inHalves(draft, each));
  const types = new Map<Layer, ArmourRow>();
  const given = new Set<string>();

  const put = ({ term, location, points, type }: Entry) => {
    const layer = type?.layer ?? 'plastic';
    const known = types.get(layer) ?? type;
    const open = body.locations.map(({ id }) => id).filter((each) => !given.has(layer + each));
    if (!draft.allows(term, 'Armour points', points, limits.points)) return;
    if (known) types.set(layer, known);
    const kind = known?.name.toLowerCase();
    if (type && known !== type)
      draft.reject(term, `All ${layer} armour is of one type, so this is ${kind} too.`);
    if (location !== 'rest' && !open.includes(location)) {
      const name = body.locations.find(({ id }) => id === location)?.name ?? location;
      if (given.has(layer + location))
        draft.reject(term, `${name} armour is given twice. The first figure is used.`);
      else if (points > 0)
        draft.reject(term, `A ${body.noun} has no ${name.toLowerCase()} armour.`);
      return;
    }
    if (location === 'rest' && open.length === body.locations.length)
      draft.assume('One figure is for the armour of every location.');
    for (const each of location === 'rest' ? open : [location]) {
      hull.armour[layer][each] = points;
      given.add(layer + each);
    }
  };
  entries.filter(({ location }) => location !== 'rest').forEach(put);
  entries.filter(({ location }) => location === 'rest').forEach(put);
  for (const [layer, { id }] of types) hull.armour[`${layer}Type`] = id;

  const bare = body.locations.filter(({ id }) => LAYERS.every((layer) => !given.has(layer + id)));
  const names = bare.map(({ name }) => name.toLowerCase());
  if (terms[0]) draft.credit(extentOf(sum ? [terms[0], sum] : terms), 'armour');
  else draft.assume('No armour is listed, so it has none.');
  if (bare[0] && entries[0]) draft.assume(`No armour is listed for the ${listed(names)}.`);
}

// A part's own armour.

/** Component armour, a pod's own and a wheel's weigh at most this many times a point of plastic. */
const MOST_POINTS = 10;

/** The points of a plating that gives none. */
export function mostPoints(draft: Draft, where: Extent, { weightFactor }: ArmourRow): number {
  const points = Math.floor(MOST_POINTS / weightFactor);
  draft.assume(`“${draft.words(where)}” gives no points: it is ${points}, the most allowed.`);
  return points;
}

function platings({ design, hull }: Draft, phrase: Phrase, component: boolean): Plating[] {
  if (is(phrase, 'plant', 'tank')) return [design[phrase.kind]?.componentArmour ?? []].flat();
  if (is(phrase, 'crew') && !phrase.role) return [hull.crewArmour];
  const pods = [phrase, ...phrase.holders]
    .flatMap(({ mounts }) => mounts)
    .filter(({ part }) => /ewp|pintle/.test(mountRow(part).type));
  if (!component && pods[0]) return pods.map(({ armour }) => armour);
  return [...phrase.crew, ...phrase.weapons].map(({ componentArmour }) => componentArmour);
}

/** The phrases that a plating protects: those it names, the one beside it, or the one before. */
function hostsOf(draft: Draft, fitting: Phrase<'plating'>): Phrase[] {
  const { targets, near, each, component, clause } = fitting;
  const takes = (phrase: Phrase) => platings(draft, phrase, component).length > 0;
  if (targets[0]) return targets;
  const hosts = near.filter(takes);
  const several = each && !is(hosts[0], 'mount');
  if (near[0]) return several ? hosts.filter((host) => !is(host, 'mount')) : hosts.slice(0, 1);
  const before = clause.previous?.bought.findLast(takes);
  if (!before) return [];
  const name = draft.words(before.noun);
  draft.assume(`“${draft.words(fitting)}” protects “${name}”.`);
  if (!component && !before.holders[0] && !before.mounts[0])
    draft.reject(fitting, `This is taken as component armour for “${name}”.`);
  return [before];
}

/** Component armour, or a pod's own: plain "armour" is the pod's wherever there is a pod. */
export function fitPlating(draft: Draft, fitting: Phrase<'plating'>): void {
  const { noun, targets, near, each, count, component, metal } = fitting;
  const { hull } = draft;
  const of = (phrase: Phrase) => platings(draft, phrase, component);
  if (!component && is(near[0], 'accessory') && !targets[0])
    return draft.assume(`“${draft.words(noun)}” buys nothing on an accessory.`);
  if (!component && is(near[0], 'mount') && !of(near[0])[0])
    return draft.reject(fitting, 'Only an EWP or a pintle mount has armour of its own.');

  const hosts = hostsOf(draft, fitting);
  const people = targets.flatMap(({ crew }) => crew);
  const everyone = hull.crew.every((member) => member.cupola ?? people.includes(member));
  const shared = !each && !count && people.length > 1 && everyone;
  const covered = shared
    ? [hull.crewArmour, ...hosts.filter(({ crew }) => !crew[0]).flatMap(of)]
    : hosts.flatMap(of);
  if (shared && ofKind(targets, 'crew').some(({ role }) => role))
    draft.assume('One set of component armour covers the whole crew.');
  const grouped = hosts.some(({ weapons }) => howMany(weapons) > weapons.length);
  if (grouped && each && follows(fitting, 'with') && !follows(fitting, 'each'))
    draft.assume('One set of component armour covers each group of identical weapons.');
  if (!covered[0]) return draft.reject(fitting, 'It is not clear what this armour protects.');
  for (const accessory of targets.flatMap(({ accessories }) => accessories))
    accessory.withPlant = true;

  const own = hull.armour.plasticType;
  const special = typeof own === 'string' && own !== 'plastic';
  const type =
    fitting.type ??
    (special && draft.totalsShow(noun, 'of the vehicle’s own armour') ? own : 'plastic');
  const points = fitting.points ?? mostPoints(draft, noun, armourRow(type));
  if (![points, metal?.points].every((each) => draft.inLimits(fitting, 'points', each))) return;
  for (const plating of new Set(covered)) {
    if (plating.points > 0) draft.reject(fitting, 'That part has armour already.');
    else Object.assign(plating, { type, points }, metal && { metal: { ...metal } });
  }
  if (covered.includes(hull.crewArmour)) draft.credit(fitting, 'crew');
}
