import { isChatter } from './talk';

const PLAIN_NAME = /^\p{L}[\p{L}\d]*([ '-][\p{L}\d]+)*$/u;

/** As a name, one of these would be taken for the label of what follows its colon. */
const LABEL =
  /^(author|designer|notes?|type|class|name|design|vehicle|((designed|built|design) )?by\b.*)$/i;

/** Whether words before a block introduce it ("Here is my latest") rather than name it. */
export function readsAsTalk(words: string): boolean {
  const all = words.split(' ');
  const lowerCase = all.filter((word) => /^\p{Ll}/u.test(word)).length;
  return lowerCase > 4 || (all.some(isChatter) && all.length > 2 && lowerCase > 1);
}

/** In double quotes, with each quote inside doubled, so that any text reads back exactly. */
export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/** A design's name at the head of a stat block: bare when that is safe, otherwise quoted. */
export function writeName(name: string): string {
  const plain = PLAIN_NAME.test(name) && name === name.normalize();
  return plain && !LABEL.test(name) && !readsAsTalk(name) ? name : quoted(name);
}
