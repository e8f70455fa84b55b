import { counted, listed } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { armourRow } from '@/games/car-wars/design/catalogue';
import { layerPoints, layerType } from '@/games/car-wars/design/ledger/armour';
import type { Draft } from '@/games/car-wars/notation/build/draft';
import type { Clause, Phrase } from '@/games/car-wars/notation/parse/phrases';
import { is, type TermOf } from '@/games/car-wars/notation/parse/term';
import { limits } from '@/games/car-wars/design/schema';
import { facingAt } from '@/games/car-wars/design/terms';
import { bodyRow, TYRE_OPTIONS } from '../catalogue';
import { needsSixWheels } from '../edits';
import type { Tyre, Wheeled } from '../schema';
import {
  fittingType,
  isCar,
  sidecarWheelset,
  wheelArmourOf,
  wheelCount,
  wheelsetsOf,
  type Wheelset,
} from '../wheels';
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
export function takePlating(phrase: Phrase, clause: Clause): TermOf<'plating'> | undefined {
  const fitting = clause.fittings.find(
    ({ noun, near }) => is(noun, 'plating') && !noun.component && near[0] === phrase,
  );
  clause.fittings = clause.fittings.filter((other) => other !== fitting);
  return fitting?.noun as TermOf<'plating'> | undefined;
}

/** The type to record: none for the vehicle's own. Unstated, the totals may show its other layer, or plastic. */
export function typeOf(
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

export function buyWheelArmour(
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
  const points = stated ?? Math.floor(10 / fittingType(armour, type).weightFactor);
  if (stated === undefined)
    draft.assume(`“${draft.words(phrase)}” gives no points: it is ${points}, the most allowed.`);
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
export function buyTyres(draft: Draft<Wheeled>, clauses: Clause[]): void {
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
