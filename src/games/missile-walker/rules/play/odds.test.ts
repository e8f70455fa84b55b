import { describe, expect, test } from 'vitest';
import { expectSimulated } from '@/core/testing/table';
import { benchmark, SUGGESTED_CONDITIONS, throughChance, woundChance } from '../engagement';
import { after, dialled, inPlay, job, staged, tried, walker, withSalvo } from '../testing/play';
import { damageChance, rollTrait, successChance } from '../traits';
import { handFor } from './crew';
import { manoeuvringRoll } from './damage';
import { attackOdds, crewOdds } from './odds';
import { loadingRoll } from './salvos';
import { engagementOf, strikeBy } from './strike';

describe('worked by hand', () => {
  test.each([
    [8, true, 0, 1, 1 - (3 / 8) * (3 / 6)],
    [8, false, 0, 1, 5 / 8],
    [8, true, 0, 2, 1 - (7 / 8) * (1 - 5 / 36)],
    [6, false, -3, 1, 1 / 6],
    [4, false, 0, 3, 1 / 64],
    [0, false, 0, 1, 3 / 16],
    [8, true, 3, 1, 47 / 48],
    [8, false, 3, 1, 1],
  ])('d%i, Wild Card %s, at %i, for %i successes', (die, wildCard, modifier, successes, exact) => {
    expect(successChance({ die, wildCard }, modifier, successes)).toBeCloseTo(exact, 12);
    expectSimulated(
      exact,
      (table) => rollTrait(table, '', { die, wildCard }, [['', modifier]]).successes >= successes,
    );
  });

  test('acing damage', () => {
    const d6 = { dice: 1, sides: 6, bonus: 0 };
    expect(damageChance(d6, false, 14)).toBeCloseTo(5 / 216, 12);
    // Short of 7 on two dice there is no ace: 15 ways in 36.
    expect(damageChance(d6, true, 7)).toBeCloseTo(21 / 36, 12);
    expect(damageChance({ ...d6, bonus: 9 }, false, 5)).toBe(1);
  });

  test('a Havoc and a Frag against one shield layer and one d8 CIWS roll', () => {
    // The CIWS must miss (3 in 8), then both missiles must hit.
    expect(throughChance(benchmark(inPlay().design, 'HF', 1))).toBeCloseTo(
      (3 / 8) * 0.8125 ** 2,
      12,
    );
  });

  test('a package is judged by those who could fire it in a fight', () => {
    const frag = (...crew) => throughChance(benchmark({ ...inPlay().design, crew }, 'F', 0));
    const slinger = { key: 1, role: 'slinger', battle: 12, wildCard: false };
    const skipper = { key: 2, role: 'skipper', battle: 6, wildCard: false };
    // The CIWS misses 3 times in 8. A d6 then hits half the time, and d4−2 3 times in 16.
    expect(frag(slinger, skipper)).toBeCloseTo((3 / 8) * (1 / 2), 12);
    expect(frag(slinger)).toBeCloseTo((3 / 8) * (3 / 16), 12);
  });

  test('Shank’s one Havoc cannot open three layers, and Bell Ringer beats it from one up', () => {
    const chances = (missiles) =>
      [0, 1, 2, 3].map((layers) => throughChance(benchmark(inPlay().design, missiles, layers)));
    const [bell, shank] = [chances('HHHFFE'), chances('HFFPPE')];
    expect(shank[3]).toBe(0);
    expect(bell.map((chance, layers) => chance > shank[layers])).toEqual([false, true, true, true]);
  });
});

describe('against a simulation through the play rules', () => {
  const ciws = (orders) => ({ mounts: 1, die: 8, actions: 1, tilt: 0, ...orders });
  const layered = { ...SUGGESTED_CONDITIONS, havoc: 'layered', weather: -1, sensors: 1 };
  test.each([
    ['Bell Ringer at 3 layers', 'HHHFFE', {}, {}, { layers: 3 }],
    ['Shank at 1 layer', 'HFFPPE', {}, {}, { layers: 1 }],
    [
      'a cloak, in weather',
      'HHP',
      { card: 54 },
      {},
      { screen: 'cloak', layers: 2, vulnerable: 1 },
      layered,
    ],
    [
      'Multi-Action and the Tilt on both sides',
      'HHFPSE',
      { tilt: 3 },
      { actions: 2, modifier: 1, tilt: 2 },
      { layers: 1, tilt: 3, charge: 4, ciws: ciws({ mounts: 2, actions: 3, die: 10, tilt: 2 }) },
    ],
  ])(
    '%s',
    (_, missiles, own, orders, other, conditions = SUGGESTED_CONDITIONS) => {
      const both = staged(withSalvo(missiles, own), walker(other));
      const attacker = dialled(both, job('attack', orders), { conditions });
      const { fight } = attacker;
      const hand = handFor(attacker, 'attack', attacker.dials.jobs.attack);
      const engagement = engagementOf(fight, strikeBy(hand, fight.machines[1], missiles), true);
      const fire = (table) => tried(attacker, ['attack', { salvo: 1 }], table);
      expectSimulated(
        throughChance(engagement),
        (table) => fire(table).log.includes('reaches the hull'),
        2000,
      );
      expectSimulated(woundChance(engagement), (table) => fire(table).other.wounds > 0, 2000);
    },
    30_000,
  );

  test('loading and manoeuvring', () => {
    const machine = inPlay({ salvos: [], wounds: 2 });
    const agrees = (roll, deed, words) =>
      expectSimulated(
        crewOdds('', roll).chance,
        (table) => tried(machine, deed, table).log.includes(words),
        2000,
      );
    agrees(loadingRoll(handFor(machine, 'load')), ['load', { package: 1 }], 'Spun up');
    agrees(manoeuvringRoll(handFor(machine, 'helm')), ['manoeuvre'], 'keeps control');
  });
});

describe('the panel', () => {
  const oddsOf = (machine) => attackOdds(machine.fight, handFor(machine, 'attack'), true);

  test('lists each package, and Guns’ roll with any Multi-Action', () => {
    expect(oddsOf(inPlay())).toMatchObject([
      { label: 'Bell Ringer gets a damaging warhead through' },
      { label: 'Shank gets a damaging warhead through' },
      { label: 'A missile hits', chance: 0.8125, decimals: 2 },
      { label: 'A roll of the target’s CIWS kills, against Bell Ringer', chance: 3 / 8 },
    ]);
    const busy = after(inPlay(), ['launch', { salvo: 1 }]);
    expect(oddsOf(busy)[2].chance).toBeCloseTo(1 - (5 / 8) * (5 / 6), 12);
  });

  test('gives the CIWS’s chance against each salvo in the air, with its own ECM or none', () => {
    const salvos = [
      { key: 1, name: 'Loaded', missiles: 'HE', stage: 'spun up' },
      { key: 2, name: 'Jammed', missiles: 'FE', stage: 'launched' },
      { key: 3, name: 'Bare', missiles: 'FF', stage: 'ready to attack' },
    ];
    expect(oddsOf(inPlay({ salvos })).filter(({ label }) => label.includes('CIWS'))).toMatchObject([
      { label: expect.stringContaining('Bare'), chance: 5 / 8 },
      { label: expect.stringContaining('Jammed'), chance: 3 / 8 },
    ]);
  });
});
