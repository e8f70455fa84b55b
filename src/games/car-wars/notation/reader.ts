import { lineLabel } from '@/core/ledger';
import { readBlock, type Source } from '@/core/notation/block-draft';
import { extentOf, Cursor, type Extent } from '@/core/notation/cursor';
import { familiarity, type Passage } from '@/core/notation/passages';
import { readProse } from '@/core/notation/prose';
import type { Reader, Reading } from '@/core/notation/reader';
import { groupBy } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { problemWith } from '@/core/schema';
import { ammoRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { fieldIn, hullOf, type HullId } from '@/games/car-wars/design/derive';
import type { Vehicle } from '@/games/car-wars/design/schema';
import { assemble, assumeSizes } from './build/assemble';
import { printedFigures, record } from './build/audit';
import { Draft, type Dialect } from './build/draft';
import { keeping, unknownMessage, withoutParts, workBack, type UnknownPart } from './build/keep';
import { cursorOver, findVehicles, withFiguresMended } from './find';
import { byHull, itemsOf, type Item } from './parse/items';
import { clausesOf } from './parse/phrases';
import { knows, scan, sortTerms } from './parse/scan';
import { inContext } from './parse/neighbours';
import { is, isJoint, isThing, type Term } from './parse/term';

// A block is cut into terms, passages, items and phrases (parse/), and only then bought (build/).

/** Each is several times what the fullest design needs. Past the first, only prose is let by. */
const [MOST_TOKENS, MOST_ITEMS, MOST_TERMS_IN_ITEM] = [40_000, 1000, 600];
const TOO_LONG = 'This stat block is far too long.';

/** A block as far as it can be read without buying anything. */
interface Parsed {
  name: string | undefined;
  terms: Term[];
  hulls: Map<HullId, Item[]>;
}

function bodyIn(items: Item[] = []): string | undefined {
  return items.flat().find((term) => is(term, 'body'))?.id;
}

/** Leaves out "optional radar", "$9,000 with a laser" and the like, unless the totals include them. */
function boughtItems(draft: Draft, items: Item[]): Item[] {
  return items.filter((item) => {
    const priced = is(item[0], 'figure') && isJoint(item[1], 'with') && item.some(isThing);
    const optional = priced || item.some((term) => is(term, 'flag') && term.flag === 'optional');
    return (
      !optional || draft.means(extentOf(item), 'a remark, which buys nothing', 'part of the design')
    );
  });
}

function rejectUnclosed(draft: Draft, terms: Term[]): void {
  const open: Term[] = [];
  for (const term of terms) {
    if (isJoint(term, 'open')) open.push(term);
    if (isJoint(term, 'close')) open.pop();
  }
  for (const bracket of open)
    draft.reject(bracket, 'This bracket is not closed, so check what went with what.');
}

function allowMilitary(draft: Draft): void {
  const { design } = draft;
  design.allowMilitary = draft.hullIds
    .flatMap((id) => hullOf(design, id).weapons)
    .some(
      ({ part, ammo }) =>
        weaponRow(part).military || ammo.some((line) => ammoRow(line.part).military),
    );
  if (design.allowMilitary) draft.assume('It has military equipment, so that is allowed.');
}

/** Shows each line of the ledger beside the item that bought it. */
function listPurchases(draft: Draft, design: Vehicle, items: Extent[]): void {
  for (const { id, ledger } of draft.dialect.rules.derive(design).hulls) {
    for (const line of ledger) {
      const keys = [line.field + line.name, fieldIn(id, '') + line.name, line.field];
      const [origin = items[0]] = keys.flatMap((key) => draft.origins.get(key) ?? []);
      const where =
        items.find(({ from, to }) => origin && from <= origin.from && origin.to <= to) ?? origin;
      // A line that only moves spaces to the cargo area is no purchase.
      if (where && (line.amounts.spaces ?? 0) >= 0) draft.buy(where, lineLabel(line));
    }
  }
}

function build<Design extends Vehicle>(source: Source, dialect: Dialect<Design>, parsed: Parsed) {
  const { name, terms, hulls } = parsed;
  const draft = new Draft(source, dialect, dialect.start(bodyIn(hulls.get('main'))));
  const whole = draft.design;
  if (name !== undefined) whole.name = name;
  else if (!terms.some((term) => is(term, 'setting') && term.label === 'Name'))
    draft.assume(`No name is given: it is called “${whole.name}”.`);
  for (const { note } of terms) if (note) draft.assume(note);
  rejectUnclosed(draft, terms);
  for (const [id, items] of [...hulls].slice(1)) {
    const problem = dialect.attach?.(whole, bodyIn(items), id);
    if (problem) draft.reject(extentOf(items.flat()), problem);
    else draft.hullIds.push(id);
  }

  const unknown: UnknownPart[] = [];
  const printed = draft.hullIds.map((id) => {
    draft.turnTo(id);
    const clauses = clausesOf(boughtItems(draft, hulls.get(id) ?? []));
    unknown.push(...assemble(draft, clauses));
    return { id, figures: printedFigures(draft, clauses), unsized: draft.open.unsized };
  });
  allowMilitary(draft);
  const problem = problemWith(dialect.rules.schema, whole);
  if (problem) throw new Refusal(`This ${dialect.rules.id} is past a limit. ${problem}`);

  const totals = Object.fromEntries(
    printed[0]?.figures.map(({ figure, value }) => [figure, value]) ?? [],
  );
  const [unpriced, another] = unknown.filter(({ priced }) => !priced);
  for (const part of unknown) {
    const workedBack =
      part === unpriced && !another && !printed[1] && workBack(draft, part, totals);
    draft.doubt(part.phrase.noun, {
      message: `Not in the catalogue. ${workedBack || unknownMessage(part)}`,
      keep: keeping(whole, unknown, part),
    });
  }
  for (const { id, figures, unsized } of printed) {
    assumeSizes(draft, unsized.keys());
    record(draft, id, figures);
  }
  const design = withoutParts(whole, unknown);
  listPurchases(draft, design, [...hulls.values()].flat().map(extentOf));
  return { draft, design };
}

/** A passage's terms. Those of a sentence are marked, as its names may only refer back. */
function termsOf({ kind, words }: Passage, byStart: Map<number, Term[]>): Term[] {
  return words
    .flatMap(({ from }) => byStart.get(from) ?? [])
    .map((term, index) =>
      kind === 'list'
        ? { ...term }
        : {
            ...term,
            article: term.article ?? 'none',
            opens: index ? term.opens : 'item',
          },
    );
}

function read<Design extends Vehicle>(text: string, dialect: Dialect<Design>): Reading<Design> {
  const typed = cursorOver(text);
  const [head] = findVehicles(new Cursor(text, typed.tokens.slice(0, MOST_TOKENS)), dialect);
  const start = typed.tokens[head?.at ?? 0]?.start ?? 0;
  const all = cursorOver(text.slice(0, start) + withFiguresMended(text.slice(start)));
  const cursor = new Cursor(all.text, all.tokens.slice(0, MOST_TOKENS));
  const first = (cursor.at = head?.at ?? 0);
  const scanned = scan(cursor, dialect);
  const byStart = groupBy(scanned, ({ from }) => from);
  const words = sortTerms(scanned, cursor, first);
  const reading = readProse(cursor, words, true, (passages) => {
    const terms = inContext(
      passages.flatMap((passage) => termsOf(passage, byStart)),
      cursor,
    );
    const items = itemsOf(terms);
    const cut = all.tokens.length > MOST_TOKENS && passages.at(-1)?.to === MOST_TOKENS;
    if (cut || items.length > MOST_ITEMS) throw new Refusal(TOO_LONG);
    if (items.some((item) => item.length > MOST_TERMS_IN_ITEM))
      throw new Refusal(`${TOO_LONG} Look for a bracket that is not closed.`);
    const parsed = { name: head?.name, terms, hulls: byHull(items) };
    const block = { cursor, suggest: dialect.suggest };
    return readBlock(block, (source) => build(source, dialect, parsed));
  });
  const last = reading.prose.at(-1);
  if (last && all.tokens.length > MOST_TOKENS) last.end = text.length;
  return reading;
}

export function vehicleReader<Design extends Vehicle>(dialect: Dialect<Design>): Reader<Design> {
  return {
    noun: dialect.rules.id,
    find: (text) =>
      findVehicles(cursorOver(text), dialect).map(({ start, end }) => ({ start, end })),
    score: (passage) => familiarity(passage, (cursor) => knows(cursor, dialect)),
    read: (text) => read(text, dialect),
  };
}
