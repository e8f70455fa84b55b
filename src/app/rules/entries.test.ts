import fc from 'fast-check';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { citationsIn, uncited } from '@/core/rulings';
import { rulesOf } from '../games';
import { GAMES_UNDER_TEST } from '../testing/games';
import { ENTRIES, lookUp, ON_OUR_READINGS } from './entries';

const SOURCES = import.meta.glob<string>(
  ['/src/games/**/*.{ts,tsx}', '!**/*.test.*', '!**/testing/**'],
  { query: '?raw', import: 'default', eager: true },
);
const TABLES = import.meta.glob(
  ['/data/**/*.json', '!**/{examples,warbands,stock*}.json', '!**/stock/**'],
  { import: 'default', eager: true },
);
const DOCS = import.meta.glob<string>('/docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const PAGES = Object.entries(DOCS).map(([path, markdown]) => ({
  name: path.slice('/docs/'.length, -'.md'.length),
  markdown,
}));

const FOLDERS = [
  { folder: 'car-wars', game: 'walker', rules: 'Car Wars' },
  { folder: 'warbot', game: 'warbot', rules: 'Splinter' },
  { folder: 'gear', game: 'gear', rules: 'Heavy Gear' },
  { folder: 'missile-walker', game: 'missile-walker', rules: 'Savage Worlds' },
];

/** A literal's words, with a 1 for whatever a template puts in. */
function textOf(node: ts.Node | undefined) {
  if (node && (ts.isStringLiteralLike(node) || ts.isJsxText(node))) return node.text;
  if (!node || !ts.isTemplateExpression(node)) return undefined;
  return [node.head, ...node.templateSpans.map((span) => span.literal)]
    .map(({ text }) => text)
    .join('1');
}

function nodesIn(folder: string, wanted: (path: string, source: string) => boolean) {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  for (const [path, source] of Object.entries(SOURCES)) {
    if (path.startsWith(`/src/games/${folder}/`) && wanted(path, source))
      visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  }
  return nodes;
}

describe('every finding leads to an entry', () => {
  const MAKES_FINDING = /^(error|warning|optionError|refuse|platingError)$/;

  it.each(FOLDERS)('each rule that the code of $rules names', ({ folder, game, rules }) => {
    const named = nodesIn(folder, (_, source) => source.includes('@/core/findings'))
      .filter(ts.isCallExpression)
      .filter(
        ({ expression }) => ts.isIdentifier(expression) && MAKES_FINDING.test(expression.text),
      )
      .flatMap((call) => textOf(call.arguments[0])?.match(/^[a-z-]+(?=:|$)/) ?? []);
    const explained = ENTRIES.flatMap((entry) => (entry.rules === rules && entry.checks) || []);
    expect(named.filter((rule) => !lookUp(`check/${game}/${rule}`).entry)).toEqual([]);
    expect(explained.toSorted()).toEqual([...new Set(named)].toSorted());
  });

  it.each(GAMES_UNDER_TEST)('each finding of any $id', ({ id, game, designs }) => {
    const found = fc
      .sample(designs, 60)
      .flatMap((design) => game.check(design, game.derive(design)));
    expect(found.length).toBeGreaterThan(0);
    expect(found.filter(({ rule }) => !lookUp(`check/${id}/${rule}`).entry)).toEqual([]);
  });
});

describe('every "suggested" and "estimate" leads to an entry', () => {
  /** Printed, read, part of a finding, or given its ruling by the screen that shows it. */
  const NOT_CITED_HERE =
    /\/sheet\/|\/notation\/(write|vocabulary|read-stats)|\/(catalogue|checks|outline|missile-walker\/rules\/facts|rules\/traits|rules\/totals)\b/;

  /** The id that a node gives: `cite('id', …)`, `<Cited ruling="id">` or `ruling: 'id'`. */
  function rulingOf(node: ts.Node) {
    if (ts.isCallExpression(node) && node.expression.getText() === 'cite')
      return textOf(node.arguments[0]);
    if (ts.isCallExpression(node) && node.expression.getText() === 'draft.suggested')
      return 'missile-walker';
    if (ts.isPropertyAssignment(node) && node.name.getText() === 'ruling')
      return textOf(node.initializer);
    if (ts.isJsxElement(node)) return node.openingElement.getText().match(/ruling="(.*)"/)?.[1];
  }
  const isPlaceholder = (node: ts.Node) =>
    ts.isJsxAttribute(node) && /^(placeholder|title)$/.test(node.name.getText());
  const rulesBehind = (ruling) => lookUp(`about/${ruling}`).entry?.rules;

  it.each(FOLDERS)('each in $rules cites a ruling', ({ folder }) => {
    const bare = nodesIn(
      folder,
      (path, source) => !NOT_CITED_HERE.test(path) && /suggested|estimate/i.test(source),
    )
      .filter((node) => !ts.findAncestor(node, (each) => !!rulingOf(each) || isPlaceholder(each)))
      .flatMap((node) => textOf(node) ?? [])
      .filter((text) => citationsIn(text).length > 0 && /\s/.test(text));
    expect(bare).toEqual([]);
  });

  it.each(FOLDERS)('each id that $rules cites is in its own pages', ({ folder, rules }) => {
    const ids = nodesIn(folder, (_, source) => /ruling/.test(source)).flatMap(
      (node) => rulingOf(node) ?? [],
    );
    expect(ids.filter((id) => rulesBehind(id) !== rules)).toEqual([]);
  });

  it.each(GAMES_UNDER_TEST)('a note on a $id example cites the game’s id', ({ id, game }) => {
    const cites = game.examples.some(({ note = '' }) => citationsIn(note).length > 0);
    expect(cites ? rulesBehind(id) : rulesOf(id)).toBe(rulesOf(id));
  });

  it.each([
    ['walker-bans', 'walker/banned-parts'],
    ['large-legs', 'car-wars-fights/walkers'],
    ['threat-value', 'gear/threat-value'],
    ['running-cold', 'missile-walker-fights/power'],
    ['no-such-ruling', ON_OUR_READINGS],
  ])('%s leads to %s', (ruling, address) => {
    expect(lookUp(`about/${ruling}`).entry?.address).toBe(address);
  });

  it('no id is given twice, and none is shown', () => {
    const ids = ENTRIES.flatMap(({ rulings = [] }) => rulings);
    expect(ids).toEqual([...new Set(ids)]);
    const passages = ENTRIES.flatMap((entry) => entry.passages);
    expect(passages.filter((text) => /<!--|\[\^/.test(text))).toEqual([]);
  });
});

describe('the entries', () => {
  const everything = JSON.stringify(
    ENTRIES.map(({ name, body }) => [name, 'prose' in body || body]),
  );

  it('each have an address of their own', () => {
    expect(ENTRIES.filter((entry) => lookUp(entry.address).entry !== entry)).toEqual([]);
  });

  it('show no gap as a word', () => {
    expect(everything.match(/.{40}(undefined|NaN|\[object|Unknown part “)/g)).toBeNull();
  });

  it('hold every name and description in the tables', () => {
    const rows = Object.values(TABLES).flat() as Record<string, string>[];
    const words = rows.flatMap(({ does, text, name }) => does ?? text ?? name ?? []);
    const shown = uncited(everything).toLowerCase();
    expect(words.length).toBeGreaterThan(1000);
    expect(
      words.filter((each) => !shown.includes(JSON.stringify(each.toLowerCase()).slice(1, -1))),
    ).toEqual([]);
  });

  it('leave out the pages for developers, and no other', () => {
    const pages = PAGES.map(({ name }) => name);
    expect(pages.filter((page) => !lookUp(page).entry)).toEqual([
      'architecture',
      'format',
      'hosting',
      'speed',
    ]);
  });

  it('hold every heading that one of their pages links to', () => {
    const links = PAGES.filter(({ name }) => lookUp(name).entry).flatMap(({ name, markdown }) =>
      [...markdown.matchAll(/\]\((?:([\w-]+)\.md)?#([\w-]+)\)/g)].map(
        ([, page = name, anchor]) => ({ page, anchor }),
      ),
    );
    const broken = links.filter(
      ({ page, anchor }) => lookUp(page).entry && !lookUp(`${page}/${anchor}`).entry,
    );
    expect(broken).toEqual([]);
  });
});

it.each([
  ['range-modifiers', ['0″ · +4', '1″ · 0', '8″ · −2']],
  ['speed-modifiers', ['30 · −1', '80 · −6']],
  ['ram-table', ['5 · 1d−4', '30 · 1d', '50 · 5d']],
  ['damage-modifiers', ['4,000 lb · 2/3', '12,000 lb · 2']],
])('the rules have the rulebook’s %s', (table, rows) => {
  expect(lookUp(`car-wars-${table}`).entry?.passages).toEqual(expect.arrayContaining(rows));
});
