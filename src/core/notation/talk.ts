/**
 * The English that a list of parts does without. A `verb` says what a design has, an `opinion`
 * weighs one up or wishes for another, a `change` alters it, and a `variant` is another's title.
 */
export type Talk = 'chatter' | 'verb' | 'opinion' | 'change' | 'variant';

const WORDS: Record<Talk, string> = {
  chatter: `i im ive id ill you your we my me he she hes shes it its this these that thats those
    here heres there theres they theyre is are was were be been can will but so what which how why
    thanks please see`,
  verb: `has have had got gets carries carry mounts packs sports uses wears gave added put fitted
    installed powered crewed driven rides rolls runs sits too actually`,
  opinion: `against good great best better bad poor very quite really than if when while because
    usually often would could should might maybe think thought works need needs like likes want
    wanted wish beware doesnt dont didnt isnt cant wont never used`,
  change: `alternatively instead upgrade
    upgraded downgrade add drop dropped lose lost trade traded change changed exchange convert move
    moved replace replaced remove removed swap swapped switch switched substitute`,
  variant: 'option variant variants alt alternate alternative version',
};

export const TALK: ReadonlyMap<string, Talk> = new Map(
  (Object.keys(WORDS) as Talk[]).flatMap((talk) =>
    WORDS[talk].split(/\s+/).map((word) => [word, talk] as const),
  ),
);

/** Whether a word, as it was typed, is one that only talk has, and no name of a design or part. */
export function isChatter(word: string): boolean {
  return TALK.get(word.toLowerCase().replace(/['’]/g, '')) === 'chatter';
}
