/**
 * "Suggested" and "estimate" mark what is ours and not an author's. Each leads to its ruling by an
 * id, which the docs give to the passage: `<!-- ruling: haywire -->`.
 */
const OURS = /\b(suggested|estimate)\b(?:\[\^([a-z-]+)\])?/gi;

/** Ties those words to a ruling, as a footnote that travels with the text. `Cited` shows it. */
export function cite(ruling: string, text: string): string {
  return text.replace(OURS, (_, word: string, own?: string) => `${word}[^${own ?? ruling}]`);
}

/** For where there can be no link. */
export function uncited(text: string): string {
  return text.replace(OURS, '$1');
}

export interface Citation {
  word: string;
  ruling?: string;
}

/** A text as its plain runs, and the citations between them. */
export function splitAtCitations(text: string): (string | Citation)[] {
  const split = text.split(OURS);
  return split.flatMap<string | Citation>((piece, at) => {
    if (at % 3 === 0) return piece;
    return at % 3 === 1 ? { word: piece, ruling: split[at + 1] } : [];
  });
}

export function citationsIn(text: string): Citation[] {
  return splitAtCitations(text).filter((piece) => typeof piece !== 'string');
}
