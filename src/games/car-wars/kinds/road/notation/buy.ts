import { counted, listed } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { layerPoints, layerType } from '@/games/car-wars/design/armour';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { boosterOf, has } from '@/games/car-wars/design/room';
import { limits } from '@/games/car-wars/design/schema';
import { facingAt, type Facing } from '@/games/car-wars/design/terms';
import type { Draft, NewAccessory } from '@/games/car-wars/notation/build/draft';
import { placeMounts } from '@/games/car-wars/notation/build/place';
import { mostPoints } from '@/games/car-wars/notation/build/plate';
import { thingBefore, type Phrase } from '@/games/car-wars/notation/parse/phrases';
import { figuresNamed, ofKind } from '@/games/car-wars/notation/parse/term';
import { madeOf, type RoadHull } from '../body';
import { accessoryRow } from '../catalogue';
import type { RoadVehicle, Tyre } from '../schema';
import {
  fittingType,
  isDoubled,
  optionsOf,
  outerOf,
  wheelArmourOf,
  wheelCount,
  type Wheelset,
} from '../wheels';
import { isOwnPhrase, type Own, type Tyres } from './words';

type RoadDraft = Draft<RoadVehicle>;

/** The wheels of the hull in hand, as it stands. */
const wheelsetsIn = (draft: Draft) => (draft.hullFigures as RoadHull).wheelsets;
const facingsOf = ({ spots }: Phrase) => spots.map(({ place }) => facingAt(place));

/** Those at the ends that a phrase names. */
function wheelsetsAt(sets: Wheelset[], phrase: Phrase): Wheelset[] {
  const ends = facingsOf(phrase);
  return sets.filter(({ id }) => (id === 'sidecar' ? ends[0] : ends.includes(id)));
}

/** Takes the "10-pt FP" that goes with a phrase, so that nothing else is given it. */
function takePlating(phrase: Phrase): Phrase<'plating'> | undefined {
  const { clause } = phrase;
  const fitting = ofKind(clause.fittings, 'plating').find(
    ({ component, metal, near }) => !component && !metal && near[0] === phrase,
  );
  clause.fittings = clause.fittings.filter((other) => other !== fitting);
  return fitting;
}

/** The type to record: none for the vehicle's own. Unstated, the totals may show its other layer, or plastic. */
function typeOf(draft: RoadDraft, { noun }: Phrase, own: string, stated?: string) {
  const { armour } = draft.hull;
  const metal = layerPoints(armour, 'metal') > 0 && layerType(armour, 'metal');
  const senses = ['plastic', ...(metal && !metal.origin ? [metal.id] : [])]
    .filter((id) => id !== own)
    .map((id) => ({ means: armourRow(id).name.toLowerCase(), id }));
  const id = stated ?? draft.usually(noun, [{ means: 'of its own armour', id: own }, ...senses]).id;
  return id === own ? undefined : id;
}

const guardsOn = (set: Wheelset) => wheelArmourOf(set, 'guards').pieces;

/** Guards with no position cover every wheel, or as many as they are, from the back. Hubs start at the front. */
function likelyWheelsets(draft: RoadDraft, phrase: Own<'wheelArmour'>, sets: Wheelset[]) {
  const { part, count } = phrase;
  const lone = sets.filter(({ tyres }) => tyres === 1);
  const able = (part.cycle && lone[0] ? lone : sets).filter(({ axle }) => !axle[part.kind].points);
  const ordered = part.kind === 'guards' ? able.toReversed() : able;
  const first = ordered.find((set) => guardsOn(set) === (count ?? 2)) ?? ordered[0];
  if (!first || able.length === 1 || (count ?? 0) > guardsOn(first)) return able;
  const where = `at the ${first.id}`;
  if (count === undefined) return draft.totalsShow(phrase, `${where} only`) ? [first] : able;
  draft.assume(`No position is given for “${draft.words(phrase)}”: they are put ${where}.`);
  return [first];
}

const MOST_PIECES = 6;

function buyWheelArmour(draft: RoadDraft, phrase: Own<'wheelArmour'>): void {
  const sets = wheelsetsIn(draft);
  const { kind, id: retractable } = phrase.part;
  const plating = takePlating(phrase);
  // In "10-pt wheelguards and hubs" both have the points; in "wheelguards (10)" the number is them.
  const before = thingBefore(phrase);
  const earlier = isOwnPhrase(before, 'wheelArmour')
    ? sets.map(({ axle }) => axle[before.part.kind])
    : [];
  const like = earlier.find(({ points }) => points > 0);
  const numbered = plating?.points === undefined && (phrase.count ?? 0) > MOST_PIECES;
  const stated = numbered ? phrase.count : (plating?.points ?? like?.points);
  if (numbered) delete phrase.count;
  const { count } = phrase;
  if (retractable && stated === undefined)
    return void draft.addAccessory(phrase, { part: retractable, count: count ?? 1 });

  const { armour } = draft.hull;
  const said = phrase.part.type ?? (plating ?? like)?.type;
  const type = typeOf(draft, phrase, fittingType(armour).id, said);
  const points = stated ?? mostPoints(draft, phrase, fittingType(armour, type));
  if (!draft.inLimits(phrase, 'points', points)) return;
  const chosen = phrase.spots[0] ? wheelsetsAt(sets, phrase) : likelyWheelsets(draft, phrase, sets);
  const pieces = sumBy(chosen, (wheelset) => wheelArmourOf(wheelset, kind).pieces);
  const fitting = [pieces, wheelCount(chosen), pieces / chosen.length, chosen.length];
  if (!chosen[0] || chosen.some(({ axle }) => axle[kind].points > 0))
    return draft.reject(phrase, 'It is not clear which wheels these are for.');
  if (count !== undefined && !fitting.includes(count))
    draft.reject(phrase, `Those wheels take ${pieces} of these, so that many are bought.`);
  for (const wheelset of chosen) {
    wheelset.axle[kind] = { points, ...(type && { type }) };
    draft.credit(phrase, wheelset.field, wheelArmourOf(wheelset, kind).row.name);
  }
  if (retractable) draft.addAccessory(phrase, { part: retractable, count: chosen.length });
}

/** What a name means on a body that cannot take the car's part. */
const CYCLE_PARTS: Record<string, string> = {
  'roll-cage': 'cycle-roll-cage',
  'body-blades': 'cycle-blades',
  'stealth-mode': 'cycle-stealth-mode',
};

function idOf(draft: RoadDraft, { noun, size, part: { id, type } }: Own<'equipment'>): string {
  const { body, hull } = draft;
  const twin = CYCLE_PARTS[id];
  if (twin && body.banOf(id) && !body.banOf(twin))
    return draft.totalsShow(noun, 'the car’s part') ? id : twin;
  const sized = id.replace(/\d$/, String(size));
  if (sized !== id && !accessoryRow(sized).origin) return sized;
  if (id !== 'spoiler' && id !== 'airdam') return id;
  if (type?.endsWith('metal')) return `metal-${id}`;
  const overMetal = !type && Boolean(hull.armour.metal[id === 'spoiler' ? 'back' : 'front']);
  return overMetal && draft.totalsShow(noun, `a metal ${id}`) ? `metal-${id}` : id;
}

/** How many a phrase buys, where that may be of fake guards, or of sets for the wheels. */
function countOf(draft: RoadDraft, phrase: Own<'equipment'>): number {
  const { count = 1, plural, spots, part } = phrase;
  const sets = part.id.startsWith('fake-wheel') && plural ? wheelsetsIn(draft) : undefined;
  if (part.pairs) return 2 * (phrase.count ?? sets?.length ?? 1);
  if (sets && !phrase.count)
    return sumBy(spots.length === 1 ? wheelsetsAt(sets, phrase) : sets, guardsOn) || 2;
  if (accessoryRow(part.id).per !== 'wheel' || count === 1) return count;
  return draft.totalsShow(phrase, `${count} sets`) ? count : 1;
}

/** One on each side that is named, or else one with no side. */
function addOnSides(draft: RoadDraft, phrase: Phrase, sides: Facing[], fields: NewAccessory): void {
  phrase.accessories = sides[0]
    ? sides.map((position) => draft.addAccessory(phrase, { ...fields, position }))
    : [draft.addAccessory(phrase, fields)];
}

/** A set goes in each pod that is named with it, or else on each side that is. */
function buyBooster(draft: RoadDraft, phrase: Own<'equipment'>): void {
  const { things, rest } = phrase.clause;
  const [beside] = figuresNamed(rest, 'weight');
  const { id, mph, pounds = beside?.value } = phrase.part;
  const { positions = [] } = accessoryRow(id);
  if (!pounds && !mph)
    return draft.reject(phrase, 'This does not say how many pounds, so it was left out.');
  const pod = ofKind(things, 'mount').find(({ fake }) => !fake);
  if (pod) placeMounts(draft, pod);
  const sides = facingsOf(phrase);
  const count = phrase.count === (pod?.mounts ?? sides).length ? 1 : (phrase.count ?? 1);
  const weight = pounds ? count * pounds : 1;
  if (!draft.allows(phrase, 'The pounds', weight, limits.boosterWeight)) return;
  const set = { part: id, ...boosterOf(weight) };
  const position = sides.find((side) => positions.includes(side)) ?? positions[0] ?? 'back';
  if (pod?.mounts.some(({ booster }) => booster))
    return draft.reject(phrase, 'A pod holds one set, so this was left out.');
  if (!pod) addOnSides(draft, phrase, sides, set);
  const sets =
    pod?.mounts.map((mount) => (mount.booster = { ...set, position })) ?? phrase.accessories;
  if (mph && !pounds) draft.open.boosters.push({ where: phrase, mph: count * mph, sets });
}

function buyEquipment(draft: RoadDraft, phrase: Own<'equipment'>): void {
  const { hull } = draft;
  const id = idOf(draft, phrase);
  const row = accessoryRow(id);
  // The armour list may mention the ramplate again: "F40 (ramplate)".
  if (id.endsWith('ramplate') && has(hull, id) && phrase.after[0]) return;
  if (row.per === '10-lb') return buyBooster(draft, phrase);
  const armour = row.towLimit ? 'hitch-armour' : id === 'cycle-windshell' && 'windshell-armour';
  const plating = row.per === 'point' || armour ? takePlating(phrase) : undefined;
  const count = row.per === 'point' ? plating?.points : countOf(draft, phrase);
  if (!count) return draft.reject(phrase, 'This does not say how many points, so it was left out.');
  if (!draft.inLimits(phrase, 'count', count)) return;

  // "FP spoiler and airdam" are both fireproof.
  const before = thingBefore(phrase);
  const like = isOwnPhrase(before, 'equipment') ? before.part : undefined;
  const stated = phrase.part.type ?? plating?.type ?? like?.type;
  const typed = row.armourType === 'chosen' || row.armourType === 'matching';
  const armourType = typed && typeOf(draft, phrase, madeOf(row, hull.armour).id, stated);
  const sides = row.positions ? facingsOf(phrase) : [];
  const each =
    sides[1] && count % sides.length === 0 && !phrase.each ? count / sides.length : count;
  addOnSides(draft, phrase, sides, { part: id, count: each, ...(armourType && { armourType }) });
  if (!armour || !plating) return;
  const { noun, points = 0 } = plating;
  if (!draft.allows(noun, 'The points', points, limits.count)) return;
  const type = typeOf(draft, phrase, fittingType(hull.armour).id, plating.type);
  draft.addAccessory(noun, { part: armour, count: points, ...(type && { armourType: type }) });
}

/** Buys a phrase's bodywork, guards, hubs or equipment. */
export function buyRoadPart(draft: RoadDraft, phrase: Phrase): void {
  if (isOwnPhrase(phrase, 'wheelArmour')) buyWheelArmour(draft, phrase);
  if (isOwnPhrase(phrase, 'equipment')) buyEquipment(draft, phrase);
  if (!isOwnPhrase(phrase, 'flag')) return;
  // A hull that has no such choice of its own shares the whole vehicle's.
  const owner = [draft.hull, draft.design].find((each) => phrase.part.flag in each);
  if (owner) Object.assign(owner, { [phrase.part.flag]: true });
}

type Listed = Tyres & { phrase: Phrase };

/** Each mention of tyres, with what is said of it afterwards: "w/chains", "(steelbelted)". */
function tyresListed(draft: RoadDraft): Listed[] {
  const all: Listed[] = [];
  for (const phrase of draft.all('things').filter((thing) => isOwnPhrase(thing, 'tyres'))) {
    const { options, count = phrase.count, bare, row } = phrase.part;
    const last = all.at(-1);
    if (!bare) all.push({ ...phrase.part, options: [...options], count, phrase });
    else if (last?.phrase.clause === phrase.clause) {
      last.options.push(...options);
      last.row ??= row;
      last.phrase.spots.push(...phrase.spots);
    } else if (last && !row && !options.includes('fireproofing')) {
      for (const tyres of all) if (!tyres.spare) tyres.options.push(...options);
    } else draft.reject(phrase, 'It is not clear what this is said of.');
  }
  return all;
}

function tyreOf({ part = 'standard', options }: Pick<Tyres, 'part' | 'options'>): Tyre {
  return { part, options: optionsOf({ part, options }).map(({ id }) => id) };
}

function buySpare(draft: RoadDraft, spare: Listed): void {
  const { phrase, count = 1 } = spare;
  const { spares, wheels } = draft.design;
  const named = spare.part ?? spare.options[0] ?? draft.totalsShow(phrase, 'a standard tyre');
  const tyre = tyreOf(named ? spare : wheels.back);
  if (draft.inLimits(phrase, 'count', count)) spares.push({ ...tyre, count });
  draft.credit(phrase, 'spares');
}

/**
 * Two kinds with no positions go front and back. First, `addWheels` is told how many are listed,
 * which is NaN if the text does not count them all.
 */
export function buyTyres(draft: RoadDraft, addWheels: (total: number) => void): void {
  const all = tyresListed(draft);
  const named = all.filter(({ spare }) => !spare);
  // In "4 tires (2 solid front, 2 PR back)" the first only counts them.
  const fitted = named[1] ? named.filter(({ part, options }) => part ?? options[0]) : named;
  addWheels(sumBy(fitted, ({ count }) => count ?? NaN));
  const sets = wheelsetsIn(draft);
  const bare = new Set(sets);
  for (const tyres of fitted) {
    const { phrase, count, row } = tyres;
    const likely = [...bare].slice(0, fitted[1] && count !== undefined ? 1 : undefined);
    const placed = phrase.spots[0] ? wheelsetsAt(sets, phrase) : row ? sets : likely;
    const chosen = placed.filter((set) => !row || isDoubled(set));
    const wheels = wheelCount(chosen) / (row ? 2 : 1);
    // A cycle's three include its sidecar's.
    const withSidecar = 'sidecar' in draft.hull && count === wheelCount(sets) + 1;
    if (!chosen[0]) draft.reject(phrase, 'It is not clear which wheels these are for.');
    else if ((count ?? wheels) !== wheels && !withSidecar)
      draft.reject(phrase, `This is for ${counted(wheels, 'wheel')}, so that many are bought.`);
    for (const set of chosen) {
      Object.assign(set.axle, row === 'outer' ? { outer: tyreOf(tyres) } : tyreOf(tyres));
      if (row !== 'outer') bare.delete(set);
      draft.credit(phrase, set.field);
    }
  }
  for (const set of sets) if (!outerOf(set)) delete set.axle.outer;
  const ends = [...bare].map(({ id }) => id);
  if (sets[0]?.id === 'sidecar' && !fitted[0]) {
    Object.assign(sets[0].axle, tyreOf(draft.design.wheels.back));
    draft.assume('The sidecar’s tyre is not given: it is like the cycle’s.');
  } else if (ends[0])
    draft.assume(`No tyres are given for the ${listed(ends)}: they are standard.`);
  for (const spare of all) if (spare.spare) buySpare(draft, spare);
}

/** Settles the main hull's chassis, and whether hand gear was weighed. */
export function finishRoad(draft: RoadDraft, hasChassis: boolean): void {
  const { design, hull, body } = draft;
  const named = draft.all('things').filter((thing) => isOwnPhrase(thing, 'chassis'));
  const chassis = draft.theOne(named, 'chassis', ({ part }) => part.id);
  if (hull === design && chassis) design.chassis = chassis.part.id;
  else if (hull === design && hasChassis) draft.assume('No chassis is given: it is standard.');
  else if (chassis && chassis.part.id !== 'standard')
    draft.reject(chassis, `A ${body.noun} has no chassis.`);
  const [gear] = ofKind(draft.all('fittings'), 'gear');
  if (gear) design.weighGear ||= draft.totalsShow(gear.noun, 'gear that adds its weight');
}
