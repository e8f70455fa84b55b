import { BlockDraft, type Figure, type Source } from '@/core/notation/block-draft';
import type { Cursor, Extent } from '@/core/notation/cursor';
import type { Unknown } from '@/core/notation/reader';
import { sumBy } from '@/core/numbers';
import { Refusal } from '@/core/refusal';
import type { Body } from '@/games/car-wars/design/body';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import {
  fieldIn,
  hullFiguresOf,
  hullOf,
  type HullFigures,
  type HullId,
  type VehicleFigures,
} from '@/games/car-wars/design/derive';
import { newKey } from '@/games/car-wars/design/edits';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import {
  limits,
  type Accessory,
  type Booster,
  type CrewMember,
  type Hull,
  type Link,
  type Mount,
  type Vehicle,
  type Weapon,
} from '@/games/car-wars/design/schema';
import type { Item } from '../parse/items';
import { clausesOf, type Clause, type Phrase } from '../parse/phrases';
import type { Wording } from '../parse/term';
import { inSentence } from '../write-parts';

/** A figure that a block may print, to be compared with ours. */
export interface Audited extends Omit<Figure<Vehicle>, 'ours'> {
  /** What a block may mean by it. The nearest to the printed figure is the one compared. */
  meanings(hull: HullFigures, whole: VehicleFigures): number[];
}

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
  attach?(design: Design, body: string | undefined): string | undefined;
  /** Takes over a link that joins the main hull's weapons to another's, if the design has a place for it. */
  bridge?(design: Design): boolean;
  /** The figures that only this kind prints, by the names that its words give them. */
  figures?: Record<string, Audited>;
  /** Buys what a hull's other parts turn on, before any of them. */
  prepare?(draft: Draft<Design>): void;
  /** Buys what only this kind has. The hull's armour is on by then. */
  buy?(draft: Draft<Design>, phrase: Phrase): void;
  /** Settles what the text left open about those, once all of a hull's parts are bought. */
  finish?(draft: Draft<Design>): void;
}

/** More than the schema's lists hold between them. It stops a runaway text early. */
const MOST_PARTS = 500;

export type StatedLoad = Pick<Phrase<'load'>, 'noun' | 'ammo' | 'shots' | 'options' | 'spare'> & {
  /** How many weapons the phrase was about, unless it said "each". */
  among: number;
};

export type NewAccessory = Partial<Accessory> & Pick<Accessory, 'part'>;

export interface UnknownPart {
  phrase: Phrase;
  hull: HullId;
  /** Whether the text gave it figures. */
  priced: boolean;
}

/** What has been left open about a hull's parts until all of them are known. */
function unsettled() {
  return {
    /** The phrase that bought each weapon, and the last to name each mount. */
    phrases: new Map<Weapon | Mount, Phrase>(),
    loads: new Map<Weapon, StatedLoad[]>(),
    unsized: new Map<Mount, Phrase>(),
    unsizedMagazines: new Set<Weapon>(),
    unplaced: new Set<Weapon>(),
    unmanned: new Set<Mount>(),
    /** Boosters that are given by the speed that each set adds. */
    boosters: [] as { where: Extent; mph: number; sets: Pick<Booster, 'count' | 'short'>[] }[],
    described: new Set<CrewMember>(),
  };
}

/** A vehicle being put together from a text, one hull at a time. */
export class Draft<Design extends Vehicle = Vehicle> extends BlockDraft<Design> {
  /** Those that the design has, and the one in hand. */
  readonly hullIds: HullId[] = ['main'];
  hullId: HullId = 'main';
  body!: Body;
  clauses: Clause[] = [];
  open: ReturnType<typeof unsettled> = unsettled();
  /** The words that bought each ledger line: by its field, its name, or both. */
  readonly origins: Map<string, Extent> = new Map();
  /** The main hull's links, each with the weapons that its brackets name, which may be another hull's. */
  readonly farLinks: Map<Link, Phrase[]> = new Map();
  readonly unknownParts: UnknownPart[] = [];
  private readonly doubted = new Set<number>();
  private keys = 0;

  constructor(
    source: Source,
    readonly dialect: Dialect<Design>,
    readonly design: Design,
  ) {
    super(source);
  }

  get hull(): Hull {
    return hullOf(this.design, this.hullId);
  }

  /** Whether it has a second hull. */
  get isPair(): boolean {
    return this.hullIds.length > 1;
  }

  /** Those of the hull in hand, as it stands. */
  get hullFigures(): HullFigures {
    return hullFiguresOf(this.dialect.rules.derive(this.design), this.hullId);
  }

  turnTo(id: HullId, items: Item[]): void {
    [this.hullId, this.clauses, this.open] = [id, clausesOf(items), unsettled()];
    this.body = this.hullFigures.body;
    // A hull may come with parts of its own.
    this.keys = Math.max(this.keys, newKey(this.hull) - 1);
  }

  /** One list of every clause of the hull in hand. */
  all<List extends 'things' | 'bought' | 'fittings' | 'rest'>(list: List): Clause[List] {
    return this.clauses.flatMap((clause) => clause[list]) as Clause[List];
  }

  /** The key of a new part. Some words are credited with its field. */
  key(field?: 'crew' | 'weapon' | 'link', where?: Extent): number {
    if (this.keys >= MOST_PARTS) throw new Refusal('This has more parts than a design can hold.');
    if (where) this.credit(where, `${field}.${this.keys + 1}`);
    return ++this.keys;
  }

  /** Notes the words that bought a field's lines, or the lines of one name. The first words stand. */
  credit(where: Extent, field: string, name: string = ''): void {
    const key = fieldIn(this.hullId, field) + name;
    if (!this.origins.has(key)) this.origins.set(key, where);
  }

  addAccessory(where: Extent, fields: NewAccessory): Accessory {
    const accessory = { key: fields.key ?? this.key(), count: 1, withPlant: false, ...fields };
    this.credit(where, `accessory.${accessory.key}`);
    this.hull.accessories.push(accessory);
    return accessory;
  }

  /** Whether a number is within its limits. If not, its words are highlighted. */
  inLimits(where: Extent, limit: Exclude<keyof typeof limits, 'damage'>, value = 1): boolean {
    return this.allows(where, `The ${limit}`, value, limits[limit]);
  }

  /** Whether words mean the second of two things. Unless the totals settle it, they are highlighted. */
  means(where: Extent, likelier: string, other: string): boolean {
    return this.either(where, [{ means: likelier }, { means: other }]).means === other;
  }

  /** Whether the totals show words to mean something other than what they usually do. */
  totalsShow(where: Extent, other: string): boolean {
    return this.usually(where, [{ means: 'usual' }, { means: other }]).means === other;
  }

  /** The first of some phrases to give a field a value. Any that gives another is highlighted. */
  theOne<Some extends Phrase>(
    phrases: Some[],
    field: string,
    valueOf: (phrase: Some) => unknown,
  ): Some | undefined {
    const [first, ...others] = phrases.filter((phrase) => valueOf(phrase) !== undefined);
    if (!first) return undefined;
    for (const phrase of others.filter((other) => valueOf(other) !== valueOf(first)))
      this.reject(phrase, `A ${this.body.noun} has one ${field}, so this was left out.`);
    this.credit(first, field === 'body' ? this.body.field : field);
    return first;
  }

  /** Words are highlighted once, however many parts they are about. */
  override doubt(where: Extent, details?: Partial<Unknown<Design>>): void {
    if (!this.doubted.has(where.from)) super.doubt(where, details);
    this.doubted.add(where.from);
  }
}

export const nameOf = ({ part }: Weapon): string => inSentence(weaponRow(part).name);
export const howMany = (parts: { count: number }[]): number => sumBy(parts, ({ count }) => count);

type HasOptions = { options: string[] };

export function addOption(draft: Draft, fitting: Phrase<'option'>, hosts: HasOptions[]): void {
  const { id, count = 1 } = fitting;
  if (hosts.length === 0) draft.reject(fitting, 'There is nothing here for this to be fitted to.');
  if (count > hosts.length) draft.reject(fitting, 'Only one of these can be fitted to a part.');
  for (const { options } of hosts) if (!options.includes(id)) options.push(id);
  draft.credit(fitting, '', draft.body.accessoryRow(id).name);
}
