import type { Draft } from '@/games/car-wars/notation/build/draft';
import type { Clause, Phrase } from '@/games/car-wars/notation/parse/phrases';
import { is } from '@/games/car-wars/notation/parse/term';
import { limits } from '@/games/car-wars/design/schema';
import { facingAt } from '@/games/car-wars/design/terms';
import { has, madeOf } from '../body';
import { accessoryRow, bodyRow, suspensionsFor } from '../catalogue';
import type { EquipmentRow, SuspensionId } from '../rows';
import type { Sidecar, Wheeled } from '../schema';
import { isCar, wheelCount, wheelsetsOf } from '../wheels';
import { buyTyres, buyWheelArmour, takePlating, typeOf } from './buy-wheels';
import { partOf, type PartOf } from './read-wheels';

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
