import { expect, test } from 'vitest';
import { Refusal } from '@/core/refusal';
import { linkCode, pack, readLinkCode, withoutDefaults } from './link';
import { loadToy, machine, toy } from './testing/fakes';

const shared = machine('Widow’s Stilts', 7);
const code = linkCode(shared);
const read = (text) => readLinkCode(text, loadToy);

test('a link leaves out defaults', () => {
  expect(JSON.stringify(withoutDefaults(toy.schema, machine('Toy').design))).toBe('{"name":"Toy"}');
});

test.each(['.', ').', '!?', '>', '%22', '%E2%80%9D,', '**', '_', '/'])(
  'a trailing %j does no harm',
  async (tail) => {
    expect(await read(code + tail)).toEqual(shared);
  },
);

test('every link cut short, and every change of one character, is refused', async () => {
  for (let at = 0; at < code.length; at++) {
    const altered = [...'A0_f']
      .filter((other) => other !== code[at])
      .map((other) => code.slice(0, at) + other + code.slice(at + 1));
    for (const broken of [code.slice(0, at), ...altered])
      await expect(read(broken)).rejects.toThrow(/cut short or altered/);
  }
});

test('a link that unpacks past 1 MB is refused', async () => {
  await expect(read(pack(`{"game":"${' '.repeat(5_000_000)}"}`))).rejects.toThrow(/more than 1 MB/);
});

test('a link from a newer version says so', async () => {
  await expect(read(pack('whatever it may hold', 99))).rejects.toThrow(/newer version/);
});

test.each([
  'null',
  '[]',
  '{',
  '{"game":"chess","design":{}}',
  '{"game":"toy","design":{"name":"A","wings":2}}',
])('a well-made link to %s is refused', async (json) => {
  await expect(read(pack(json))).rejects.toThrow(Refusal);
});
