import { counted, listed } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { layerPoints, layerType } from '@/games/car-wars/design/armour';
import { boosterOf } from '@/games/car-wars/design/room';
import { limits } from '@/games/car-wars/design/schema';
import { facingAt } from '@/games/car-wars/design/terms';
import { Draft } from '@/games/car-wars/notation/build/draft';
import { mostPoints } from '@/games/car-wars/notation/build/fit';
import { placeMounts } from '@/games/car-wars/notation/build/place';
import type { Clause, Phrase } from '@/games/car-wars/notation/parse/phrases';
import { is, type TermOf } from '@/games/car-wars/notation/parse/term';
import { has, madeOf } from '../body';
import { accessoryRow, TYRE_OPTIONS, type EquipmentRow } from '../catalogue';
import type { RoadVehicle, Tyre } from '../schema';
import {
  fittingType,
  isDoubled,
  outerOf,
  wheelArmourOf,
  wheelCount,
  type Wheelset,
} from '../wheels';
import { partOf, type PartOf } from './read-wheels';

/** Those at the ends that a phrase names. */
function wheelsetsAt(sets: Wheelset[], { spots }: Phrase): Wheelset[] {
  const ends = spots.map(({ place }) => facingAt(place));
  return sets.filter(({ id }) => (id === 'sidecar' ? ends[0] : ends.includes(id)));
}

/** Takes the "10-pt FP" that goes with a phrase, so that nothing else is given it. */
function takePlating(phrase: Phrase, clause: Clause): TermOf<'plating'> | undefined {
  const fitting = clause.fittings.find(
    ({ noun, near }) => is(noun, 'plating') && !noun.component && !noun.metal && near[0] === phrase,
  );
  clause.fittings = clause.fittings.filter((other) => other !== fitting);
  return fitting?.noun as TermOf<'plating'> | undefined;
}

/** The type to record: none for the vehicle's own. Unstated, the totals may show its other layer, or plastic. */
function typeOf(
  draft: Draft<RoadVehicle>,
  phrase: Phrase,
  stated: string | undefined,
  own: string,
): string | undefined {
  const { armour } = draft.hull;
  const metal = layerPoints(armour, 'metal') > 0 && layerType(armour, 'metal');
  const others = ['plastic', ...(metal && !metal.origin ? [metal.id] : [])].filter(
    (id) => id !== own,
  );
  const senses = others.map((id) => ({ means: armourRow(id).name.toLowerCase(), id }));
  const id =
    stated ?? draft.usually(phrase.noun, [{ means: 'of its own armour', id: own }, ...senses]).id;
  return id === own ? undefined : id;
}

const guardsOn = (set: Wheelset) => wheelArmourOf(set, 'guards').pieces;

/** Guards with no position cover every wheel, or as many as they are, from the back. Hubs start at the front. */
function likelyWheelsets(
  draft: Draft<RoadVehicle>,
  sets: Wheelset[],
  phrase: Phrase,
  part: PartOf<'wheelArmour'>,
  count?: number,
): Wheelset[] {
  const lone = sets.filter(({ tyres }) => tyres === 1);
  const able = (part.cycle && lone[0] ? lone : sets).filter(
    ({ axle }) => axle[part.kind].points === 0,
  );
  const ordered = part.kind === 'guards' ? able.toReversed() : able;
  const [first] = ordered.filter((set) => guardsOn(set) === (count ?? 2)).concat(ordered);
  if (!first || able.length === 1) return able;
  if (count === undefined)
    return draft.totalsShow(phrase, `at the ${first.id} only`) ? [first] : able;
  if (count > guardsOn(first)) return able;
  draft.assume(
    `No position is given for “${draft.words(phrase)}”: they are put at the ${first.id}.`,
  );
  return [first];
}

const MOST_PIECES = 6;

function buyWheelArmour(
  draft: Draft<RoadVehicle>,
  sets: Wheelset[],
  phrase: Phrase,
  part: PartOf<'wheelArmour'>,
  clause: Clause,
): void {
  const { kind, retractable } = part;
  const plating = takePlating(phrase, clause);
  // In "10-pt wheelguards and hubs" both have the points; in "wheelguards (10)" the number is them.
  const before = clause.things[clause.things.indexOf(phrase) - 1];
  const earlier = before && partOf(before, 'wheelArmour');
  const like =
    earlier && sets.map(({ axle }) => axle[earlier.kind]).find(({ points }) => points > 0);
  const numbered = plating?.points === undefined && (phrase.count ?? 0) > MOST_PIECES;
  const [stated, count] = numbered
    ? [phrase.count]
    : [plating?.points ?? like?.points, phrase.count];
  if (retractable && stated === undefined)
    return void draft.addAccessory(phrase, { part: 'retractable-wheelguards', count: count ?? 1 });

  const { armour } = draft.hull;
  const said = part.type ?? plating?.type ?? (plating ? undefined : like?.type);
  const type = typeOf(draft, phrase, said, fittingType(armour).id);
  const points = stated ?? mostPoints(draft, phrase, fittingType(armour, type));
  if (!draft.allows(phrase, 'The points', points, limits.points)) return;
  const chosen = phrase.spots[0]
    ? wheelsetsAt(sets, phrase)
    : likelyWheelsets(draft, sets, phrase, part, count);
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
  if (retractable)
    draft.addAccessory(phrase, { part: 'retractable-wheelguards', count: chosen.length });
}

interface Listed extends PartOf<'tyres'> {
  phrase: Phrase;
}

/** Each mention of tyres, with what is said of it afterwards: "w/chains", "(steelbelted)". */
function tyresListed(draft: Draft<RoadVehicle>, clauses: Clause[]): Listed[] {
  const all: Listed[] = [];
  for (const { things } of clauses) {
    for (const phrase of things) {
      const part = partOf(phrase, 'tyres');
      const last = all.at(-1);
      if (!part) continue;
      if (!part.bare)
        all.push({
          ...part,
          options: [...part.options],
          count: part.count ?? phrase.count,
          phrase,
        });
      else if (last && things.includes(last.phrase)) {
        last.options.push(...part.options);
        last.row ??= part.row;
        last.phrase.spots.push(...phrase.spots);
      } else if (last && !part.row && !part.options.includes('fireproofing')) {
        for (const { options, spare } of all) if (!spare) options.push(...part.options);
      } else draft.reject(phrase, 'It is not clear what this is said of.');
    }
  }
  return all;
}

function tyreOf({ part, options }: Listed): Tyre {
  return {
    part: part ?? 'standard',
    options: TYRE_OPTIONS.map(({ id }) => id).filter((id) => options.includes(id)),
  };
}

function buySpare(draft: Draft<RoadVehicle>, spare: Listed): void {
  const { phrase, count = 1 } = spare;
  const { part, options } = draft.design.wheels.back;
  const named = spare.part ?? spare.options[0] ?? draft.totalsShow(phrase, 'a standard tyre');
  const tyre = named ? tyreOf(spare) : { part, options: [...options] };
  if (draft.allows(phrase, 'The count', count, limits.count))
    draft.design.spares.push({ ...tyre, count });
  draft.credit(phrase, 'spares');
}

/** What a name means on a body that cannot take the car's part. */
const CYCLE_PARTS: Record<string, string> = {
  'roll-cage': 'cycle-roll-cage',
  'body-blades': 'cycle-blades',
  'stealth-mode': 'cycle-stealth-mode',
};

function idOf(
  draft: Draft<RoadVehicle>,
  phrase: Phrase,
  { id, type }: PartOf<'equipment'>,
): string {
  const { body, hull } = draft;

  const twin = CYCLE_PARTS[id];
  if (twin && body.banOf(id) && !body.banOf(twin))
    return draft.totalsShow(phrase.noun, 'the car’s part') ? id : twin;
  const sized = id.replace(/\d$/, String(phrase.size));
  if (sized !== id && !accessoryRow(sized).origin) return sized;
  if (id !== 'spoiler' && id !== 'airdam') return id;
  if (type?.endsWith('metal')) return `metal-${id}`;
  const overMetal = !type && Boolean(hull.armour.metal[id === 'spoiler' ? 'back' : 'front']);
  return overMetal && draft.totalsShow(phrase.noun, `a metal ${id}`) ? `metal-${id}` : id;
}

/** How many of a row a phrase buys: points of armour, fake guards, or a set for the wheels. */
function countOf(
  draft: Draft<RoadVehicle>,
  sets: Wheelset[],
  phrase: Phrase,
  { id, per }: EquipmentRow,
  measure: number | undefined,
): number | undefined {
  const { count = 1, noun, spots } = phrase;
  const fake = /^fake-wheel/.test(id) && noun.plural;
  if (partOf(phrase, 'equipment')?.pairs)
    return 2 * (phrase.count ?? (noun.plural ? sets.length : 1));
  if (fake && !phrase.count)
    return sumBy(spots.length === 1 ? wheelsetsAt(sets, phrase) : sets, guardsOn) || 2;
  if (per === 'point') return measure;
  if (per !== 'wheel' || count === 1) return count;
  return draft.totalsShow(phrase, `${count} sets`) ? count : 1;
}

/** A set goes in each pod that is named with it, or else on each side that is. */
function buyBooster(
  draft: Draft<RoadVehicle>,
  phrase: Phrase,
  part: PartOf<'equipment'>,
  clause: Clause,
): void {
  const { id, mph } = part;
  const { positions = [] } = accessoryRow(id);
  const beside = clause.rest.find((term) => is(term, 'figure') && term.figure === 'weight');
  const pounds = part.pounds ?? (is(beside, 'figure') ? beside.value : undefined);
  if (!pounds && !mph)
    return draft.reject(phrase, 'This does not say how many pounds, so it was left out.');
  const pod = clause.things.find(({ noun }) => is(noun, 'mount') && !noun.fake);
  if (pod) placeMounts(draft, pod);
  const sides = phrase.spots.map(({ place }) => facingAt(place));
  const places = pod ? pod.mounts.length : sides.length;
  const count = phrase.count === places ? 1 : (phrase.count ?? 1);
  const weight = pounds ? count * pounds : 1;
  if (!draft.allows(phrase, 'The pounds', weight, limits.boosterWeight)) return;
  const set = { part: id, ...boosterOf(weight) };
  const position = sides.find((side) => positions.includes(side)) ?? positions[0] ?? 'back';
  if (pod?.mounts.some(({ booster }) => booster))
    return draft.reject(phrase, 'A pod holds one set, so this was left out.');
  if (!pod)
    phrase.accessories = (sides[0] ? sides : [undefined]).map((side) =>
      draft.addAccessory(phrase, { ...set, position: side }),
    );
  const sets =
    pod?.mounts.map((mount) => (mount.booster = { ...set, position })) ?? phrase.accessories;
  if (mph && !pounds) draft.open.boosters.push({ where: phrase, mph: count * mph, sets });
}

function buyEquipment(
  draft: Draft<RoadVehicle>,
  sets: Wheelset[],
  phrase: Phrase,
  part: PartOf<'equipment'>,
  clause: Clause,
): void {
  const { hull } = draft;
  const id = idOf(draft, phrase, part);
  const row = accessoryRow(id);
  // The armour list may mention the ramplate again: "F40 (ramplate)".
  if (id.endsWith('ramplate') && has(hull, id) && phrase.after[0]) return;
  if (row.per === '10-lb') return buyBooster(draft, phrase, part, clause);
  const armour = row.towLimit ? 'hitch-armour' : id === 'cycle-windshell' && 'windshell-armour';
  const plating = row.per === 'point' || armour ? takePlating(phrase, clause) : undefined;
  const count = countOf(draft, sets, phrase, row, plating?.points);
  if (!count) return draft.reject(phrase, 'This does not say how many points, so it was left out.');
  if (!draft.allows(phrase, 'The count', count, limits.count)) return;

  // "FP spoiler and airdam" are both fireproof.
  const before = clause.things[clause.things.indexOf(phrase) - 1];
  const stated = part.type ?? plating?.type ?? (before && partOf(before, 'equipment')?.type);
  const typed = row.armourType === 'chosen' || row.armourType === 'matching';
  const armourType = typed ? typeOf(draft, phrase, stated, madeOf(row, hull.armour).id) : undefined;
  const sides = row.positions ? phrase.spots.map(({ place }) => facingAt(place)) : [];
  const shared = sides.length > 1 && count % sides.length === 0 && !phrase.each ? sides.length : 1;
  phrase.accessories = (sides[0] ? sides : [undefined]).map((position) =>
    draft.addAccessory(phrase, {
      part: id,
      count: count / shared,
      ...(position && { position }),
      ...(armourType && { armourType }),
    }),
  );
  if (armour && plating && draft.allows(plating, 'The points', plating.points ?? 0, limits.count)) {
    const type = typeOf(draft, phrase, plating.type, fittingType(hull.armour).id);
    draft.addAccessory(plating, {
      part: armour,
      count: plating.points,
      ...(type && { armourType: type }),
    });
  }
}

/** Buys a phrase's bodywork, guards, hubs or equipment. `sets` are the wheels of the hull in hand. */
export function buyRoadPart(
  draft: Draft<RoadVehicle>,
  sets: Wheelset[],
  phrase: Phrase,
  clause: Clause,
): void {
  const [flag, wheelArmour, equipment] = [
    partOf(phrase, 'flag'),
    partOf(phrase, 'wheelArmour'),
    partOf(phrase, 'equipment'),
  ];
  // A hull that has no such choice of its own shares the whole vehicle's.
  const owner = [draft.hull, draft.design].find((each) => flag && flag.flag in each);
  if (flag && owner) Object.assign(owner, { [flag.flag]: true });
  if (wheelArmour) buyWheelArmour(draft, sets, phrase, wheelArmour, clause);
  if (equipment) buyEquipment(draft, sets, phrase, equipment, clause);
}

export interface TyresNamed {
  fitted: Listed[];
  spares: Listed[];
  /** How many are fitted. NaN if the text does not count them all. */
  total: number;
}

export function tyresNamed(draft: Draft<RoadVehicle>, clauses: Clause[]): TyresNamed {
  const all = tyresListed(draft, clauses);
  const named = all.filter(({ spare }) => !spare);
  // In "4 tires (2 solid front, 2 PR back)" the first only counts them.
  const fitted = named[1] ? named.filter(({ part, options }) => part ?? options[0]) : named;
  return {
    fitted,
    spares: all.filter(({ spare }) => spare),
    total: sumBy(fitted, ({ count }) => count ?? NaN),
  };
}

/** Two kinds with no positions go front and back. A count may take in `others` of another hull. */
export function buyTyres(
  draft: Draft<RoadVehicle>,
  sets: Wheelset[],
  { fitted, spares }: TyresNamed,
  others: number = 0,
): void {
  const bare = new Set(sets);
  for (const tyres of fitted) {
    const { phrase, count, row } = tyres;
    const likely = [...bare].slice(0, fitted[1] && count !== undefined ? 1 : undefined);
    const placed = phrase.spots[0] ? wheelsetsAt(sets, phrase) : row ? sets : likely;
    const chosen = placed.filter((set) => !row || isDoubled(set));
    const wheels = wheelCount(chosen) / (row ? 2 : 1);
    if (!chosen[0]) draft.reject(phrase, 'It is not clear which wheels these are for.');
    else if (
      count !== undefined &&
      count !== wheels &&
      count !== wheelCount(sets) + (others || NaN)
    )
      draft.reject(phrase, `This is for ${counted(wheels, 'wheel')}, so that many are bought.`);
    for (const set of chosen) {
      if (row === 'outer') set.axle.outer = tyreOf(tyres);
      else {
        Object.assign(set.axle, tyreOf(tyres));
        bare.delete(set);
      }
      draft.credit(phrase, set.field);
    }
  }
  for (const set of sets) if (!outerOf(set)) delete set.axle.outer;
  if (bare.size > 0)
    draft.assume(
      `No tyres are given for the ${listed([...bare].map(({ id }) => id))}: they are standard.`,
    );
  for (const spare of spares) buySpare(draft, spare);
}

/** Settles the main hull's chassis, and whether hand gear was weighed. */
export function finishRoad(
  draft: Draft<RoadVehicle>,
  clauses: Clause[],
  hasChassis: boolean,
): void {
  const { design, hull, body } = draft;
  const phrases = clauses.flatMap(({ things }) => things);
  const chassis = draft.theOne(phrases, 'chassis', (phrase) => partOf(phrase, 'chassis')?.id);
  if (chassis) draft.credit(chassis.phrase, 'chassis');
  if (hull === design && chassis) design.chassis = chassis.value;
  else if (hull === design && hasChassis) draft.assume('No chassis is given: it is standard.');
  else if (chassis && chassis.value !== 'standard')
    draft.reject(chassis.phrase, `A ${body.noun} has no chassis.`);
  const gear = clauses.flatMap(({ fittings }) => fittings).find(({ noun }) => is(noun, 'gear'));
  if (gear) design.weighGear ||= draft.totalsShow(gear.noun, 'gear that adds its weight');
}
