import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { manners as gear } from '@/games/gear/rules/testing/manners';
import { manners as missileWalker } from '@/games/missile-walker/rules/testing/manners';
import { manners as warbot } from '@/games/warbot/rules/testing/manners';
import { GAMES_UNDER_TEST } from '../testing/games';
import { findDesigns } from './find-designs';

const MANNERS = { ...gear, ...warbot, ...missileWalker };

const remarks = fc.constantFrom(
  'Good against anything with a Mace, a Light Autocannon or a cloak.',
  'Variant: Mace, Light Autocannon, 2 shield layers',
  'Swap the Rifle for a Mace.',
  'I think it needs a Crane. What do you say?',
);

/** What a forum, a mail program or a chatty author does to a block. */
const POSTINGS = [
  (text) => text,
  (text, remark) => `Hi all, here is what I ran last night.\n\n${text}\n${remark}`,
  (text, remark) => `[quote]${text}[/quote]\n\n${remark}`,
  (text) => text.replace(/^/gm, '> ').replaceAll('\n', '\r\n'),
  (text) => text.replace(/(.{40,}?[,;]) /g, '$1\n'),
];

describe.each(GAMES_UNDER_TEST.filter(({ id }) => id in MANNERS))(
  '$id',
  ({ id, game, designs }) => {
    const { plain, writers } = MANNERS[id];
    const textOf = (design) => game.statBlock(design, game.derive(design));

    test.each([['ours', textOf], ...writers.map((write) => [write.name, write])])(
      'written as %s, a design reads back the same or is highlighted',
      async (_, write) => {
        const names = fc.constantFrom('Iron Heron', "'52 Stomper", 'Ox Mk. II', 'Jäger');
        const cases = fc.sample(
          fc.tuple(designs, names, fc.constantFrom(...POSTINGS), remarks),
          60,
        );
        let highlighted = 0;
        for (const [any, name, post, remark] of cases) {
          const design = { ...plain(any), name };
          const text = post(write(design), remark);
          const { blocks } = await findDesigns(text);
          expect(blocks, text).toMatchObject([{ game: { id } }]);
          const { design: read, unknown } = blocks[0].reading;
          // The remark itself is highlighted where no total shows it to be idle.
          const own = text.slice(blocks[0].start);
          if (unknown.some(({ start, end }) => !remark.includes(own.slice(start, end))))
            highlighted++;
          else expect(textOf(read), text).toBe(textOf(design));
        }
        expect(highlighted).toBeLessThan(cases.length / 5);
      },
    );
  },
);
