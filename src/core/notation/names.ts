const PLAIN_NAME = /^\p{L}[\p{L}\d]*([ '-][\p{L}\d]+)*$/u;

/** In double quotes, with each quote inside doubled, so that any text reads back exactly. */
export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/** A design's name at the head of a stat block: bare when that is safe, otherwise quoted. */
export function writeName(name: string): string {
  return PLAIN_NAME.test(name) ? name : quoted(name);
}
