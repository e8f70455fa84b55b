import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { resultOf } from '@/core/fight/result';
import { backUpGarage } from '@/garage/backup';
import { listDeleted, recover } from '@/garage/deleted';
import { BLANK_EVENT, changeEvent, noticeRoute, readEvent, readNotice } from '@/garage/events';
import { events, fights } from '@/garage/drawers';
import { planRestore, restore } from '@/garage/restore';
import { emptyStorage } from '@/garage/testing/fakes';
import { withWriter } from '@/ui/workshop';
import { GAMES, loadGame } from '../games';
import { readInput } from '../import/read-input';
import { commitAction, openFight } from '../play/open-fight';
import { loaders } from '../play/rule-sets';
import { entryFor, readEntries } from './entries';
import { judge } from './judge';
import { openRounds, startRound } from './rounds';
import { standingsOf } from './season';

vi.mock('wouter/use-hash-location', () => ({ navigate: () => undefined }));
beforeEach(() => void emptyStorage());

const rulesOf = (rules) => ({ ...BLANK_EVENT.rules, ...rules });
async function entry(id, changes = {}) {
  const game = await loadGame(id);
  return entryFor({ game, design: { ...(await game.loadExamples())[0].design, ...changes } });
}
const faults = async (rules, ...made) => (await judge(rulesOf(rules), await entry(...made))).faults;

test('the event’s limits decide, whatever a design carries', async () => {
  const { crew } = (await entry('walker')).design;
  const ace = { skillLimit: 5, crew: crew.map((each) => ({ ...each, gunnerSkill: 3 })) };
  expect((await faults({ skillLimit: 1 }, 'walker', ace))[0]).toMatch(/Gunner 3.*limit is 1/);
  expect(await faults({}, 'walker', { ...ace, skillLimit: 0, budget: 1, books: [] })).toEqual([]);
  expect(await faults({ kinds: ['car'] }, 'walker')).toEqual(['No Car Wars walker may enter.']);
  expect(await faults({}, 'gear')).toEqual(['No Heavy Gear may enter.']);
  expect(await faults({ ruleSet: 'warbot' }, 'warband', { limit: 1 })).toEqual([]);
});

test.each(GAMES.filter(({ id }) => id !== 'missile-walker'))(
  'a $id over the limit fails once',
  async ({ id }) => {
    const ruleSet = { warbot: 'warbot', warband: 'warbot', gear: 'gear' }[id] ?? 'car-wars';
    expect(await faults({ ruleSet, budget: 1 }, id)).toEqual([expect.stringMatching(/ over /)]);
  },
);

test('a ban finds weapons, plants, tyres and links, and no name', async () => {
  const design = {
    name: 'laser',
    mounts: [],
    accessories: [],
    plant: { part: 'large-plant' },
    wheels: { front: { part: 'solid' }, back: { part: 'solid' } },
    armour: { plastic: { front: 5 } },
    weapons: [{ key: 51, part: 'machine-gun', place: 'front', count: 2 }],
    links: [{ key: 52, weapons: [51] }],
  };
  const banned = ['machine-gun', 'large-plant', 'solid', 'link', 'laser', 'metal'];
  const [fault] = await faults({ banned }, 'car', design);
  expect(fault).toMatch(/^Banned: Machine Gun, Large[^,]*, Solid[^,]* and Link\.$/);
});

test('only a reading that its totals confirm is passed', async () => {
  const game = await withWriter(await loadGame('car'));
  const { design } = (await game.loadExamples())[0];
  const block = game.statBlock(design, game.derive(design));
  const texts = [
    block,
    block.replace(/\$[\d,]+/, '$999'),
    block.replace(/driver/i, 'driver, zap ray'),
  ];
  const { entries, unread } = await readEntries(['Hello all', ...texts].join('\n\n'));
  const judged = await Promise.all(entries.map((each) => judge(rulesOf(), each)));
  expect(judged.map(({ verdict }) => verdict)).toEqual(['Passed', 'In doubt', 'In doubt']);
  expect(unread).toEqual(['“Hello all”']);
  const part = { name: 'Free lunch', cost: 0, weight: 0, spaces: 0, dp: 0 };
  const custom = await entry('car', { accessories: [{ key: 99, part }] });
  expect(custom.doubts).toEqual([expect.stringContaining('Free lunch')]);
});

test('a link holds the rules, and Import opens it', async () => {
  const notice = {
    name: 'Friday',
    notes: 'At 7',
    rules: rulesOf({ budget: 30_000, skillLimit: 0 }),
  };
  const route = noticeRoute({ ...BLANK_EVENT, ...notice });
  expect(readNotice(route.split('/').at(-1))).toEqual(notice);
  expect(await readInput(`See https://example.test/#${route}.`)).toEqual({ route });
});

async function firstNight() {
  const walker = await entry('walker');
  changeEvent('e', (draft) => {
    draft.rules.arena = 'pillars';
    draft.entrants = ['Ann', 'Bob'].map((id) => ({ id, name: id, entry: walker, corrections: {} }));
  });
  await startRound('e');
  changeEvent('e', ({ rounds }) => (rounds[0].prize = 1000));
}
const latest = () => openFight(fights.list()[0].id);
const act = async (move, args) => commitAction(await latest(), { move, args });

async function standings() {
  const event = readEvent('e');
  const results = [...(await openRounds(event))].map(([id, { result }]) => [id, result]);
  return standingsOf(event, new Map(results));
}
const backUp = async () => (await backUpGarage()).text;
const bringBack = async (text) => restore(await planRestore(text, loaders));

test('however a fight is ended, reopened, deleted and restored, its prize is paid at most once', async () => {
  const steps = fc.constantFrom('Red', 'Blue', 'reopen', 'delete', 'recover', 'back up', 'restore');
  await fc.assert(
    fc.asyncProperty(fc.array(steps, { size: 'max', maxLength: 12 }), async (all) => {
      emptyStorage();
      await firstNight();
      let backup = await backUp();
      for (const step of all) {
        const fight = fights.list()[0] && (await latest()).record.fight;
        if (step === 'back up') backup = await backUp();
        else if (step === 'restore') await bringBack(backup);
        else if (step === 'recover') listDeleted().forEach(({ id }) => recover(id));
        else if (!fight) continue;
        else if (step === 'delete') fights.remove(fights.list()[0].id);
        else if (step === 'reopen') await (fight.ended && act('reopen'));
        else {
          if (!fight.ended) await act('end');
          await act('setWinner', { side: step });
        }
        const winner = fights.list()[0] && (await latest()).record.fight.ended?.winner;
        const paid = (await standings()).filter(({ figures }) => figures.cash !== 0);
        expect(paid.map(({ entrant, figures }) => [entrant.name, figures.cash])).toEqual(
          winner ? [[{ Red: 'Ann', Blue: 'Bob' }[winner], 1000]] : [],
        );
      }
    }),
    { numRuns: 25 },
  );
});

test('ticked repairs are paid for, and the rest is carried through a backup into the next fight', async () => {
  await firstNight();
  const { record, ruleSet } = await latest();
  const { full } = ruleSet.rules.damage(record.fight.machines[0]).leftLeg;
  for (const machine of ['1', '2']) {
    await act('set', { machine, path: ['left', 'leftLeg'], value: full - 2, label: 'DP' });
  }
  await act('end');
  await act('tickRepair', { vehicle: '2', ticked: false });
  const backup = await backUp();
  emptyStorage();
  await bringBack(backup);
  await bringBack(backup);
  expect(events.list()).toHaveLength(1);
  expect((await standings()).map(({ figures }) => figures.cash)).toEqual([-250, 0]);

  changeEvent('e', ({ rules }) => (rules.budget = 900_000));
  await startRound('e');
  const { fight } = (await act('end')).record;
  expect(fight.shared.map.arena).toBe('pillars');
  expect(resultOf(ruleSet.rules, fight).machines.map(({ bill }) => bill.total)).toEqual([0, 250]);
});

test.each([true, false])('an untrained crew stays so, with carriesDamage %s', async (carries) => {
  await firstNight();
  await act('set', { machine: '2', path: ['untrained'], value: ['gunnery'], label: 'Untrained' });
  await act('set', { machine: '2', path: ['left', 'leftLeg'], value: 1, label: 'DP' });
  await act('end');
  await act('tickRepair', { vehicle: '2', ticked: false });
  changeEvent('e', (draft) => {
    draft.carriesDamage = carries;
    draft.entrants.reverse();
  });
  await startRound('e');
  const { machines } = (await latest()).record.fight;
  expect(machines.map(({ state }) => [state.untrained, state.left.leftLeg])).toEqual([
    [['gunnery'], carries ? 1 : undefined],
    [[], undefined],
  ]);
});

test('a hitch does not carry into a fight whose machines have other ids', async () => {
  const example = async (id, wanted) => {
    const game = await loadGame(id);
    const all = [...(await game.loadExamples()), ...((await game.loadStock?.()) ?? [])];
    return entryFor({
      game,
      design: all.find(({ design }) => wanted.test(JSON.stringify(design))).design,
    });
  };
  const entries = [
    await example('truck', /tractor/),
    await example('trailer', /semi/),
    await entry('walker'),
  ];
  changeEvent('e', (draft) => {
    draft.entrants = entries.map((entry, at) => ({
      id: `${at}`,
      name: '',
      entry,
      fights: true,
      corrections: {},
    }));
  });
  await startRound('e');
  await act('hitch', { machine: '2', to: '1' });
  await act('end');
  changeEvent('e', ({ entrants }) => (entrants[0].fights = false));
  await startRound('e');
  const { machines } = (await latest()).record.fight;
  expect(machines.map(({ game, state }) => [game, state.towedBy])).toEqual([
    ['trailer', undefined],
    ['walker', undefined],
  ]);
});
