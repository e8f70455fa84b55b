import { counted, listed } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { layerPoints, layerType } from '@/games/car-wars/design/ledger/armour';
import { limits } from '@/games/car-wars/design/schema';
import { facingAt } from '@/games/car-wars/design/terms';
import { has, madeOf } from '@/games/car-wars/kinds/road/body';
import { accessoryRow, TYRE_OPTIONS } from '@/games/car-wars/kinds/road/catalogue';
import type { EquipmentRow } from '@/games/car-wars/kinds/road/rows';
import type { Tyre } from '@/games/car-wars/kinds/road/schema';
import {
  fittingType,
  wheelArmourOf,
  wheelCount,
  type Wheelset,
} from '@/games/car-wars/kinds/road/wheels';
import type { Draft } from '@/games/car-wars/notation/build/draft';
import { mostPoints } from '@/games/car-wars/notation/build/fit';
import type { Clause, Phrase } from '@/games/car-wars/notation/parse/phrases';
import { is, type TermOf } from '@/games/car-wars/notation/parse/term';
import { bodyRow, suspensionsFor } from '../catalogue';
import { needsSixWheels } from '../edits';
import type { SuspensionId } from '../rows';
import type { Sidecar, Wheeled } from '../schema';
import { isCar, sidecarWheelset, wheelsetsOf } from '../wheels';
import { partOf, type PartOf } from './read-wheels';

function wheelsets({ design, hullId }: Draft<Wheeled>): Wheelset[] {
  return design.sidecar && hullId === 'sidecar'
    ? [sidecarWheelset(design.sidecar)]
    : wheelsetsOf(design);
}

/** Those at the ends that a phrase names. */
function wheelsetsAt(draft: Draft<Wheeled>, { spots }: Phrase): Wheelset[] {
  const ends = spots.map(({ place }) => facingAt(place));
  return wheelsets(draft).filter(({ id }) => (id === 'sidecar' ? ends[0] : ends.includes(id)));
}

/** Takes the "10-pt FP" that goes with a phrase, so that nothing else is given it. */
function takePlating(phrase: Phrase, clause: Clause): TermOf<'plating'> | undefined {
  const fitting = clause.fittings.find(
    ({ noun, near }) => is(noun, 'plating') && !noun.component && near[0] === phrase,
  );
  clause.fittings = clause.fittings.filter((other) => other !== fitting);
  return fitting?.noun as TermOf<'plating'> | undefined;
}

/** The type to record: none for the vehicle's own. Unstated, the totals may show its other layer, or plastic. */
function typeOf(
  draft: Draft<Wheeled>,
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

/** Guards with no position cover every wheel, or as many as they are, from the back. Hubs start at the front. */
function likelyWheelsets(
  draft: Draft<Wheeled>,
  phrase: Phrase,
  part: PartOf<'wheelArmour'>,
  count?: number,
): Wheelset[] {
  const all = wheelsets(draft);
  const lone = all.filter(({ tyres }) => tyres === 1);
  const able = (part.cycle && lone[0] ? lone : all).filter(
    ({ axle }) => axle[part.kind].points === 0,
  );
  const ordered = part.kind === 'guards' ? able.toReversed() : able;
  const [first] = ordered
    .filter(({ tyres }) => Math.min(2, tyres) === (count ?? 2))
    .concat(ordered);
  if (!first || able.length === 1) return able;
  if (count === undefined)
    return draft.totalsShow(phrase, `at the ${first.id} only`) ? [first] : able;
  if (count > Math.min(2, first.tyres)) return able;
  draft.assume(
    `No position is given for “${draft.words(phrase)}”: they are put at the ${first.id}.`,
  );
  return [first];
}

const MOST_PIECES = 6;

function buyWheelArmour(
  draft: Draft<Wheeled>,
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
    earlier &&
    wheelsets(draft)
      .map(({ axle }) => axle[earlier.kind])
      .find(({ points }) => points > 0);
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
    ? wheelsetsAt(draft, phrase)
    : likelyWheelsets(draft, phrase, part, count);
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
function tyresListed(draft: Draft<Wheeled>, clauses: Clause[]): Listed[] {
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
        last.phrase.spots.push(...phrase.spots);
      } else if (last && !part.options.includes('fireproofing')) {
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

function buySpare(draft: Draft<Wheeled>, spare: Listed): void {
  const { phrase, count = 1 } = spare;
  const { part, options } = draft.design.wheels.back;
  const named = spare.part ?? spare.options[0] ?? draft.totalsShow(phrase, 'a standard tyre');
  const tyre = named ? tyreOf(spare) : { part, options: [...options] };
  if (draft.allows(phrase, 'The count', count, limits.count))
    draft.design.spares.push({ ...tyre, count });
  draft.credit(phrase, 'spares');
}

/** Six tyres imply the six-wheeled chassis. Two kinds with no positions go front and back. */
function buyTyres(draft: Draft<Wheeled>, clauses: Clause[]): void {
  const { design, hullId } = draft;
  const all = tyresListed(draft, clauses);
  const named = all.filter(({ spare }) => !spare);
  // In "4 tires (2 solid front, 2 PR back)" the first only counts them.
  const fitted = named[1] ? named.filter(({ part, options }) => part ?? options[0]) : named;
  const total = sumBy(fitted, ({ count }) => count ?? NaN);
  const body = bodyRow(design.body);
  if (hullId === 'main' && isCar(body))
    design.sixWheels ||= total === 6 || (!total && needsSixWheels(body, design.chassis));
  const bare = new Set(wheelsets(draft).map(({ id }) => id));
  for (const tyres of fitted) {
    const { phrase, count } = tyres;
    const open = wheelsets(draft).filter(({ id }) => bare.has(id));
    const likely = fitted[1] && count !== undefined ? open.slice(0, 1) : open;
    const chosen = phrase.spots[0] ? wheelsetsAt(draft, phrase) : likely;
    // A cycle's three tyres include its sidecar's.
    const withSidecar = design.sidecar && hullId === 'main' && count === 3;
    if (!chosen[0]) draft.reject(phrase, 'It is not clear which wheels these are for.');
    else if (count !== undefined && count !== wheelCount(chosen) && !withSidecar)
      draft.reject(
        phrase,
        `This is for ${counted(wheelCount(chosen), 'wheel')}, so that many are bought.`,
      );
    for (const { id, axle, field } of chosen) {
      Object.assign(axle, tyreOf(tyres));
      bare.delete(id);
      draft.credit(phrase, field);
    }
  }
  if (bare.has('sidecar') && design.sidecar) {
    const { part, options } = design.wheels.back;
    Object.assign(design.sidecar.wheel, { part, options: [...options] });
    draft.assume('The sidecar’s tyre is not given: it is like the cycle’s.');
  } else if (bare.size > 0)
    draft.assume(`No tyres are given for the ${listed([...bare])}: they are standard.`);
  for (const spare of all) if (spare.spare) buySpare(draft, spare);
}

/** What a name means on a body that cannot take the car's part. */
const CYCLE_PARTS: Record<string, string> = {
  'roll-cage': 'cycle-roll-cage',
  'body-blades': 'cycle-blades',
  'stealth-mode': 'cycle-stealth-mode',
};

function idOf(draft: Draft<Wheeled>, phrase: Phrase, { id, type }: PartOf<'equipment'>): string {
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

/** How many of a row a phrase buys: tens of pounds of booster, points of armour, or a set for the wheels. */
function countOf(
  draft: Draft<Wheeled>,
  phrase: Phrase,
  { id, per }: EquipmentRow,
  measure: number | undefined,
): number | undefined {
  const { count = 1, noun, spots } = phrase;
  const fake = /^fake-wheel/.test(id) && noun.plural;
  if (fake && !phrase.count)
    return spots.length === 1 ? 2 : wheelCount(wheelsetsOf({ ...draft.design, sixWheels: false }));
  if (per === '10-lb') return measure && (count * measure) / 10;
  if (per === 'point') return measure;
  if (per !== 'wheel' || count === 1) return count;
  return draft.totalsShow(phrase, `${count} sets`) ? count : 1;
}

function buyEquipment(
  draft: Draft<Wheeled>,
  phrase: Phrase,
  part: PartOf<'equipment'>,
  clause: Clause,
): void {
  const { hull } = draft;
  const id = idOf(draft, phrase, part);
  const row = accessoryRow(id);
  // The armour list may mention the ramplate again: "F40 (ramplate)".
  if (id.endsWith('ramplate') && has(hull, id) && phrase.after[0]) return;
  const plating =
    row.per === 'point' || id === 'cycle-windshell' ? takePlating(phrase, clause) : undefined;
  const weight = clause.rest.find((term) => is(term, 'figure') && term.figure === 'weight');
  const count = countOf(
    draft,
    phrase,
    row,
    part.pounds ?? plating?.points ?? (is(weight, 'figure') ? weight.value : undefined),
  );
  if (!count)
    return draft.reject(
      phrase,
      `This does not say how ${row.per === 'point' ? 'many points' : 'many pounds'}, so it was left out.`,
    );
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
  if (
    id === 'cycle-windshell' &&
    plating?.points &&
    draft.allows(plating, 'The points', plating.points, limits.count)
  )
    draft.addAccessory(plating, { part: 'windshell-armour', count: plating.points });
}

export function buy(draft: Draft<Wheeled>, phrase: Phrase, clause: Clause): void {
  const { design } = draft;
  const [flag, wheelArmour, equipment] = [
    partOf(phrase, 'flag'),
    partOf(phrase, 'wheelArmour'),
    partOf(phrase, 'equipment'),
  ];
  if (flag) design[flag.flag] = true;
  if (wheelArmour) buyWheelArmour(draft, phrase, wheelArmour, clause);
  if (equipment) buyEquipment(draft, phrase, equipment, clause);
  if (!partOf(phrase, 'sidecarLink')) return;
  if (design.sidecar) design.sidecar.linked = true;
  else draft.reject(phrase, 'There is no sidecar to link.');
  draft.credit(phrase, 'sidecar');
}

function buySuspension(draft: Draft<Wheeled>, hull: Wheeled | Sidecar, phrases: Phrase[]): void {
  const body = bodyRow(hull.body);
  const named = draft.theOne(phrases, 'suspension', (phrase) => partOf(phrase, 'suspension')?.id);
  if (named) draft.credit(named.phrase, 'suspension');
  const sense = (id: SuspensionId) => ({ means: `${id} suspension`, id });
  if (named?.value === 'standard') {
    // Combat Garage calls a car's improved suspension standard. To others it is the one that comes free.
    const [likelier, other] = isCar(body)
      ? (['improved', 'light'] as const)
      : (['light', 'improved'] as const);
    hull.suspension = draft.usually(named.phrase.noun, [sense(likelier), sense(other)]).id;
    draft.assume(`Standard suspension is taken as ${hull.suspension}.`);
  } else hull.suspension = named?.value ?? suspensionsFor(body)[0]?.id ?? 'light';
  if (!named)
    draft.assume(`No suspension is given for the ${draft.body.noun}: it is ${hull.suspension}.`);
}

export function finish(draft: Draft<Wheeled>, clauses: Clause[]): void {
  const { design, hull } = draft;
  const phrases = clauses.flatMap(({ things }) => things);
  const chassis = draft.theOne(phrases, 'chassis', (phrase) => partOf(phrase, 'chassis')?.id);
  if (chassis) draft.credit(chassis.phrase, 'chassis');
  if (hull === design && chassis) design.chassis = chassis.value;
  else if (hull === design && draft.body.noun !== 'cycle')
    draft.assume('No chassis is given: it is standard.');
  else if (chassis && chassis.value !== 'standard')
    draft.reject(chassis.phrase, 'A sidecar has no chassis.');
  buySuspension(draft, hull as Wheeled | Sidecar, phrases);
  buyTyres(draft, clauses);

  const plant = phrases.find(({ noun }) => is(noun, 'plant') && noun.part === 'super-cycle-plant');
  if (
    plant &&
    !/cycle/i.test(draft.words(plant)) &&
    draft.totalsShow(plant, 'the super trike plant')
  )
    design.plant.part = 'super-trike-plant';
  const gear = clauses.flatMap(({ fittings }) => fittings).find(({ noun }) => is(noun, 'gear'));
  if (gear) design.weighGear ||= draft.totalsShow(gear.noun, 'gear that adds its weight');
}
