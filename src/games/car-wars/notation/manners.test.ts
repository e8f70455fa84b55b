import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lineLabel } from '@/core/ledger';
import { isConfirmed } from '@/core/notation/reader';
import { walkerReader } from '@/games/car-wars/kinds/walker/notation/reader';
import { carRules, cycleRules, trikeRules } from '@/games/car-wars/kinds/wheeled/game';
import { wheeledReader } from '@/games/car-wars/kinds/wheeled/notation/reader';
import { MANNERS } from './testing/manners';
import { designOf, posts } from './testing/posts';

const READERS = {
  walker: walkerReader,
  car: wheeledReader(carRules),
  cycle: wheeledReader(cycleRules),
  trike: wheeledReader(trikeRules),
};

function readBack(post, write, withTotals) {
  const { rules } = post;
  const design = designOf(post);
  const text = write(post, withTotals ? rules.derive(design) : undefined);
  const spans = READERS[rules.id].find(text);
  expect(spans, text).toHaveLength(1);
  const reading = READERS[rules.id].read(text.slice(spans[0].start));
  const [meant, read] = [design, reading.design].map((each) => [
    each.name,
    each.armour,
    rules.derive(each).ledger.map(lineLabel).sort(),
  ]);
  return { text, reading, meant, read };
}

describe.each(Object.keys(posts))('a random %s', (kind) => {
  test.each(Object.keys(MANNERS))('in the %s manner is read rightly, or highlighted', (manner) =>
    fc.assert(
      fc.property(posts[kind], fc.boolean(), (post, withTotals) => {
        const { text, reading, meant, read } = readBack(post, MANNERS[manner], withTotals);
        if (reading.unknown.length === 0) expect(read, text).toEqual(meant);
      }),
      { numRuns: 40 },
    ),
  );

  test.each(['rulebook', 'Combat Garage'])(
    'in the %s manner, with totals, needs no help',
    (manner) =>
      fc.assert(
        fc.property(posts[kind], (post) => {
          const { text, reading, meant, read } = readBack(post, MANNERS[manner], true);
          expect([isConfirmed(reading), read], text).toEqual([true, meant]);
        }),
        { numRuns: 25 },
      ),
  );
});
