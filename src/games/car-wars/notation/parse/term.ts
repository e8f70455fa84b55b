import type { Cursor, Extent } from '@/core/notation/cursor';
import type { Lexicon } from '@/core/notation/lexicon';
import { MAGAZINES } from '@/games/car-wars/design/options';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import type { HullId } from '@/games/car-wars/design/derive';
import type {
  Accessory,
  Ammo,
  Gear,
  Hull,
  Mount,
  Plant,
  Plating,
  Tank,
  Vehicle,
  Weapon,
} from '@/games/car-wars/design/schema';
import type { LocationId, MountType, Position, Role } from '@/games/car-wars/design/terms';

/** The small words and marks between things. */
export type Joint =
  | 'with'
  | 'in'
  | 'to'
  | 'and'
  | 'of'
  | 'each'
  | 'both'
  | 'all'
  | 'one'
  | 'no'
  | 'open'
  | 'close'
  | 'comma'
  | 'semicolon'
  | 'dash'
  | 'colon'
  | 'stop';

/** "The" refers back, and "a" brings in something new. A sentence may do either with `none`. */
type Article = 'a' | 'the' | 'none';

/** A figure that any vehicle's block may print. A dialect's `figures` add to them. */
export type FigureName =
  | 'weight'
  | 'cost'
  | 'topSpeed'
  | 'acceleration'
  | 'hc'
  | 'spaces'
  | 'powerFactors'
  | 'load'
  | 'armourPoints';

export interface Amount {
  points: number;
  type?: ArmourRow;
}

/** A name in a link's brackets, with the hull that they say it is in. */
interface Linked {
  hull?: HullId;
}

/** What a word or name means by itself, before its neighbours are considered. */
type Sense =
  // Things that are bought, or referred to.
  | { kind: 'body'; id: string }
  | { kind: 'plant'; part?: Plant['part'] }
  | { kind: 'tank'; part?: Tank['part']; gallons?: number }
  | { kind: 'crew'; role?: Role; another?: boolean }
  | { kind: 'weapon'; part?: Weapon['part']; only?: string; fake?: boolean; linked?: Linked }
  | { kind: 'mount'; type: MountType; part?: Mount['part']; fake?: boolean; linked?: Linked }
  | { kind: 'accessory'; part: Accessory['part'] }
  // What only some vehicles have, such as tyres. Their dialect reads it and buys it.
  | { kind: 'own'; part: object }
  | { kind: 'unknown' }
  // What is fitted to things.
  | { kind: 'option'; id: string }
  | { kind: 'gear'; part: Gear['part'] }
  | { kind: 'load'; ammo?: Ammo['part']; shots?: number; options: string[]; spare?: boolean }
  | {
      kind: 'plating';
      points?: number;
      type?: string;
      metal?: Plating['metal'];
      component: boolean;
    }
  | { kind: 'link'; smart: boolean; adjective: boolean; equipment?: (Extent & { id: string })[] }
  | { kind: 'skill'; skill: 'driving' | 'gunner'; level: number | null }
  | { kind: 'flag'; flag: 'unloaded' | 'unmanned' | 'housed' | 'unused' | 'optional' }
  // Where, how many and how large.
  | { kind: 'place'; place: Position }
  | { kind: 'facing'; facing: Mount['facing'] }
  | { kind: 'count' | 'times' | 'size' | 'tag'; value: number }
  // Statements about the whole vehicle.
  | { kind: 'armour'; layers: ArmourRow[] }
  | { kind: 'points'; locations: readonly LocationId[]; amounts: Amount[] }
  | { kind: 'figure'; figure: string; value: number; labelled: boolean }
  | { kind: 'setting'; label: string; apply(vehicle: Vehicle, hull: Hull): void }
  | { kind: 'crewSize'; value: number }
  | { kind: 'heading'; of?: 'gear' }
  // Words of a dialect's that turn to one of its hulls, or say that a part is on it.
  | { kind: 'hull'; hull: HullId }
  | { kind: 'joint'; joint: Joint }
  | { kind: 'filler'; article?: Article }
  | { kind: 'fault'; message: string };

export type Meaning = Sense & {
  /** What it means instead when a position goes with it: "SC front" is a sonic cannon. */
  ifPlaced?: Sense;
  /** A sentence for the list of assumptions. */
  note?: string;
};

/** Some words of a block, and their meaning. */
export type Term = Meaning &
  Extent & {
    /** How many brackets are open. */
    depth: number;
    /** Whether it opens a line, and if so whether that may only be a wrapped one. */
    opens: 'line' | 'item' | undefined;
    plural: boolean;
    /** The last before it in its phrase. */
    article?: Article;
  };

export type Kind = Term['kind'];
export type TermOf<Of extends Kind> = Term & { kind: Of };

/** What a reader may know of the words round the cursor. */
export interface Context {
  wording: Wording;
  last: Term | undefined;
  opensItem: boolean;
  inBrackets: boolean;
  /** The brackets are a link's. */
  inLink: boolean;
  /** An armour list is under way. */
  inArmour: boolean;
  /** Whether a part's name is next, so that the number just read was a count of it. */
  seesPart(): boolean;
}

/** Reads one kind of term. The caller goes back if it finds nothing. */
export type Read = (cursor: Cursor, context: Context) => Meaning | readonly Meaning[] | undefined;

/** The words that one kind of vehicle adds to those that all share. They win where both fit. */
export interface Wording {
  names: Lexicon<readonly Meaning[]>;
  readers: readonly Read[];
  /** Armour locations beyond the six sides. */
  locations?: Lexicon<readonly LocationId[]>;
  /** What may stand among the types in an armour heading: "sloped". */
  armourWords?: Lexicon<Meaning>;
}

export function is<Of extends Kind>(term: Term | undefined, ...kinds: Of[]): term is TermOf<Of> {
  return term !== undefined && (kinds as Kind[]).includes(term.kind);
}

export function isJoint(term: Term | undefined, ...joints: Joint[]): boolean {
  return is(term, 'joint') && joints.includes(term.joint);
}

export function isThing(term: Term | undefined): boolean {
  return is(
    term,
    'body',
    'plant',
    'tank',
    'crew',
    'weapon',
    'mount',
    'accessory',
    'own',
    'unknown',
  );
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
  if (is(term, 'link')) return term.adjective;
  return is(term, 'size', 'place', 'facing', 'plating', 'flag');
}

export function isFake(term: Term | undefined): boolean {
  return is(term, 'weapon', 'mount') && term.fake === true;
}

export function isMagazine(term: Term | undefined): boolean {
  return is(term, 'option') && MAGAZINES.includes(term.id);
}

/** No term needs to look further, and the bound keeps every pass linear. */
const REACH = 10;

export function ahead(terms: readonly Term[], index: number): Term[] {
  return terms.slice(index + 1, index + 1 + REACH);
}
