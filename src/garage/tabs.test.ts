import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { FORMAT } from './format';
import { fakeBrowser } from './testing/browser';
import { machine, toyLoaders } from './testing/fakes';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

// Each edit gives its design or fight a name that nothing has had, so a name stands for a version.

function fightEntry(name, before = { revision: 0, steps: [] }) {
  const steps = [...before.steps, { verdict: name, lines: [], rolls: [], changes: {} }];
  const fight = { turn: 1, shared: {}, machines: [], joined: 0 };
  const head = { format: FORMAT, revision: before.revision + 1, savedAt: 1, ruleSet: 'toys' };
  return { ...head, name, fight, earlier: [], done: steps.length, steps };
}

const versionOf = ({ name }) => name.replace(' (from backup)', '');
const versions = (labels) => [...new Set(labels.map(versionOf))].sort();
const shelfOf = (tab, kind) => (kind === 'design' ? tab.designs : tab.fights);

async function edit(tab, kind, label, name) {
  if (kind === 'design') return void tab.saveDesign(machine(name), label);
  const before = label && (await tab.fights.entry(label.id));
  tab.fights.write(label?.id ?? name, fightEntry(name, before));
}

const KINDS = ['design', 'fight'];
const VERBS = [
  ...['create', 'create', 'edit', 'edit', 'edit', 'race', 'delete', 'delete', 'recover', 'empty'],
  ...['back up', 'restore', 'fill', 'make room', 'reopen', 'reach disk', 'crash'],
];
const command = fc.record({
  verb: fc.constantFrom(...VERBS),
  by: fc.nat(1),
  kind: fc.constantFrom(...KINDS),
  pick: fc.nat(5),
});

/** However a run ends, a tab closes on work that it could not store, and the next finds room. */
const ENDING = [
  ['fill', 'design'],
  ['edit', 'design'],
  ['edit', 'fight'],
  ['reopen', 'design'],
  ['make room', 'design'],
  ['crash', 'design'],
].map(([verb, kind]) => ({ verb, kind, by: 0, pick: 0 }));

async function play(commands) {
  const browser = fakeBrowser();
  const tabs = [await browser.openTab(), await browser.openTab()];
  /** The versions that storage took and that nobody has since edited or deleted. */
  const kept = new Set();
  /** Those that must never be in the garage again, unless they are recovered or restored. */
  const gone = new Set();
  /** Those that a tab said it could not store. */
  const unstored = [new Set(), new Set()];
  /** The stored version that each of those was made over. */
  const under = new Map();
  let [count, full, backup] = [0, false, undefined];

  async function reopen(by) {
    browser.closeTab(tabs[by]);
    const inMemory = unstored[by];
    tabs[by] = await browser.openTab();
    inMemory.forEach((version) => gone.add(version));
    inMemory.clear();
  }

  async function change(by, kind, label) {
    const name = `v${++count}`;
    await edit(tabs[by], kind, label, name);
    const last = label && versionOf(label);
    const over = unstored[by].delete(last) ? under.get(last) : last;
    (full ? unstored[by] : kept).add(name);
    if (label && !full) kept.delete(last);
    if (full) under.set(name, over);
  }

  async function makeRoom() {
    browser.setFull((full = false));
    for (const [by, tab] of tabs.entries()) {
      for (const kind of KINDS) await change(by, kind);
      await browser.deliver();
      const { trouble, recordTrouble } = tab.useGarage.getState();
      expect(trouble ?? recordTrouble).toBeUndefined();
    }
    for (const each of unstored) {
      for (const version of each) {
        kept.delete(under.get(version));
        if (!gone.has(under.get(version))) kept.add(version);
      }
      each.clear();
    }
  }

  for (const { verb, by, kind, pick } of commands) {
    const tab = tabs[by];
    const chosen = (labels) =>
      labels.toSorted((a, b) => a.name.localeCompare(b.name))[pick % labels.length];
    const label = chosen(shelfOf(tab, kind).list());
    const copies = (version) =>
      tab.allLabels().filter((each) => versionOf(each) === version).length;
    if (verb === 'create') await change(by, kind);
    if (verb === 'edit' && label) await change(by, kind, label);
    if (verb === 'race' && label && !full) {
      await Promise.all([change(0, kind, label), change(1, kind, label)]);
    }
    // While the disk is full, a fight cannot even be marked as deleted.
    if (verb === 'delete' && label && (kind === 'design' || !full)) {
      const all = [versionOf(label), under.get(versionOf(label))].filter(Boolean);
      const wasUnstored = unstored[by].delete(all[0]);
      shelfOf(tab, kind).remove(label.id);
      for (const version of wasUnstored ? all : all.slice(0, 1)) {
        if (copies(version) > 0) continue;
        kept.delete(version);
        gone.add(version);
      }
    }
    const deleted = chosen(tab.listDeleted());
    if (verb === 'recover' && deleted && !full) {
      tab.recover(deleted.id);
      gone.delete(versionOf(deleted));
      kept.add(versionOf(deleted));
    }
    if (verb === 'empty') tab.listDeleted().forEach(({ id }) => tab.deleteForGood(id));
    if (verb === 'back up')
      backup = { ...(await tab.backUpGarage()), holds: versions(tab.allLabels()) };
    if (verb === 'restore' && backup) {
      const before = versions(tab.allLabels());
      await tab.restore(await tab.planRestore(backup.text, toyLoaders)).catch((refusal) => {
        expect([full, refusal.message]).toEqual([true, expect.stringContaining('no room')]);
      });
      if (full) expect(versions(tab.allLabels())).toEqual(before);
      for (const version of full ? [] : backup.holds) {
        gone.delete(version);
        kept.add(version);
      }
    }
    if (verb === 'fill') browser.setFull((full = true));
    if (verb === 'make room') await makeRoom();
    if (verb === 'reopen') await reopen(by);
    // What a crash lost could not be stored again while storage is full.
    if (verb === 'reach disk' || full) browser.reachDisk();
    if (verb === 'crash') {
      browser.crash();
      for (const each of [0, 1]) await reopen(each);
    }
    await browser.deliver();

    const witness = full ? await browser.openTab() : tabs[1 - by];
    const found = versions(witness.allLabels());
    expect(found).toEqual(expect.arrayContaining([...kept]));
    expect(found.filter((version) => gone.has(version))).toEqual([]);
    for (const { id, ...fight } of witness.fights.list()) {
      const { steps, done } = await witness.fights.entry(id);
      expect([steps.length, steps.at(-1).verdict]).toEqual([done, versionOf(fight)]);
    }
    if (full) browser.closeTab(witness);
    else expect(versions(tabs[by].allLabels())).toEqual(found);
  }
}

test('whatever two tabs do, all that was stored survives and nothing deleted returns', () =>
  fc.assert(
    fc.asyncProperty(fc.array(command, { minLength: 15, maxLength: 40 }), (commands) =>
      play([...commands, ...ENDING]).finally(() => vi.restoreAllMocks()),
    ),
    { numRuns: 25, endOnFailure: true },
  ));

test('a tab that is starting cannot put a design back to an earlier revision', async () => {
  const browser = fakeBrowser();
  const tab = await browser.openTab();
  const first = tab.saveDesign(machine('First'));
  tab.saveDesign(machine('Second'), first);
  // Its view of localStorage lagged, so it replayed the first save over the second.
  localStorage.setItem(`workshop:design:${first.id}`, first.text);
  await browser.deliver();
  expect(tab.designs.list()).toMatchObject([{ id: first.id, name: 'Second' }]);
});

test('a design edited after a crash, before the journal could be read, is kept too', async () => {
  const browser = fakeBrowser();
  const tab = await browser.openTab();
  vi.setSystemTime(1000);
  const first = tab.saveDesign(machine('First'));
  tab.saveDesign(machine('Third'), tab.saveDesign(machine('Second'), first));
  await browser.deliver();
  browser.crash();
  vi.setSystemTime(2000);
  localStorage[`workshop:design:${first.id}`] = JSON.stringify(tab.entryOf(machine('Since'), 2));
  expect(versions((await browser.openTab()).designs.list())).toEqual(['Since', 'Third']);
});
