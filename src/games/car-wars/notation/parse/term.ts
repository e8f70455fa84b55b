import type { Cursor, Extent } from '@/core/notation/cursor';
import type { Lexicon } from '@/core/notation/lexicon';
import type { HullId } from '@/games/car-wars/design/derive';
import { MAGAZINES } from '@/games/car-wars/design/options';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import type * as Parts from '@/games/car-wars/design/schema';
import type { Half, LocationId, MountType, Position, Role } from '@/games/car-wars/design/terms';

const SMALL_WORDS = ['with', 'in', 'to', 'and', 'of', 'each', 'both', 'all', 'one', 'no'] as const;
export const SEPARATORS = ['comma', 'semicolon', 'dash', 'stop'] as const;
const MARKS = [...SEPARATORS, 'open', 'close', 'colon'] as const;

/** What stands between things. */
export type Connective = (typeof SMALL_WORDS | typeof MARKS)[number];

/** "The" refers back, and "a" brings in something new. A sentence may do either with `none`. */
type Article = 'a' | 'the' | 'none';

export interface Amount {
  points: number;
  type?: ArmourRow;
}

/** A weapon or mount. One that a link's brackets name has the hull that they say it is in. */
interface Arm {
  fake?: boolean;
  linked?: { hull?: HullId };
}

/** Words that set a field of the design, and buy nothing. */
interface Setting {
  label: string;
  apply(vehicle: Parts.Vehicle, hull: Parts.Hull): void;
  /** For one that some hulls have no field for. */
  suits?(hull: Parts.Hull): boolean;
}

/** What a word or name means by itself, before its neighbours are considered. */
type PlainMeaning =
  // Things that are bought, or referred to.
  | { kind: 'body'; id: string }
  | { kind: 'plant'; part?: Parts.Plant['part'] }
  | { kind: 'tank'; part?: Parts.Tank['part']; gallons?: number }
  | { kind: 'crew'; role?: Role; another?: boolean }
  | ({ kind: 'weapon'; part?: Parts.Weapon['part']; only?: string } & Arm)
  | ({ kind: 'mount'; type: MountType; part?: Parts.Mount['part'] } & Arm)
  | { kind: 'accessory'; part: Parts.Accessory['part'] }
  // What only some vehicles have, such as tyres. Their dialect reads it and buys it.
  | { kind: 'own'; part: object }
  | { kind: 'unknown' }
  // What is fitted to things.
  | { kind: 'option'; id: string }
  | { kind: 'gear'; part: Parts.Gear['part'] }
  | { kind: 'load'; ammo?: Parts.Ammo['part']; shots?: number; options: string[]; spare?: boolean }
  | ({ kind: 'plating'; component: boolean } & Partial<Parts.Plating>)
  | { kind: 'link'; smart?: boolean; adjective?: boolean; equipment?: (Extent & { id: string })[] }
  | { kind: 'skill'; skill: 'driving' | 'gunner'; level: number | null }
  | { kind: 'flag'; flag: 'unloaded' | 'unmanned' | 'housed' | 'unused' | 'optional' }
  // Where, how many and how large.
  | { kind: 'place'; place: Position }
  | { kind: 'facing'; facing: Half }
  | { kind: 'count' | 'times' | 'size' | 'tag'; value: number }
  // Statements about the whole vehicle.
  | { kind: 'armour'; layers: ArmourRow[] }
  | { kind: 'points'; locations: readonly LocationId[]; amounts: Amount[] }
  | { kind: 'figure'; figure: string; value: number; labelled: boolean }
  | ({ kind: 'setting' } & Setting)
  | { kind: 'crewSize'; value: number }
  | { kind: 'heading'; of?: 'gear' }
  // Words of a dialect's that turn to one of its hulls, or say that a part is on it.
  | { kind: 'hull'; hull: HullId }
  | { kind: Connective }
  | { kind: 'filler'; article?: Article }
  | { kind: 'fault'; message: string };

export type Meaning = PlainMeaning & {
  /** What it means instead when a position goes with it: "SC front" is a sonic cannon. */
  ifPlaced?: PlainMeaning;
  /** A sentence for the list of assumptions. */
  note?: string;
};

export type MeaningKind = Meaning['kind'];

/** Some words of a block, and their meaning. */
export type Term<Of extends MeaningKind = MeaningKind> = Meaning &
  Extent & {
    kind: Of;
    /** How many brackets are open. */
    depth: number;
    /** Whether it opens a line, and if so whether that may only be a wrapped one. */
    opens?: 'line' | 'item';
    plural: boolean;
    /** The last before it in its phrase. */
    article?: Article;
  };

/** What a reader may know of the words round the cursor. */
export interface Context {
  wording: Wording;
  last?: Term;
  opensItem: boolean;
  inBrackets?: boolean;
  /** The brackets are a link's. */
  inLink?: boolean;
  /** An armour list is under way. */
  inArmour: boolean;
}

/** Reads one kind of term. The caller goes back if it finds nothing. */
export type Read = (cursor: Cursor, context: Context) => Meaning | Meaning[] | undefined;

/** The words that one kind of vehicle adds to those that all share. They win where both fit. */
export interface Wording {
  names: Lexicon<Meaning[]>;
  readers: readonly Read[];
  /** Armour locations beyond the six sides. */
  locations?: Lexicon<readonly LocationId[]>;
  /** What may stand among the types in an armour heading: "sloped". */
  armourWords?: Lexicon<Meaning>;
}

export const remark = (note: string): Meaning => ({ kind: 'filler', note });
export const fault = (message: string): Meaning => ({ kind: 'fault', message });

export function is<Some extends Meaning, Of extends MeaningKind>(
  term: Some | undefined,
  ...kinds: Of[]
): term is Some & { kind: Of } {
  return term !== undefined && (kinds as MeaningKind[]).includes(term.kind);
}

export function ofKind<Some extends Term, Of extends MeaningKind>(
  terms: readonly Some[],
  ...kinds: Of[]
): (Some & { kind: Of })[] {
  return terms.filter((term) => is(term, ...kinds));
}

/** The printed figures of one name: the weights, or the costs. */
export function figuresNamed(terms: readonly Term[], name: string): Term<'figure'>[] {
  return ofKind(terms, 'figure').filter(({ figure }) => figure === name);
}

export function mentions(terms: readonly Term[], ...kinds: MeaningKind[]): boolean {
  return terms.some(({ kind }) => kinds.includes(kind));
}

export function isJoint(term: Meaning | undefined): term is Meaning & { kind: Connective } {
  return is(term, ...SMALL_WORDS, ...MARKS);
}

/** Whether it is a thing that may have a position. */
export function isPlaceable(term: Term | undefined): boolean {
  return is(term, 'weapon', 'mount', 'accessory', 'own', 'unknown');
}

export function isThing(term: Term | undefined): boolean {
  return isPlaceable(term) || is(term, 'body', 'plant', 'tank', 'crew');
}

export function isFitting(term: Term | undefined): boolean {
  return is(term, 'option', 'gear', 'load', 'plating', 'link', 'skill', 'flag');
}

const ADJECTIVE_OPTIONS =
  /^(pulse|infrared|blue-green|universal|laser-guided|harm|blueprinting|concealment|bumper-trigger|.*turbocharger|supercharger)$/;

/** Whether it can stand between a count and its thing: "2 linked pulse lasers". */
export function isAdjective(term: Term | undefined): boolean {
  if (is(term, 'option')) return ADJECTIVE_OPTIONS.test(term.id);
  if (is(term, 'load')) return term.shots === undefined;
  if (is(term, 'link')) return !!term.adjective;
  return is(term, 'size', 'place', 'facing', 'plating', 'flag');
}

export const isModifier = (term: Term | undefined): boolean =>
  isAdjective(term) || is(term, 'count');

export function isMagazine(term: Term | undefined): boolean {
  return is(term, 'option') && MAGAZINES.includes(term.id);
}
