import { expect, it } from 'vitest';
import { nearestEntries, searchRules } from './search';

it.each([
  ['VMG', 'car-wars-weapons/vulcan-machine-gun'],
  ['body armor', 'car-wars-personal-gear/body-armour'],
  ['maneuvers', 'car-wars-manoeuvres'],
  ['solid tires', 'car-wars-running-gear/solid-tyre'],
  ['LAC', 'heavy-gear-weapons/light-autocannon'],
  ['splinter sword', 'splinter-weapons/sword'],
  ['havoc', 'savage-worlds-warheads/havoc'],
  ['leg buckle', 'car-wars-leg-buckle-table'],
  ['one-third', 'walker/one-third-a-side'],
  ['backups', 'guide/backups'],
])('puts first for “%s” %s', (query, address) => {
  expect(searchRules(query)[0]?.entry.address).toBe(address);
});

it('quotes the passage that has the words', () => {
  const hit = searchRules('joker shuffled').find(({ entry }) => entry.name === 'Action Cards');
  expect(hit?.passage).toContain('shuffled after a turn with a Joker');
});

it('finds nothing for no words, and the nearest name for a slip', () => {
  expect(searchRules(' (*) ')).toEqual([]);
  expect(searchRules('flamethrwer')).toEqual([]);
  expect(nearestEntries('flamethrwer')[0]?.entry.name).toBe('Flamethrower');
});
