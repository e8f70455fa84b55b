import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import type { Game, Machine } from '@/core/game';
import { Refusal } from '@/core/refusal';
import { admit, checkVersion, FORMAT, parseJson, type GameLoader } from './format';
import phrases from './link-dictionary.json';

/**
 * Field names and catalogue ids that deflate can point back to. Links hold offsets from its end, so
 * it never changes. What was packed without it never refers to it.
 */
const dictionaryWith = (more: string) => strToU8(phrases.join('') + more);

export const MOST_UNPACKED_BYTES = 1_000_000;
/** Deflate expands at most about 1,000 times, so one slice cannot overshoot the limit by much. */
const SLICE_BYTES = 256;

const TOO_LARGE = 'It unpacks to more than 1 MB, which is more than a link may hold.';
const BROKEN =
  'The link was cut short or altered on its way here. Ask for it again, and copy all of it.';

/** Version, data and checksum, then whatever punctuation a chat message stuck on the end. */
const CODE = /^(\d{1,4})\.([\w-]+)\.([0-9a-f]{8})(?:%[0-9a-f]{2}|[^\p{L}\p{N}%])*$/iu;

/** FNV-1a, 32 bits. Any change of one character changes it. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** `more` lengthens the dictionary, and must be given again to read the code. */
export function pack(json: string, format: number = FORMAT, more: string = ''): string {
  const bytes = deflateSync(strToU8(json), { level: 9, dictionary: dictionaryWith(more) });
  const data = btoa(strFromU8(bytes, true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${format}.${data}.${checksum(`${format}.${data}`)}`;
}

/** Deflated text. Past `most` bytes it stops, and throws a `Refusal` that says `tooLarge`. */
export function inflated(
  bytes: Uint8Array,
  most: number,
  tooLarge: string,
  more: string = '',
): string {
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const inflate = new Inflate({ dictionary: dictionaryWith(more) }, (chunk, final) => {
    size += chunk.length;
    if (size > most) throw new Refusal(tooLarge);
    text += decoder.decode(chunk, { stream: !final });
  });
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES;
    inflate.push(bytes.subarray(start, end), end >= bytes.length);
  }
  return text;
}

function unpack(data: string, more: string): string {
  try {
    const bytes = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
    return inflated(bytes, MOST_UNPACKED_BYTES, TOO_LARGE, more);
  } catch (failure) {
    throw failure instanceof Refusal ? failure : new Refusal(BROKEN);
  }
}

/** A value without what its schema would fill in again. */
export function withoutDefaults(schema: z.core.$ZodType, value: unknown): unknown {
  if (value === undefined || value === null) return value;
  if (schema instanceof z.ZodMiniPrefault) {
    if (JSON.stringify(value) === JSON.stringify(schema.parse(undefined))) return undefined;
    return withoutDefaults(schema.def.innerType, value);
  }
  if (schema instanceof z.ZodMiniOptional || schema instanceof z.ZodMiniNullable) {
    return withoutDefaults(schema.def.innerType, value);
  }
  if (schema instanceof z.ZodMiniArray) {
    return (value as unknown[]).map((item) => withoutDefaults(schema.def.element, item) ?? item);
  }
  if (schema instanceof z.ZodMiniUnion) {
    const option = schema.def.options.find((candidate) => z.safeParse(candidate, value).success);
    return option ? withoutDefaults(option, value) : value;
  }
  if (schema instanceof z.ZodMiniObject) {
    const fields = Object.entries<z.core.$ZodType>(schema.shape);
    const record = value as Record<string, unknown>;
    return Object.fromEntries(
      fields.map(([key, field]) => [key, withoutDefaults(field, record[key])]),
    );
  }
  return value;
}

/** The part of a share link after `#/shared/`. */
export function linkCode({ game, design }: Machine): string {
  return pack(JSON.stringify({ game: game.id, design: withoutDefaults(game.schema, design) }));
}

/** A route as a whole address. */
export function linkTo(route: string): string {
  return new URL(`#${route}`, location.href).href;
}

export const shareLink = (machine: Machine): string => linkTo(`/shared/${linkCode(machine)}`);

/** What a code holds, with its `format`. It has yet to be admitted. Throws a `Refusal`. */
export function contentsOf(code: string, more: string = ''): Record<string, unknown> {
  if (code.length > 2 * MOST_UNPACKED_BYTES) throw new Refusal(TOO_LARGE);
  const [, version, data, check] = CODE.exec(code) ?? [];
  if (!data || check !== checksum(`${version}.${data}`)) throw new Refusal(BROKEN);
  const format = Number(version);
  checkVersion({ format });
  return { ...(parseJson(unpack(data, more)) as object), format };
}

export async function readLinkCode<Rules extends Game>(
  code: string,
  loadGame: GameLoader<Rules>,
): Promise<Machine<Rules>> {
  return admit(contentsOf(code), loadGame);
}
