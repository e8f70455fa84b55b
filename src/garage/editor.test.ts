import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { saveDesign } from './designs';
import { createEditor } from './editor';
import { designs } from './shelf';
import { useGarage } from './storage';
import { emptyStorage, machine } from './testing/fakes';

let quota;
beforeEach(() => {
  quota = emptyStorage();
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

function open(opened = machine('Toy')) {
  const events = { onMove: vi.fn(), onRefuse: vi.fn() };
  const editor = createEditor(opened, events);
  const resize = (size) => editor.edit((draft) => (draft.size = size));
  const type = (size) => editor.inStep(Symbol(), () => resize(size));
  return { ...editor, ...events, resize, type, size: () => editor.store.getState().design.size };
}

function twoTabs() {
  const opened = { ...machine('Toy'), saved: saveDesign(machine('Toy')) };
  return [open(opened), open(opened), opened.saved.id];
}

const storedSizes = () =>
  designs
    .list()
    .map(({ text }) => JSON.parse(text).design.size)
    .sort();

test('opening saves nothing, and the first edit saves one copy', () => {
  const tab = open();
  expect(storedSizes()).toEqual([]);
  tab.resize(2);
  tab.resize(3);
  expect(storedSizes()).toEqual([3]);
  expect(tab.onMove.mock.calls).toEqual([[designs.list()[0].id, false]]);
});

test('edits in one step are undone together, and undo is saved', () => {
  const tab = open();
  const [first, second] = [Symbol(), Symbol()];
  for (const [step, size] of [
    [first, 4],
    [first, 45],
    [second, 7],
  ])
    tab.inStep(step, () => tab.resize(size));
  tab.undo();
  expect(storedSizes()).toEqual([45]);
  tab.undo();
  expect(storedSizes()).toEqual([1]);
  tab.redo();
  expect(storedSizes()).toEqual([45]);
});

test('a keystroke is shown at once, and stored two frames later', () => {
  const [tab] = twoTabs();
  tab.type(2);
  expect([tab.latest.getState().size, tab.size(), storedSizes()]).toEqual([2, 1, [1]]);
  vi.advanceTimersByTime(32);
  expect([tab.size(), storedSizes()]).toEqual([2, [2]]);
});

test('a first keystroke is stored at once', () => {
  open().type(2);
  expect(storedSizes()).toEqual([2]);
});

test('an edit builds on a keystroke that has not settled', () => {
  const [tab] = twoTabs();
  tab.type(2);
  tab.edit((draft) => (draft.size += 10));
  vi.runAllTimers();
  expect([tab.latest.getState().size, storedSizes()]).toEqual([12, [12]]);
});

test('a keystroke that would not open again is taken back', () => {
  const [tab] = twoTabs();
  tab.type('large');
  tab.settle();
  expect(tab.onRefuse).toHaveBeenCalledOnce();
  expect([tab.latest.getState().size, storedSizes()]).toEqual([1, [1]]);
});

test('another tab’s change does not erase a keystroke that has not settled', async () => {
  const [one, other] = twoTabs();
  one.type(2);
  other.resize(3);
  await one.follow();
  expect([one.size(), storedSizes()]).toEqual([2, [2, 3]]);
});

test('the last 100 steps can be undone', () => {
  const tab = open();
  for (let size = 2; size <= 150; size++) tab.resize(size);
  for (let step = 0; step < 150; step++) tab.undo();
  expect(tab.size()).toBe(50);
});

test('an edit that could not be opened again is refused', () => {
  const tab = open();
  tab.edit((draft) => draft.parts.push('a', 'b', 'c'));
  expect(tab.onRefuse).toHaveBeenCalledWith('A design holds at most 2 parts.');
  expect(storedSizes()).toEqual([]);
});

test('a tab follows another, and cannot then undo the other’s work', async () => {
  const [one, other] = twoTabs();
  one.resize(2);
  await other.follow();
  other.resize(3);
  await one.follow();
  one.undo();
  expect([one.size(), storedSizes()]).toEqual([3, [3]]);
});

test('an edit over a version that it never saw keeps both', () => {
  const [one, other] = twoTabs();
  one.resize(2);
  other.resize(3);
  expect(storedSizes()).toEqual([2, 3]);
  expect(other.onMove).toHaveBeenCalledWith(expect.any(String), true);
});

test('two writes at the same instant keep both', () => {
  const [one, , id] = twoTabs();
  one.resize(2);
  const key = `workshop:design:${id}`;
  const rival = designs.read(id).replace('"size":2', '"size":3');
  localStorage.setItem(key, rival);
  expect(designs.rescue({ key, text: rival })).toBe(true);
  expect(storedSizes()).toEqual([2, 3]);
});

test('an edit beats a deletion, and undoing the deletion does not erase it', () => {
  const [one, , id] = twoTabs();
  const undelete = designs.remove(id);
  one.resize(2);
  undelete();
  expect(storedSizes()).toEqual([2]);
});

test('an entry from a newer version is never written over', async () => {
  const [one, , id] = twoTabs();
  const newer = designs.read(id).replace('"format":1', '"format":2');
  localStorage.setItem(`workshop:design:${id}`, newer);
  await one.follow();
  one.resize(2);
  expect([designs.read(id), storedSizes()]).toEqual([newer, [1, 2]]);
});

test('with storage full, work goes on in memory and is stored once there is room', () => {
  const { id } = saveDesign(machine('Old'));
  quota.room = designs.read(id).length + 10;
  open().resize(2);
  expect([useGarage.getState().trouble, storedSizes(), Object.keys(localStorage).length]).toEqual([
    'full',
    [1, 2],
    1,
  ]);
  designs.remove(id);
  expect([useGarage.getState().trouble, storedSizes(), Object.keys(localStorage).length]).toEqual([
    undefined,
    [2],
    1,
  ]);
});
