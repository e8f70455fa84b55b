import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scriptedDice } from '@/core/dice';
import { goneTo, withAction, withDials } from '@/core/fight/history';
import { range } from '@/core/numbers';
import { randomFight } from '@/core/testing/fights';
import { randomPlay as carWars } from '@/games/car-wars/fight/testing/random-play';
import { randomPlay as gear } from '@/games/gear/rules/testing/play';
import { randomPlay as missileWalker } from '@/games/missile-walker/rules/testing/play';
import { randomPlay as warbot } from '@/games/warbot/rules/testing/play';
import { FORMAT } from '@/garage/format';
import { checksum, contentsOf, pack } from '@/garage/link';
import phrases from '@/garage/turn-dictionary.json';
import { LONGEST_CODE, readTurnCode, turnCode } from '@/garage/turn-link';
import { arrivalOf, posted, sent } from '@/garage/turns';
import { loadGame } from '../../games';
import { loaders } from '../rule-sets';

const PLAYS = { 'car-wars': carWars, gear, 'missile-walker': missileWalker, warbot };

/** Players who each have some versions of one fight, the latest first. The first player starts it. */
async function table(ruleSet, seed = 1, sides = 2) {
  const entrants = await Promise.all(
    PLAYS[ruleSet].entrants.slice(0, 3).map(async ({ game, design }) => ({
      game,
      design: (await loadGame(game)).schema.parse(design),
    })),
  );
  const { start, next } = randomFight({ ...PLAYS[ruleSet], entrants }, seed);
  if (sides === 3) start.fight.machines[2].side = 'Green';
  const player = (...versions) => ({
    versions,
    get now() {
      return versions[0];
    },
    change: (history) => void (versions[0] = { ...versions[0], ...history }),
    step(count = 1) {
      for (let left = count; left > 0; left--) this.change(next(this.now).after);
    },
    rename(label) {
      const action = { move: 'relabel', args: { machine: '1', label } };
      this.change(withAction(PLAYS[ruleSet].rules, this.now, action, scriptedDice([])));
    },
    wind(steps) {
      this.change(goneTo(this.now, Math.max(0, this.now.done + steps)));
    },
    async share(whole = false) {
      this.change(sent(this.now));
      return (await turnCode(this.now, loaders, whole)).code;
    },
    async open(code) {
      const arrival = arrivalOf(await readTurnCode(code, loaders), versions);
      const { outcome, version, undone, record } = arrival;
      if (outcome !== 'parted' && version && !undone) versions.splice(versions.indexOf(version), 1);
      versions.unshift(record);
      return arrival;
    },
  });
  const record = { name: 'Duel', ruleSet, earlier: [], totals: {}, ...start };
  return [player(posted('duel', record)), player(), player()];
}

const told = ({ action, lines, rolls }) => JSON.stringify([action, lines, rolls]);
const logOf = ({ steps, done }) => steps.slice(0, done).map(told);
const stateOf = ({ fight: { turn, shared, machines } }) => ({
  turn,
  shared,
  machines: machines.map((machine) => ({ ...machine, dials: undefined })),
});

/** Each step that a version has, done or undone, with the fight that it leads to. */
function momentsOf(version) {
  let at = goneTo(version, 0);
  return version.steps.flatMap((step) => {
    at = goneTo(at, at.done + 1);
    return step.marks ? [] : { step: told(step), state: stateOf(at) };
  });
}

describe.each(Object.keys(PLAYS))('%s', (ruleSet) => {
  const event = fc.tuple(
    fc.nat(2),
    fc.constantFrom('step', 'step', 'undo', 'redo', 'share', 'share', 'open', 'open', 'open'),
    fc.nat(3),
  );

  test('in any order of steps, undos, sends and opens, no step is lost', () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.array(event, { minLength: 40, maxLength: 40 }),
        async (seed, events) => {
          const players = await table(ruleSet, seed);
          const links = [];
          for (const [who, kind, amount] of events) {
            const player = players[who];
            const link = links.at(-1 - amount) ?? links[0];
            if (kind === 'open' && link) {
              const before = [...player.versions];
              await player.open(link.code);
              const changed = before.filter((version) => !player.versions.includes(version));
              const moments = momentsOf(player.now);
              expect(moments).toEqual(expect.arrayContaining(changed.flatMap(momentsOf)));
              const { outcome, since } = await player.open(link.code);
              expect(outcome).toBe('known');
              if (since === 0) expect(stateOf(player.now)).toEqual(link.state);
              else expect(player.versions).toHaveLength(before.length);
            } else if (!player.now) continue;
            else if (kind === 'step') player.step(amount + 1);
            else if (kind === 'share') {
              links.push({ code: await player.share(amount === 0), state: stateOf(player.now) });
            } else player.wind(kind === 'undo' ? -amount : amount);
          }
        },
      ),
      { numRuns: 6 },
    ));

  test('players who take turns converge on one fight, whichever links they pass over', () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.array(fc.tuple(fc.nat(2), fc.nat(3), fc.boolean()), { minLength: 7, maxLength: 7 }),
        async (seed, turns) => {
          const players = await table(ruleSet, seed);
          let code = await players[0].share();
          let last = players[0];
          for (const [who, steps, interim] of turns) {
            last = players[who];
            await last.open(code);
            if (interim) last.step();
            if (interim) await last.share();
            last.step(steps);
            code = await last.share();
          }
          for (const player of players) {
            await player.open(code);
            expect(player.versions.map(stateOf)).toEqual([stateOf(last.now)]);
          }
        },
      ),
      { numRuns: 4 },
    ));
});

/** Ann and Bob have each had a turn, and stand at the same step. */
async function underWay(sides = 2) {
  const [ann, bob, cat] = await table('gear', 1, sides);
  ann.step(2);
  const first = await ann.share();
  expect(await bob.open(first)).toMatchObject({ outcome: 'new', steps: { length: 2 } });
  bob.step(3);
  expect(await ann.open(await bob.share())).toMatchObject({
    outcome: 'continued',
    steps: { length: 3 },
  });
  return { ann, bob, cat, first };
}

test('a link holds the steps since the last answer, and sharing twice gives the same one', async () => {
  const { ann, bob } = await underWay();
  ann.step(1);
  const code = await ann.share();
  expect(await ann.share()).toBe(code);
  expect((await readTurnCode(code, loaders)).steps).toHaveLength(1);
  expect(await ann.open(code)).toMatchObject({ outcome: 'known', since: 0 });
  ann.step(2);
  await bob.open(await ann.share());
  expect(bob.versions.map(logOf)).toEqual([logOf(ann.now)]);
});

test('an old link changes nothing', async () => {
  const { bob, first } = await underWay();
  const before = bob.now;
  expect(await bob.open(first)).toMatchObject({ outcome: 'known', since: 3 });
  expect(bob.versions).toEqual([before]);
});

test('if both have moved on, both versions are kept, and either can go on', async () => {
  const { ann, bob } = await underWay();
  ann.step(1);
  bob.step(2);
  const own = bob.now;
  expect((await bob.open(await ann.share())).outcome).toBe('parted');
  expect(bob.versions.map(logOf)).toEqual([logOf(ann.now), logOf(own)]);
  bob.step(1);
  expect((await ann.open(await bob.share())).outcome).toBe('continued');
});

test('Undo past what was sent parts the fight, and leaves what was sent with its receiver', async () => {
  const { ann, bob } = await underWay();
  const before = logOf(ann.now);
  bob.wind(-2);
  bob.rename('Second thoughts');
  expect((await ann.open(await bob.share())).outcome).toBe('parted');
  expect(ann.versions.map(logOf)).toEqual([logOf(bob.now), before]);
});

test('undone steps do not hold a fight up', async () => {
  const { ann, bob } = await underWay();
  ann.step(2);
  ann.wind(-1);
  await bob.open(await ann.share());
  bob.step(1);
  expect(await ann.open(await bob.share())).toMatchObject({ outcome: 'continued', undone: true });
  expect(logOf(ann.now)).toEqual(logOf(bob.now));
});

test('a missed link leaves a gap that Undo can cross, until that link is opened', async () => {
  const { ann, bob, cat } = await underWay();
  const before = stateOf(bob.now);
  ann.step(2);
  const missed = await ann.share();
  await cat.open(missed);
  cat.step(1);
  expect((await bob.open(await cat.share())).outcome).toBe('continued');
  expect(bob.now.steps).toHaveLength(5 + 1 + 1);
  expect(stateOf(goneTo(bob.now, 5))).toEqual(before);
  await bob.open(missed);
  expect(logOf(bob.now)).toEqual([...logOf(ann.now), logOf(cat.now).at(-1)]);
  await cat.open(await bob.share(true));
  expect(cat.versions.map(logOf)).toEqual([logOf(bob.now)]);
});

test('three sides that pass one link round miss nothing', async () => {
  const players = await table('gear', 1, 3);
  for (const turn of range(0, 8)) {
    const [player, following] = [players[turn % 3], players[(turn + 1) % 3]];
    player.rename(`Turn ${turn}`);
    await following.open(await player.share());
    expect(following.versions.map(logOf)).toEqual([logOf(player.now)]);
  }
});

test('dials part no fight, and a machine that took no step keeps its own', async () => {
  const { ann, bob } = await underWay();
  const dial = (player, id, metres) =>
    player.change(withDials(gear.rules, player.now, id, { metres }));
  dial(bob, '2', 123);
  dial(ann, '1', 77);
  expect((await bob.open(await ann.share())).outcome).toBe('known');
  ann.rename('Ann');
  await bob.open(await ann.share());
  expect(bob.now.fight.machines.slice(0, 2).map(({ dials }) => dials.metres)).toEqual([77, 123]);
});

test('a link that would be too long begins at the last one sent', async () => {
  const [ann, bob] = await table('car-wars');
  ann.step(250);
  const long = await ann.share();
  expect(long.length).toBeGreaterThan(LONGEST_CODE);
  await bob.open(long);
  ann.step(2);
  const code = await ann.share();
  expect(code.length).toBeLessThan(LONGEST_CODE);
  await bob.open(code);
  expect(bob.versions.map(logOf)).toEqual([logOf(ann.now)]);
});

test('the dictionary, which links point into, is as it was', () => {
  expect(checksum(phrases.join(''))).toBe('4b4ae59b');
});

describe('a link is refused', async () => {
  const { first } = await underWay();
  const words = phrases.join('');
  const contents = contentsOf(first, words);
  const altered = (changes) => pack(JSON.stringify({ ...contents, ...changes }), FORMAT, words);
  const undoing = (json) =>
    altered({ steps: [{ ...contents.steps[0], changes: JSON.parse(json) }] });

  test.each([
    ['cut short', first.slice(0, 500), /cut short or altered/],
    ['from a newer version', pack('{}', FORMAT + 1), /newer version/],
    ['past 1 MB', altered({ name: ' '.repeat(2_000_000) }), /more than 1 MB/],
    ['of no fight', altered({ post: undefined }), /which fight/],
    ['whose log leads nowhere', undoing('{"machines":[]}'), /log is damaged/],
    ['whose log leads to a bad design', undoing('{"machines":{"1":{"design":[7]}}}'), /damaged/],
    ['whose log leads to a bad state', undoing('{"machines":{"1":{"state":[7]}}}'), /damaged/],
    ['whose log leads to no machine', undoing('{"machines":{"1":[null]}}'), /damaged/],
    ['whose log leaves the fight', undoing('{"__proto__":{"turn":[7]}}'), /damaged/],
  ])('%s', (_, code, message) => expect(readTurnCode(code, loaders)).rejects.toThrow(message));
});
