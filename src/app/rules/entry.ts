import type { Token } from 'marked';
import type { Part, PartList, RuleTable } from '@/core/compendium';

type Content =
  { part: Part; note?: string } | { list: PartList } | { table: RuleTable } | { prose: Token[] };

/** Whatever has an address: a chapter, or a part, section or ruling within one. */
export interface Entry {
  /** Under `#/rules/`. */
  address: string;
  name: string;
  aliases?: readonly string[];
  otherNames?: readonly string[];
  /** Its rule set, unless it holds for all. */
  rules?: string;
  chapter?: Entry;
  /** The heading that it stands under in its chapter. */
  under?: string;
  /** What a search reads and quotes, a passage at a time. */
  passages: readonly string[];
  /** The rules of the findings that it explains. */
  checks?: readonly string[];
  /** The ids of the rulings that stand in it. */
  rulings?: readonly string[];
  body: Content;
}

export const hrefOf = ({ address }: Pick<Entry, 'address'>): string => `#/rules/${address}`;

/** As GitHub makes an anchor of a heading, so that the docs' own links serve in both places. */
export function slug(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\w\- ]/g, '')
    .replaceAll(' ', '-');
}

/** Gives addresses within a chapter. As on GitHub, a name that comes again is numbered. */
export function addresser(chapter: string): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    const address = `${chapter}/${slug(name)}`;
    const earlier = uses.get(address) ?? 0;
    uses.set(address, earlier + 1);
    return earlier ? `${address}-${earlier}` : address;
  };
}
