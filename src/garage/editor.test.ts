import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { recover } from './deleted';
import { saveDesign } from './designs';
import { createEditor } from './editor';
import { designs } from './shelf';
import { useGarage } from './storage';
import { emptyStorage, machine } from './testing/fakes';

let quota;
beforeEach(() => {
  quota = emptyStorage();
});

function open(opened = machine('Toy'), onWaiting = undefined) {
  const events = { onMove: vi.fn(), onRefuse: vi.fn(), onWaiting };
  const editor = createEditor(opened, events);
  const resize = (size) => editor.edit((draft) => (draft.size = size));
  return { ...editor, ...events, resize, size: () => editor.store.getState().design.size };
}

function twoTabs(onWaiting = undefined) {
  const opened = { ...machine('Toy'), saved: saveDesign(machine('Toy')) };
  return [open(opened, onWaiting), open(opened), opened.saved.id];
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

test('each keystroke is stored at once, and applied to the design as it was before the typing', () => {
  const tab = open();
  const step = Symbol();
  tab.inStep(step, () => {
    tab.resize(4);
    tab.edit((draft) => draft.parts.push('only with 4'));
  });
  expect([tab.store.getState().design.parts, storedSizes()]).toEqual([['only with 4'], [4]]);
  tab.inStep(step, () => tab.resize(45));
  expect([tab.store.getState().design.parts, storedSizes()]).toEqual([[], [45]]);
});

test('typing that is taken back leaves the design, Undo, Redo and storage as they were', () => {
  const sizes = fc.array(fc.nat(9), { minLength: 1 });
  fc.assert(
    fc.property(sizes, fc.nat(3), sizes, (edits, undos, keystrokes) => {
      emptyStorage();
      const [tab] = twoTabs();
      edits.forEach(tab.resize);
      for (let count = 0; count < undos; count++) tab.undo();
      const { design, past, future } = tab.store.getState();
      const step = Symbol();
      for (const size of keystrokes) tab.inStep(step, () => tab.resize(size));
      expect(tab.takeBack(step)).toBe(true);
      expect(tab.store.getState()).toMatchObject({ design, past, future });
      expect(storedSizes()).toEqual([design.size]);
    }),
  );
});

test('typing that is taken back leaves no copy of a design that was not saved', () => {
  const tab = open();
  const step = Symbol();
  tab.inStep(step, () => tab.resize(2));
  tab.takeBack(step);
  expect([tab.size(), storedSizes(), tab.onMove.mock.lastCall]).toEqual([
    1,
    [],
    [undefined, false],
  ]);
  tab.inStep(step, () => tab.resize(3));
  expect(storedSizes()).toEqual([3]);
});

test('typing cannot take back an edit that came after it', () => {
  const tab = open();
  const step = Symbol();
  tab.inStep(step, () => tab.resize(2));
  tab.resize(3);
  expect([tab.takeBack(step), tab.size()]).toEqual([false, 3]);
});

test('a keystroke that would not open again takes its typing back', () => {
  const [tab] = twoTabs();
  const step = Symbol();
  for (const size of [2, 'large']) tab.inStep(step, () => tab.resize(size));
  expect(tab.onRefuse).toHaveBeenCalledOnce();
  expect([tab.size(), storedSizes()]).toEqual([1, [1]]);
});

test('a first edit is stored at once, and later ones wait to be stored together', () => {
  const onWaiting = vi.fn();
  const tab = open(machine('Toy'), onWaiting);
  [2, 3, 4].forEach(tab.resize);
  expect(storedSizes()).toEqual([2]);
  for (const [flush] of onWaiting.mock.calls) flush();
  expect([storedSizes(), designs.list()[0].revision]).toEqual([[4], 2]);
});

test('typing that is taken back while it waits is never stored', () => {
  const tab = open(machine('Toy'), vi.fn());
  const step = Symbol();
  for (const size of [2, 25]) tab.inStep(step, () => tab.resize(size));
  tab.takeBack(step);
  tab.flush();
  expect(storedSizes()).toEqual([]);
});

test('an edit that is waiting when another tab’s arrives is kept beside it', async () => {
  const [one, other] = twoTabs(vi.fn());
  one.resize(2);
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
  designs.rescue(id);
  expect(storedSizes()).toEqual([2, 3]);
});

test('an edit beats a deletion, and undoing the deletion keeps both', () => {
  const [one, , id] = twoTabs();
  const deleted = designs.remove(id);
  one.resize(2);
  recover(deleted);
  expect(storedSizes()).toEqual([1, 2]);
});

test('an entry from a newer version is never written over', async () => {
  const [one, , id] = twoTabs();
  const newer = designs.read(id).replace(/"format":\d+/, '"format":99');
  localStorage.setItem(`workshop:design:${id}`, newer);
  await one.follow();
  one.resize(2);
  expect([designs.read(id), storedSizes()]).toEqual([newer, [1, 2]]);
});

test('with storage full, work goes on in memory and is stored once there is room', () => {
  const { id } = saveDesign(machine('Old'));
  const keptCount = () =>
    Object.keys(localStorage).filter((key) => key.includes(':design:')).length;
  quota.room = designs.read(id).length + 30;
  open().resize(2);
  expect([useGarage.getState().trouble, storedSizes(), keptCount()]).toEqual(['full', [1, 2], 1]);
  designs.discard(id);
  expect([useGarage.getState().trouble, storedSizes(), keptCount()]).toEqual([undefined, [2], 1]);
});
