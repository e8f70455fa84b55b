import { beforeEach, describe, expect, test } from 'vitest';
import { fighter } from '@/core/fight/fight';
import { faultIn, goneTo } from '@/core/fight/history';
import { range } from '@/core/numbers';
import { planRestore, restore } from '@/garage/restore';
import { admitFight } from '@/garage/fights';
import { openDesign } from '@/garage/designs';
import { admit } from '@/garage/format';
import { readLinkCode } from '@/garage/link';
import { moveIn } from '@/garage/migrations/move-in';
import { hasOldKeys } from '@/garage/migrations/old-keys';
import { inTurn } from '@/garage/database';
import { events, fights } from '@/garage/drawers';
import { readEvent, readNotice } from '@/garage/events';
import { readRecords } from '@/garage/records';
import { readTurnCode } from '@/garage/turn-link';
import { designs } from '@/garage/shelf';
import { emptyStorage } from '@/garage/testing/fakes';
import { useCorrections } from '@/garage/totals';
import backup from './fixtures/format-1/backup.json?raw';
import links from './fixtures/format-1/links.json';
import storage from './fixtures/format-1/storage.json';
import backup2 from './fixtures/format-2/backup.json?raw';
import links2 from './fixtures/format-2/links.json';
import storage2 from './fixtures/format-2/storage.json';
import backup3 from './fixtures/format-3/backup.json?raw';
import database3 from './fixtures/format-3/database.json';
import links3 from './fixtures/format-3/links.json';
import storage3 from './fixtures/format-3/storage.json';
import releasedIds from './fixtures/released-ids.json';
import { loadGame } from './games';
import { openFight } from './play/open-fight';
import { loaders } from './play/rule-sets';

const entries = (shelf) => shelf.list().map(({ text, head }) => head ?? JSON.parse(text));
const stored = (name) => entries(designs).find(({ design }) => design.name === name);

// The fixtures are what a release wrote. They are never edited: a new format gets a new folder.
describe('format 1', () => {
  beforeEach(() => {
    emptyStorage();
    Object.assign(localStorage, storage);
  });

  test.each([
    ['Easy Strider', 62_850],
    ['Long Strider', 56_675],
    ['Siege Ox', 32],
    ['Iron Tithe', 95],
    ['Hunter', 380],
    ['Twelve-Tube Walker', 12],
  ])('the save of %s opens whole', async (name, firstTotal) => {
    const { game, design } = await admit(stored(name), loadGame);
    expect(design).toEqual(stored(name).design);
    expect(game.totals(design, game.derive(design))[0].value).toBe(firstTotal);
  });

  test.each(Object.entries(links))('the link to %s opens whole', async (_, code) => {
    const { design } = await readLinkCode(code, loadGame);
    expect(design).toEqual(stored(design.name).design);
  });

  const oldPlays = Object.entries(storage)
    .filter(([key]) => key.startsWith('workshop:play:'))
    .map(([key, text]) => ({ id: key.split(':')[2], ...JSON.parse(text) }));

  async function expectFightsWhole() {
    const records = await Promise.all(entries(fights).map((entry) => admitFight(entry, loaders)));
    expect(records.map(({ fight }) => fight.machines.length).sort()).toEqual([1, 1, 2, 2]);
    const found = {};
    for (const { id, design, log } of oldPlays) {
      const record = records.find(({ earlier }) => earlier.some(({ play }) => play === id));
      const earlier = record.earlier.find(({ play }) => play === id);
      const machine = fighter(record.fight, earlier.machine);
      expect(machine).toMatchObject({ design, label: design.name });
      expect(earlier.steps).toEqual(log.map(({ lines }) => lines));
      found[design.name] = machine.state;
    }
    expect(found).toMatchObject({
      'Easy Strider': { left: { leftLeg: 3 } },
      'Long Strider': { left: { 'front.plastic': 12 } },
      'Siege Ox': { bots: { 0: { left: { body: 4 } } } },
      'Iron Tithe': { bots: { 0: { left: { body: 4 } } } },
      Hunter: { armour: 13 },
      'Twelve-Tube Walker': { charge: 9 },
    });
  }

  test('machines in play become one fight for each rule set, with their state and log', async () => {
    await moveIn(async () => loaders);
    expect(hasOldKeys()).toBe(false);
    await expectFightsWhole();
  });

  test('the backup restores all that was stored', async () => {
    const before = entries(designs);
    emptyStorage();
    await restore(await planRestore(backup, loaders));
    expect(entries(designs)).toEqual(expect.arrayContaining(before));
    await expectFightsWhole();
  });
});

describe('format 2', () => {
  beforeEach(async () => {
    emptyStorage();
    Object.assign(localStorage, storage2);
    await moveIn(async () => loaders);
  });

  test.each(Object.entries(links2))(
    'the save of %s, and its link, open whole',
    async (name, code) => {
      const { game, design: saved } = stored(name);
      // Format 2 gave whatever has wheels two legs with no armour, which it no longer stores.
      const legless = (key, value) => (/Leg$/.test(key) && value === 0 ? undefined : value);
      const design = game === 'walker' ? saved : JSON.parse(JSON.stringify(saved, legless));
      expect(design).toMatchObject({ author: 'Walker Workshop', notes: 'Two lines,\n“quoted”.' });
      expect((await admit(stored(name), loadGame)).design).toEqual(design);
      expect((await readLinkCode(code, loadGame)).design).toEqual(design);
    },
  );

  test('a fight of each rule set opens whole, and can be undone to its start', async () => {
    expect(entries(fights)).toHaveLength(4);
    for (const entry of entries(fights)) {
      const record = await admitFight(entry, loaders);
      const roll = ({ machines }) => machines.map(({ id, label, side }) => [id, label, side]);
      expect(roll(record.fight)).toEqual(roll(entry.fight));
      const start = goneTo(record, 0);
      expect(start.fight.turn).toBe(1);
      expect(goneTo(start, record.done).fight).toEqual(record.fight);
      const { rules } = await loaders.ruleSet(record.ruleSet);
      for (const done of range(0, record.steps.length)) {
        expect(faultIn(rules, goneTo(record, done).fight)).toBeUndefined();
      }
    }
  });

  /** Opens the garage's designs and fights twice over, and returns what their owner is told. */
  async function told() {
    useCorrections.setState([], true);
    for (let visit = 1; visit <= 2; visit++) {
      for (const listing of designs.list()) await openDesign(listing, loadGame);
      for (const { id } of fights.list()) await openFight(id);
    }
    return useCorrections.getState();
  }

  test('a hand weapon’s ammunition is told of once, in a design and in a fight', async () => {
    expect(await told()).toEqual([]);
    const entry = stored('Long Strider');
    const smg = { part: 'submachine-gun', count: 1 };
    entry.design.crew[0].gear.push(smg);
    designs.add('armed', entry);
    const duel = structuredClone(entries(fights).find(({ ruleSet }) => ruleSet === 'car-wars'));
    duel.fight.machines[0].design.crew[0].gear.push(smg);
    fights.add('duel', duel);
    expect(await told()).toEqual([
      'Long Strider: Cost rose by $120, to $57,045.',
      'Easy Strider, in Car Wars fight: Cost rose by $120, to $63,220.',
    ]);
  });

  test('so is the space of component armour that concealment left out', async () => {
    const entry = stored('Toll Keeper');
    const [launcher, plating] = ['rocket-launcher', { type: 'plastic', points: 10 }];
    const weapon = entry.design.weapons.find(({ mount }) => mount === undefined);
    Object.assign(weapon, { part: launcher, count: 1, ammo: [], componentArmour: plating });
    weapon.options = { concealment: 1 };
    designs.add('concealed', entry);
    expect(await told()).toEqual([
      expect.stringMatching(/Cost rose by \$300.*Weight rose by 70 lb.*Spaces rose by 1,/),
    ]);
  });

  test('the Car Wars fight keeps its damage, its turn and a step to redo', async () => {
    const entry = entries(fights).find(({ fight }) => fight.machines.length === 5);
    const { fight, steps, done } = await admitFight(entry, loaders);
    expect([fight.turn, done, steps.length]).toEqual([23, 23, 24]);
    expect(fight.machines[0]).toMatchObject({ state: { left: { leftLeg: 3 } } });
  });

  test('the backup restores all that was stored', async () => {
    const before = [entries(designs), entries(fights).map(({ fight }) => fight)];
    emptyStorage();
    await restore(await planRestore(backup2, loaders));
    expect([entries(designs), entries(fights).map(({ fight }) => fight)]).toEqual(
      before.map((each) => expect.arrayContaining(each)),
    );
  });
});

describe('format 3', () => {
  const backedUp = JSON.parse(backup3);

  beforeEach(async () => {
    emptyStorage();
    Object.assign(localStorage, storage3);
    await inTurn(async (database) => {
      for (const [store, values] of Object.entries(database3)) {
        for (const [key, value] of values) await database.put(store, value, key);
      }
    });
    await readRecords();
  });

  test.each(Object.entries(links3.designs))(
    'the save of %s, and its link, open whole',
    async (name, code) => {
      const { design: saved, totals } = stored(name);
      expect(saved).toMatchObject({ author: 'Walker Workshop', notes: 'Two lines,\n“quoted”.' });
      expect(totals).not.toEqual({});
      expect((await admit(stored(name), loadGame)).design).toEqual(saved);
      expect((await readLinkCode(code, loadGame)).design).toEqual(saved);
    },
  );

  test('each fight opens whole, and can be undone to its start', async () => {
    expect(fights.list()).toHaveLength(5);
    for (const { id, entry } of backedUp.fights) {
      const record = await admitFight(await fights.entry(id), loaders);
      expect(record).toMatchObject({ fight: entry.fight, steps: entry.steps, done: entry.done });
      expect(goneTo(record, 0).fight.turn).toBe(1);
      expect(goneTo(goneTo(record, 0), record.done).fight).toEqual(record.fight);
    }
  });

  test.each(Object.entries(links3.fights))('the link to the fight “%s” opens', async (_, code) => {
    const sent = await readTurnCode(code, loaders);
    const { entry } = backedUp.fights.find(({ entry }) => entry.post?.id === sent.post.id);
    const kept = await admitFight(entry, loaders);
    expect(sent.fight).toEqual(goneTo(kept, kept.steps.length).fight);
  });

  test('the event, and its link, open whole', () => {
    const rules = { budget: 30_000, skillLimit: 1 };
    expect(readNotice(links3.events.Friday)).toMatchObject({ name: 'Friday', rules });
    expect(readEvent(backedUp.events[0].id)).toMatchObject({
      name: 'Friday',
      rules,
      entrants: [{ name: 'Wasp' }, { name: 'Moth' }],
      rounds: [{ prize: 5000 }],
    });
  });

  test('the backup restores all that was stored', async () => {
    const all = () => [
      entries(designs).map(({ design }) => design),
      entries(fights).map(({ fight }) => fight),
      entries(events).map(({ entrants }) => entrants),
    ];
    const before = all();
    emptyStorage();
    await restore(await planRestore(backup3, loaders));
    expect(all()).toEqual(before.map((each) => expect.arrayContaining(each)));
  });
});

const tables = import.meta.glob('../../data/**/*.json', { import: 'default' });

// Designs, links and fights hold these ids. Add to the list at each release, and never take from it.
test.each(Object.entries(releasedIds))('%s keeps every released id', async (path, released) => {
  const ids = (await tables[`../../data/${path}`]()).map(({ id }) => id);
  expect(released.filter((id) => !ids.includes(id))).toEqual([]);
});
