import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited } from '@/core/findings';
import { billAt, training } from '@/games/car-wars/fight/career';
import { BLANK_EVENT } from '@/garage/events';
import { correct, standingsOf, standingsText } from './season';

const machine = (id, more = {}) => ({
  ...{ id, side: id, kills: [], won: false, killed: false, escaped: false, ticked: [] },
  design: { weapons: [{}] },
  crew: [{ role: 'driver', health: 'unhurt' }],
  ...more,
});
const line = (group, cost) => ({ group, amounts: { cost } });

/** Ann, Bob and Cy, with what each starts with. */
function eventOf(starts, prizes = [10_000]) {
  const names = ['Ann', 'Bob', 'Cy'];
  return {
    ...BLANK_EVENT,
    entrants: names.map((name, at) => ({ id: name, name, corrections: { 0: starts[at] ?? {} } })),
    rounds: prizes.map((prize, at) => ({ id: `${at}`, prize, seats: { ...names } })),
  };
}
const resultsOf = (...fights) =>
  new Map(fights.map((machines, at) => [`${at}`, machines && { machines }]));
const of = (name, event, results) =>
  standingsOf(event, results).find(({ entrant }) => entrant.id === name).figures;

const SWEEP = [
  machine('0', { won: true, kills: ['1', '2'] }),
  machine('1', { killed: true }),
  machine('2', { killed: true, crew: [{ role: 'driver', health: 'wounded' }] }),
];

test('worked example 1: an arena win', () => {
  const event = eventOf([{ prestige: 12, kills: 3 }, { prestige: 16 }]);
  const results = resultsOf(SWEEP);
  expect(standingsText(event, standingsOf(event, results)).split('\n')[2]).toBe(
    '1. Ann: Fights 1, Wins 1, Kills 5, Prestige 25, Cash $11,200, Driver skill 0, Driver points 3, Gunner skill 0, Gunner points 3, General points 4',
  );
  expect(['Bob', 'Cy'].map((name) => of(name, event, results).prestige)).toEqual([16, -1]);
});

test('worked example 2: Gunner +2 to +5 leaves 2 general points', () => {
  let event = eventOf([{ gunnerLevel: 2, gunner: 34, general: 18 }]);
  const none = resultsOf();
  // The fourth cannot be paid for.
  for (let press = 0; press < 4; press++) {
    event = edited(event, (draft) => correct(draft, none, 'Ann', (now) => training(now, 'gunner')));
  }
  expect(of('Ann', event, none)).toMatchObject({ gunnerLevel: 5, gunner: 0, general: 2 });
});

test('worked example 3: fame cuts the repairs, and not the reloading', () => {
  const repairs = [line('Armour', 1400), line('Parts', 1000), line('Parts', 300)];
  expect([14, 15, 25].map((prestige) => billAt(prestige, repairs))).toEqual([2700, 2025, 1350]);
  const ticked = [...repairs, line('Ammunition', 300)];
  const results = resultsOf([machine('0', { ticked })]);
  expect(of('Ann', eventOf([{ prestige: 15 }]), results).cash).toBe(-2325);
});

test('a side shares its prize, and a kill on it counts for nothing', () => {
  const team = { side: 'Red', won: true };
  const results = resultsOf([machine('0', { ...team, kills: ['1'] }), machine('1', team)]);
  expect(of('Ann', eventOf([]), results)).toMatchObject({ cash: 5000, kills: 0, prestige: 3 });
});

test('a figure is what the referee types, whichever fights have ended', () => {
  const fights = fc.array(fc.constantFrom(SWEEP, undefined), { minLength: 3, maxLength: 3 });
  const typed = fc.tuple(fights, fc.constantFrom('prestige', 'kills', 'cash'), fc.nat(40));
  fc.assert(
    fc.property(fc.array(typed), (steps) => {
      let event = eventOf([], [1000, 2000, 3000]);
      for (const [ended, key, value] of steps) {
        const results = resultsOf(...ended);
        event = edited(event, (draft) =>
          correct(draft, results, 'Ann', (now) => ({ [key]: value - now[key] })),
        );
        expect(of('Ann', event, results)[key]).toBe(value);
      }
    }),
  );
});

test('taking an entrant off the list changes nobody else’s standing', () => {
  const event = eventOf([], [0, 0, 0, 0]);
  const bobWins = [machine('1', { won: true, kills: ['0', '2'] }), machine('0'), machine('2')];
  const results = resultsOf(bobWins, bobWins, bobWins, SWEEP);
  const without = { ...event, entrants: event.entrants.filter(({ id }) => id !== 'Bob') };
  // Three fights entered; then 1 for entering, 2 for winning, 4 for Bob at over 20 and 2 for Cy.
  expect([event, without].map((each) => of('Ann', each, results).prestige)).toEqual([12, 12]);
  expect(standingsOf(without, results)).toHaveLength(2);
});
