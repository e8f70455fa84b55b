import { BlockDraft, type Figure, type Source } from '@/core/notation/block-draft';
import type { Cursor, Extent } from '@/core/notation/cursor';
import type { Unknown } from '@/core/notation/reader';
import { Refusal } from '@/core/refusal';
import type { Body } from '@/games/car-wars/design/body';
import { fieldIn, hullFiguresOf, hullOf, type HullId } from '@/games/car-wars/design/derive';
import { newKey } from '@/games/car-wars/design/edits';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import type {
  Accessory,
  Booster,
  CrewMember,
  Hull,
  Link,
  Mount,
  Vehicle,
  Weapon,
} from '@/games/car-wars/design/schema';
import type { Clause, Phrase } from '../parse/phrases';
import type { TermOf, Wording } from '../parse/term';

/** All that the reader knows of one kind of vehicle. */
export interface Dialect<Design extends Vehicle = Vehicle> extends Wording {
  rules: VehicleRules<Design>;
  suggest: (words: string) => string[];
  /** Moves past a body's name, if a block opens with it here. It is not only mentioned. */
  opens(cursor: Cursor): boolean;
  /** Whether a block that opens at the cursor is this kind's. Others are found only to part them. */
  claims?(cursor: Cursor): boolean;
  /** A bare design on a body. It throws a `Refusal` if there is no such body. */
  start(body: string | undefined): Design;
  /** Adds a hull that its words have named, on a body if they gave one, or says why it cannot. */
  attach?(design: Design, body: string | undefined, id: HullId): string | undefined;
  /** Takes over a link that joins the main hull's weapons to another's, if the design has a place for it. */
  bridge?(design: Design): boolean;
  /** The figures that only this kind prints, by the names that its words give them. */
  figures?: Record<string, Figure<Design>>;
  /** Buys what a hull's other parts turn on, before any of them. */
  prepare?(draft: Draft<Design>, clauses: Clause[]): void;
  /** Buys what only this kind has. The hull's armour is on by then. */
  buy?(draft: Draft<Design>, phrase: Phrase, clause: Clause): void;
  /** Settles what the text left open about those, once all of a hull's parts are bought. */
  finish?(draft: Draft<Design>, clauses: Clause[]): void;
}

/** More than the schema's lists hold between them. It stops a runaway text early. */
const MOST_PARTS = 500;

export interface Load {
  term: TermOf<'load'>;
  /** How many weapons the phrase was about, unless it said "each". */
  among: number;
}

/** What has been left open about a hull's parts until all of them are known. */
function unsettled() {
  return {
    /** The "#2" that the text gave a weapon or mount. */
    tags: new Map<Weapon | Mount, number | undefined>(),
    loads: new Map<Weapon, Load[]>(),
    unsized: new Map<Mount, Phrase>(),
    unsizedMagazines: new Set<Weapon>(),
    unplaced: new Set<Weapon>(),
    unmanned: new Set<Mount>(),
    fakeMounts: new Set<Mount>(),
    /** Boosters that are given by the speed that each set adds. */
    boosters: [] as { where: Extent; mph: number; sets: Pick<Booster, 'count' | 'short'>[] }[],
    described: new Set<CrewMember>(),
    /** The phrase that bought each weapon. */
    phrases: new Map<Weapon, Phrase>(),
  };
}

/** A vehicle being put together from a text, one hull at a time. */
export class Draft<Design extends Vehicle = Vehicle> extends BlockDraft<Design> {
  /** Those that the design has, and the one in hand. */
  readonly hullIds: HullId[] = ['main'];
  hullId: HullId = 'main';
  body: Body;
  open: ReturnType<typeof unsettled> = unsettled();
  /** The words that bought each ledger line: by its field, its name, or both. */
  readonly origins: Map<string, Extent> = new Map();
  /** The main hull's links, each with the weapons that its brackets name, which may be another hull's. */
  readonly farLinks: Map<Link, Phrase[]> = new Map();
  private readonly doubted = new Set<number>();
  private keys = 0;

  constructor(
    source: Source,
    readonly dialect: Dialect<Design>,
    readonly design: Design,
  ) {
    super(source);
    this.body = dialect.rules.derive(design).body;
  }

  get hull(): Hull {
    return hullOf(this.design, this.hullId);
  }

  turnTo(id: HullId): void {
    this.hullId = id;
    this.body = hullFiguresOf(this.dialect.rules.derive(this.design), id).body;
    this.open = unsettled();
    // A hull may come with parts of its own.
    this.keys = Math.max(this.keys, newKey(this.hull) - 1);
  }

  key(): number {
    if (this.keys >= MOST_PARTS) throw new Refusal('This has more parts than a design can hold.');
    return ++this.keys;
  }

  /** Notes the words that bought a field's lines, or the lines of one name. The first words stand. */
  credit(where: Extent, field: string, name: string = ''): void {
    const key = fieldIn(this.hullId, field) + name;
    if (!this.origins.has(key)) this.origins.set(key, where);
  }

  addAccessory(where: Extent, fields: Partial<Accessory> & Pick<Accessory, 'part'>): Accessory {
    const accessory = { key: this.key(), count: 1, withPlant: false, ...fields };
    this.hull.accessories.push(accessory);
    this.credit(where, `accessory.${accessory.key}`);
    return accessory;
  }

  /** Whether words mean the second of two things. Unless the totals settle it, they are highlighted. */
  means(where: Extent, likelier: string, other: string): boolean {
    return this.either(where, [{ means: likelier }, { means: other }]).means === other;
  }

  /** Whether the totals show words to mean something other than what they usually do. */
  totalsShow(where: Extent, other: string): boolean {
    return this.usually(where, [{ means: 'usual' }, { means: other }]).means === other;
  }

  /** The first of some phrases to give a value. Any that gives another is highlighted. */
  theOne<Value>(
    phrases: Phrase[],
    what: string,
    valueOf: (phrase: Phrase) => Value | false | undefined,
  ): { phrase: Phrase; value: Value } | undefined {
    const [first, ...others] = phrases.flatMap((phrase) => {
      const value = valueOf(phrase);
      return value === undefined || value === false ? [] : [{ phrase, value }];
    });
    for (const { phrase } of others.filter(({ value }) => value !== first?.value))
      this.reject(phrase, `A ${this.body.noun} has one ${what}, so this was left out.`);
    return first;
  }

  /** Words are highlighted once, however many parts they are about. */
  override doubt(where: Extent, details?: Partial<Unknown<Design>>): void {
    if (!this.doubted.has(where.from)) super.doubt(where, details);
    this.doubted.add(where.from);
  }
}

/** A phrase that is fitted to some other part, with the clause that it stands in. */
export interface Fitting extends Phrase {
  clause: Clause;
}

/** The things bought in the item before, for a fitting that stands alone. */
export function thingsBefore({ clause }: Fitting): Phrase[] {
  return clause.previous?.things.filter(({ refers }) => !refers) ?? [];
}

/** Whether it opens with "each", "both" or "all". */
export function isQuantified({ after }: Fitting): boolean {
  return after.some((joint) => joint === 'each' || joint === 'both' || joint === 'all');
}

export function addOption(
  draft: Draft,
  fitting: Fitting,
  hosts: { options: string[] }[],
  id: string,
): void {
  if (hosts.length === 0) draft.reject(fitting, 'There is nothing here for this to be fitted to.');
  if ((fitting.count ?? 1) > hosts.length)
    draft.reject(fitting, 'Only one of these can be fitted to a part.');
  for (const { options } of hosts) if (!options.includes(id)) options.push(id);
  draft.credit(fitting, '', draft.body.accessoryRow(id).name);
}
