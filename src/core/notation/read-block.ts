import type { BlockDraft, Fork, Source } from './block-draft';
import { agrees, totalsAgree, totalsIn, type Reading } from './reader';

/** Each is a whole reading of the block. Five two-way forks are tried in full. */
const MOST_READINGS = 32;

export interface Attempt<Design, Kind extends string> {
  draft: BlockDraft<Design, Kind>;
  design: Design;
}

function highlight<Design>(draft: Pick<BlockDraft<Design>, 'doubt'>, fork: Fork): void {
  const { senses, taken } = fork;
  const all = senses.map(({ means }) => means).join(', or ');
  draft.doubt(fork, {
    message: `This may mean ${all}. It is read as ${senses[taken]?.means}.`,
    suggestions: senses.flatMap(({ words }) => words ?? []),
  });
}

/**
 * Has `read` make a draft and a design of a block, once for each way of taking its forks.
 * The reading that comes to the printed totals wins.
 */
export function readBlock<Design, Kind extends string>(
  block: Omit<Source<Kind>, 'choices'>,
  read: (source: Source<Kind>) => Attempt<Design, Kind>,
): Reading<Design> {
  const attempts: Attempt<Design, Kind>[] = [];
  const untried = [new Map<string, number>()];
  let met = false;
  for (const choices of untried) {
    block.cursor.at = 0;
    const attempt = read({ ...block, choices });
    if (attempts.push(attempt) === MOST_READINGS) break;
    // A convention is not questioned once the totals are met, nor where none is printed.
    const { draft, design } = attempt;
    met ||= totalsIn(draft.reading(design)).every(agrees);
    const { forks } = draft;
    const later = forks.slice(forks.findLastIndex(({ key }) => choices.has(key)) + 1);
    for (const { key, senses } of later.filter(({ usual }) => !(usual && met))) {
      for (let sense = 1; sense < senses.length; sense++) {
        untried.push(new Map(choices).set(key, sense));
      }
    }
  }

  const agreeing = attempts.filter(({ draft, design }) => totalsAgree(draft.reading(design)));
  const rivals = agreeing.length > 0 ? agreeing : attempts;
  const { draft, design } = rivals[0] as Attempt<Design, Kind>;
  const others = rivals.filter((rival) => JSON.stringify(rival.design) !== JSON.stringify(design));
  for (const fork of draft.forks) {
    const differs = ({ key, taken }: Fork) => key === fork.key && taken !== fork.taken;
    const unsettled = agreeing.length === 0 && untried.length > attempts.length;
    const open = unsettled || others.some((other) => other.draft.forks.some(differs));
    if (open && !fork.usual) highlight(draft, fork);
    else if (agreeing.length > 0 && (!fork.usual || fork.taken > 0)) {
      const { means } = fork.senses[fork.taken] ?? {};
      draft.assume(`“${draft.words(fork)}” is read as ${means}, which gives the printed totals.`);
    }
  }
  return draft.reading(design);
}
