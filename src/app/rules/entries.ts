import type { Compendium, Part, PartList, RuleTable } from '@/core/compendium';
import { joined } from '@/core/format';
import { uncited } from '@/core/rulings';
import { carWars } from '@/games/car-wars/ui/compendium/compendium';
import { heavyGear } from '@/games/gear/ui/compendium';
import { savageWorlds } from '@/games/missile-walker/ui/compendium';
import { splinter } from '@/games/warbot/ui/compendium';
import { rulesOf } from '../games';
import { addresser, slug, type Entry } from './entry';
import { readPage } from './read-page';

export const COMPENDIUMS: readonly Compendium[] = [carWars, splinter, heavyGear, savageWorlds];

const PAGES = import.meta.glob<string>(
  ['/docs/*.md', '!/docs/{architecture,format,speed,hosting}.md'],
  { query: '?raw', import: 'default', eager: true },
);

/** "To hit 7 · Damage 1d · Cost $1,000", which wraps only between figures. */
export function partFiguresText({ figures }: Part): string {
  return figures.map((figure) => figure.join(' ').replaceAll(' ', '\u00a0')).join(' · ');
}

function partPassages(part: Part): string[] {
  const { does, details = [], related } = part;
  return [
    does ?? '',
    ...details.map((detail) => detail.join(': ')),
    ...(related?.parts ?? []).map((each) => joined(': ', [each.name, each.does])),
  ].map(uncited);
}

function listEntries(rules: string, list: PartList): Entry[] {
  const { title, note, parts } = list;
  const address = slug(`${rules} ${title}`);
  const passages = [uncited(note ?? '')];
  const chapter = { address, name: title, rules, passages, body: { list } };
  const addressFor = addresser(address);
  const entries = parts.map((part) => {
    const { name, aliases, otherNames, group: under } = part;
    const place = { address: addressFor(name), rules, chapter, under };
    const body = { part, note };
    return { ...place, name, aliases, otherNames, passages: partPassages(part), body };
  });
  return [chapter, ...entries];
}

function tableEntry(rules: string, table: RuleTable): Entry {
  const { title: name, note = '', head, rows } = table;
  const lines = [head, ...rows].map((row) => joined(' · ', row.map(String)));
  const address = slug(`${rules} ${name}`);
  return { address, name, rules, passages: [note, ...lines].map(uncited), body: { table } };
}

const pageEntries = Object.entries(PAGES)
  .map(([path, markdown]) => [path.replace(/^.*\/|\.md$/g, ''), markdown] as const)
  // The guide leads, and a game's page on building comes before that on its fights.
  .toSorted(([a], [b]) => Number(b === 'guide') - Number(a === 'guide') || a.length - b.length)
  .flatMap(([page, markdown]) =>
    readPage(page, markdown, COMPENDIUMS.find(({ pages }) => pages.test(page))?.rules),
  );

export const ENTRIES: readonly Entry[] = [
  ...COMPENDIUMS.flatMap(({ rules, lists, tables }) => [
    ...lists.flatMap((list) => listEntries(rules, list)),
    ...tables.map((table) => tableEntry(rules, table)),
  ]),
  ...pageEntries,
];

const BY_ADDRESS = new Map(ENTRIES.map((entry) => [entry.address, entry]));

/** For a word that cites no ruling. */
export const ON_OUR_READINGS = 'looking-up/suggested-and-estimated';

export interface FoundEntry {
  entry?: Entry;
  /** The id of the passage to mark. */
  ruling?: string;
}

function cited(ruling: string): FoundEntry {
  const entry = ENTRIES.find(({ rulings }) => rulings?.includes(ruling));
  return entry ? { entry, ruling } : { entry: BY_ADDRESS.get(ON_OUR_READINGS) };
}

/** Takes an entry's own address, `check/<game>/<a finding's rule>` or `about/<a ruling's id>`. */
export function lookUp(address: string): FoundEntry {
  const [first, second = '', third = ''] = address.split('/');
  if (first === 'about') return cited(second);
  if (first !== 'check') return { entry: BY_ADDRESS.get(address) };
  // After its colon a rule names the part at fault.
  const [rule = ''] = third.split(':');
  const rules = rulesOf(second);
  return { entry: ENTRIES.find((entry) => entry.rules === rules && entry.checks?.includes(rule)) };
}
