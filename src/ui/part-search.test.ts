import { expect, test } from 'vitest';
import { nearestParts, searchParts } from './part-search';

const parts = [
  { name: 'Light Machine Gun', aliases: ['LMG'] },
  { name: 'Machine Gun', aliases: ['MG'] },
  { name: 'Armoured Searchlight' },
  { name: 'Point-Defense Grenade' },
];
const found = (query: string) => searchParts(parts, query).map((part) => part.name);

test('an exact name or abbreviation comes first', () => {
  expect(found('mg')).toEqual(['Machine Gun', 'Light Machine Gun']);
  expect(found('Machine-guns')).toEqual(['Machine Gun', 'Light Machine Gun']);
});

test('either spelling and any word order find a part', () => {
  expect(found('armored')).toEqual(['Armoured Searchlight']);
  expect(found('grenade defence')).toEqual(['Point-Defense Grenade']);
  expect(found('spoiler')).toEqual([]);
});

test('a slip finds its nearest part', () => {
  expect(nearestParts(parts, 'mashine gun')[0].name).toBe('Machine Gun');
});
