import { counted } from '@/core/format';
import { lineLabel } from '@/core/ledger';
import { readBlock } from '@/core/notation/block-draft';
import { checked } from '@/core/notation/checked';
import { Cursor, extentOf, type Extent } from '@/core/notation/cursor';
import type { Passage } from '@/core/notation/passages';
import { readProse } from '@/core/notation/prose';
import type { Reader, Reading } from '@/core/notation/reader';
import { groupBy } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { ammoRow, mountRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { fieldIn, hullOf, type HullId } from '@/games/car-wars/design/derive';
import { mountLabel } from '@/games/car-wars/design/labels';
import type { Vehicle, Weapon } from '@/games/car-wars/design/schema';
import { assemble } from './build/assemble';
import { Draft, type Dialect } from './build/draft';
import { offerUnknown, withoutParts } from './build/keep';
import { printedFigures, recordPrinted } from './build/printed';
import { cursorOver, findVehicles, withFiguresMended } from './find';
import { byHull, itemsOf, type Item } from './parse/items';
import { inContext } from './parse/neighbours';
import { knows, scan, sortTerms } from './parse/scan';
import { is, isThing, ofKind, type Term } from './parse/term';

// A block is cut into terms, passages, items and phrases (parse/), and only then bought (build/).

/** Each is several times what the fullest design needs. Past the first, only prose is let by. */
const [MOST_TOKENS, MOST_ITEMS, MOST_TERMS_IN_ITEM] = [40_000, 1000, 600];
const TOO_LONG = 'This stat block is far too long.';

const bodyIn = (items: Item[] = []) => ofKind(items.flat(), 'body')[0]?.id;

/** Leaves out "optional radar", "$9,000 with a laser" and the like, unless the totals include them. */
function boughtItems(draft: Draft, items: Item[]): Item[] {
  return items.filter((item) => {
    const priced = is(item[0], 'figure') && is(item[1], 'with') && item.some(isThing);
    const optional = priced || ofKind(item, 'flag').some(({ flag }) => flag === 'optional');
    if (!optional) return true;
    return draft.means(extentOf(item), 'a remark, which buys nothing', 'part of the design');
  });
}

function rejectUnclosed(draft: Draft, terms: Term[]): void {
  const open: Term[] = [];
  for (const term of terms) {
    if (is(term, 'open')) open.push(term);
    if (is(term, 'close')) open.pop();
  }
  for (const bracket of open)
    draft.reject(bracket, 'This bracket is not closed, so check what went with what.');
}

function allowMilitary(draft: Draft): void {
  const { design } = draft;
  const isMilitary = ({ part, ammo }: Weapon) =>
    weaponRow(part).military || ammo.some((line) => ammoRow(line.part).military);
  design.allowMilitary = draft.hullIds.some((id) => hullOf(design, id).weapons.some(isMilitary));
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

function build(draft: Draft, terms: Term[], hulls: Map<HullId, Item[]>): Vehicle {
  const { design: whole, dialect } = draft;
  for (const { note } of terms) if (note) draft.assume(note);
  rejectUnclosed(draft, terms);
  for (const [id, items] of [...hulls].slice(1)) {
    const problem = dialect.attach?.(whole, bodyIn(items));
    if (problem) draft.reject(extentOf(items.flat()), problem);
    else draft.hullIds.push(id);
  }
  const built = draft.hullIds.map((id) => {
    draft.turnTo(id, boughtItems(draft, hulls.get(id) ?? []));
    assemble(draft);
    return { id, figures: printedFigures(draft), unsized: draft.open.unsized };
  });
  allowMilitary(draft);
  const verdict = checked(dialect.rules.schema, whole);
  if ('problem' in verdict)
    throw new Refusal(`This ${dialect.rules.id} is past a limit. ${verdict.problem}`);

  offerUnknown(draft, built[0]?.figures ?? []);
  for (const { id, figures, unsized } of built) {
    for (const mount of unsized.keys()) {
      const spaces = counted(mountRow(mount.part).capacity, 'space');
      draft.assume(`No size is given for the ${mountLabel(mount)}: it holds ${spaces}.`);
    }
    recordPrinted(draft, id, figures);
  }
  const design = withoutParts(whole, draft.unknownParts);
  listPurchases(draft, design, [...hulls.values()].flat().map(extentOf));
  return design;
}

/** A passage's terms. Those of a sentence are marked, as its names may only refer back. */
function termsOf({ kind, words }: Passage, byStart: Map<number, Term[]>): Term[] {
  const terms = words.flatMap(({ from }) => byStart.get(from) ?? []).map((term) => ({ ...term }));
  if (kind === 'list') return terms;
  for (const term of terms) term.article ??= 'none';
  if (terms[0]) terms[0].opens = 'item';
  return terms;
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
    const taken = passages.flatMap((passage) => termsOf(passage, byStart));
    const terms = inContext(taken, cursor);
    const items = itemsOf(terms);
    const cut = all.tokens.length > MOST_TOKENS && passages.at(-1)?.to === MOST_TOKENS;
    if (cut || items.length > MOST_ITEMS) throw new Refusal(TOO_LONG);
    if (items.some((item) => item.length > MOST_TERMS_IN_ITEM))
      throw new Refusal(`${TOO_LONG} Look for a bracket that is not closed.`);
    const hulls = byHull(items);
    return readBlock({ cursor, suggest: dialect.suggest }, (source) => {
      const draft = new Draft(source, dialect, dialect.start(bodyIn(hulls.get('main'))));
      if (head?.name !== undefined) draft.design.name = head.name;
      else if (!ofKind(terms, 'setting').some(({ label }) => label === 'Name'))
        draft.assume(`No name is given: it is called “${draft.design.name}”.`);
      return { draft, design: build(draft, terms, hulls) as Design };
    });
  });
  const last = reading.prose.at(-1);
  if (last && all.tokens.length > MOST_TOKENS) last.end = text.length;
  return reading;
}

export function vehicleReader<Design extends Vehicle>(dialect: Dialect<Design>): Reader<Design> {
  return {
    noun: dialect.rules.id,
    find: (text) => findVehicles(cursorOver(text), dialect),
    knows: (cursor) => knows(cursor, dialect),
    read: (text) => read(text, dialect),
  };
}
