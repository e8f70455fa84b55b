import type { Named } from '@/core/game';
import { findPostscripts, withPostscripts, type Postscript } from '@/core/notation/postscripts';
import { isConfirmed, type Reading, type Unknown } from '@/core/notation/reader';
import type { Span } from '@/core/notation/tokens';
import { groupBy } from '@/core/parts';
import { reasonOf, Refusal } from '@/core/refusal';
import { readLinkCode } from '@/garage/link';
import type { Workshop } from '@/ui/workshop';
import { loadAllGames, loadGame } from '../games';
import { blockStarts, strayDesign, type Claim, type GameReader } from './claims';

/** Far more than a forum thread holds, and few enough to review. */
const MOST_DESIGNS = 2000;

/** Highlighted words, and where they start in the whole text. */
export interface Doubt {
  unknown: Unknown<Named>;
  words: string;
  start: number;
}

export interface ReadBlock {
  start: number;
  /** As it was pasted. The reading's spans are offsets into it. */
  text: string;
  game: Workshop;
  reading: Reading<Named>;
  doubts: Doubt[];
  /** The route that opens it, if it came from a share link. */
  route?: string;
}

type Block = ReadBlock | { start: number; text: string; reason: string };

export interface FoundDesigns {
  text: string;
  blocks: Block[];
  /** Text before the first stat block. What follows a block is kept as its notes. */
  leftOut: string[];
}

type Contents = Pick<ReadBlock, 'game' | 'reading' | 'route'>;

async function blockAt(
  pasted: string,
  { start, end }: Span,
  read: () => Contents | Promise<Contents>,
): Promise<Block> {
  const text = pasted.slice(start, end);
  try {
    const contents = await read();
    const doubts = contents.reading.unknown.map((unknown) => ({
      unknown,
      words: text.slice(unknown.start, unknown.end),
      start: start + unknown.start,
    }));
    return { start, text, ...contents, doubts };
  } catch (failure) {
    return { start, text, reason: reasonOf(failure) };
  }
}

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

async function readLink(code: string): Promise<Contents> {
  const { game, design } = await readLinkCode(code, loadGame);
  const reading = { design, bought: [], unknown: [], prose: [], assumptions: [], audit: () => [] };
  return { game, reading, route: `/shared/${code}` };
}

/** The text with some spans turned to spaces, so that every offset still holds. */
function blanked(text: string, spans: readonly Span[]): string {
  const kept = spans.map(
    ({ start, end }, index) =>
      text.slice(spans[index - 1]?.end ?? 0, start) + ' '.repeat(end - start),
  );
  return kept.join('') + text.slice(spans.at(-1)?.end ?? 0);
}

// A reader's lexicons take longer to build than a block takes to read, so they are built once.
let loaded: GameReader[] | undefined;

async function loadReaders(): Promise<GameReader[]> {
  const games = await loadAllGames();
  return (loaded ??= await Promise.all(
    games.map(async (game) => ({ game, reader: await game.loadReader() })),
  ));
}

/** Each block's postscripts: those under it, and one that heads its paragraph. */
function postscriptsByBlock(
  text: string,
  claims: readonly Claim[],
  postscripts: readonly Postscript[],
) {
  return groupBy(postscripts, ({ start, end }) => {
    const above = claims.findLastIndex((claim) => claim.start <= start);
    const opensParagraph = /\n[ \t]*$/.test(text.slice(Math.max(0, start - 20), start));
    const next = claims[above + 1];
    const adjoins = next && /^[ \t]*\r?\n$/.test(text.slice(end, Math.min(next.start, end + 200)));
    return claims[above < 0 || (opensParagraph && adjoins) ? above + 1 : above];
  });
}

const UNRECOGNISED =
  'This looks like another design, but its frame or chassis was not recognised. Check the spelling.';

/** Every share link and stat block in a text, in order. */
export async function findDesigns(pasted: string): Promise<FoundDesigns> {
  const postscripts = findPostscripts(pasted);
  const bare = blanked(pasted, postscripts);
  const links = findLinks(bare);
  const text = blanked(bare, links);
  const readers = await loadReaders();
  const claims = blockStarts(text, readers);
  if (links.length + claims.length > MOST_DESIGNS) {
    throw new Refusal('It holds more than 2,000 designs. Import it in parts.');
  }
  const postscriptsOf = postscriptsByBlock(text, claims, postscripts);

  async function readClaim(claim: Claim, end: number): Promise<Block[]> {
    const { start, game, reader } = claim;
    const added = postscriptsOf.get(claim) ?? [];
    const readTo = (to: number) =>
      blockAt(pasted, { start, end: to }, () => {
        const own = text.slice(start, to);
        return { game, reading: withPostscripts(reader.read(own), own, added) };
      });
    const block = await readTo(end);
    const stray = 'reading' in block && strayDesign(text.slice(start, end), block.reading, readers);
    if (!stray) return [block];
    const rest = { start: start + stray, text: block.text.slice(stray), reason: UNRECOGNISED };
    return [await readTo(rest.start), rest];
  }

  const blocks = await Promise.all([
    ...links.map((link) => blockAt(pasted, link, () => readLink(link.code))),
    ...claims.map((claim, index) => readClaim(claim, claims[index + 1]?.start ?? text.length)),
  ]);
  const before = text.slice(0, claims[0]?.start).trim();
  return {
    text: pasted,
    blocks: blocks.flat().sort((a, b) => a.start - b.start),
    leftOut: /[\p{L}\p{N}]/u.test(before) ? [before] : [],
  };
}

/** "Name: this, that. 7 points": more likely a design with a slip in it than talk. */
const LIKE_A_BLOCK = /:[^\n:,]{1,80},[^\n]{0,200}\d/;

/** The one design that was found, if it needs no review: a link, or a block that its totals confirm. */
export function confirmedBlock({
  blocks: [only, second],
  leftOut,
}: FoundDesigns): ReadBlock | undefined {
  if (!only || second || !('reading' in only)) return undefined;
  const sure = only.route !== undefined || isConfirmed(only.reading);
  return sure && !leftOut.some((passage) => LIKE_A_BLOCK.test(passage)) ? only : undefined;
}
