import type { Span } from '@/core/notation/reader';

/** A link's code, which e-mail and PDFs may have wrapped; failing that, what there is of one. */
const LINK_CODE = /\d+\.(?:[\w-]|\r?\n[ >]*(?=[\w.-]))+\.\s*(?:[0-9a-f](?:\r?\n)?){7}[0-9a-f]|\S*/y;

/** Each share link in a text, with its code made whole again. */
export function findLinks(text: string, route: string = '#/shared/'): (Span & { code: string })[] {
  const spans = [];
  let end = 0;
  for (let mark = text.indexOf(route); mark >= 0; mark = text.indexOf(route, end)) {
    let start = mark;
    while (start > end && /\S/.test(text.charAt(start - 1))) start--;
    LINK_CODE.lastIndex = mark + route.length;
    const code = LINK_CODE.exec(text)?.[0] ?? '';
    end = mark + route.length + code.length;
    spans.push({ start, end, code: code.replace(/[\s>]/g, '') });
  }
  return spans;
}
