import { edited, error, type Cure, type Finding, type Recipe } from '@/core/findings';
import { capitalised } from '@/core/format';
import { toggled, withoutKey } from '@/core/parts';
import { copied } from '@/core/sharing';
import { weaponRow } from '../catalogue';
import { fieldIn, type HullId } from '../derive';
import { setOption } from '../edits';
import { optionRows } from '../ledger';
import type { AccessoryRow, Row } from '../rows';
import type { Accessory, Hull, Vehicle, Weapon } from '../schema';
import { positionName, type Position } from '../terms';

export type VehicleFinding = Finding<Vehicle>;
export type Findings = Generator<VehicleFinding>;

/** What stands in a draft where a piece stands in the design that it was copied from. */
function counterpart(piece: object, design: unknown, draft: unknown): unknown {
  if (design === piece) return draft;
  if (typeof design !== 'object' || design === null) return undefined;
  for (const [key, branch] of Object.entries(design)) {
    const found = counterpart(piece, branch, (draft as Record<string, unknown>)[key]);
    if (found) return found;
  }
  return undefined;
}

/**
 * A cure that changes one piece of a design, such as a hull or a weapon, wherever that lies.
 * An edit keeps the pieces that it leaves alone, so it does nothing once that piece has changed.
 */
export function cureOn<Piece extends object>(
  piece: Piece,
  label: string,
  recipe: Recipe<Piece>,
): Cure<Vehicle> {
  return {
    label,
    apply: (design) =>
      edited(design, (draft) => {
        const own = counterpart(piece, design, draft);
        if (own) recipe(own as Piece);
      }),
  };
}

/** A cure that gives a piece these values. It copies them, so that no piece stands in two places. */
export function setCure<Piece extends object>(
  piece: Piece,
  label: string,
  values: Partial<Piece>,
): Cure<Vehicle> {
  return cureOn(piece, label, (draft) => Object.assign(draft, copied(values)));
}

export function moveCure(
  weapon: Weapon,
  place: Position,
  subject: string = `the ${weaponRow(weapon.part).name}`,
): Cure<Vehicle> {
  return setCure(weapon, `Move ${subject} to the ${positionName(place)}`, { place });
}

export function removeAccessory(
  hull: Hull,
  { key }: Accessory,
  what: string = 'it',
): Cure<Vehicle> {
  return cureOn(
    hull,
    `Remove ${what}`,
    (draft) => (draft.accessories = withoutKey(draft.accessories, key)),
  );
}

export type OptionOwner = Weapon | { options: string[] };

export function optionIdsOf({ options }: OptionOwner): string[] {
  return Array.isArray(options) ? options : Object.keys(options);
}

export function takeOff(owner: OptionOwner, id: string): void {
  if ('ammo' in owner) setOption(owner, id, 0);
  else owner.options = toggled(owner.options, id, false);
}

/** An error that goes when one option is taken off. */
export function optionError(
  rule: string,
  field: string,
  message: string,
  owner: OptionOwner,
  { id, name }: Row,
): VehicleFinding {
  const cure = cureOn(owner, `Remove the ${name.toLowerCase()}`, (draft) => takeOff(draft, id));
  return error(`${rule}:${id}`, field, message, cure);
}

/** The first of the rows before this one that it rules out, or that rules it out. */
export function rivalOf(row: AccessoryRow, before: AccessoryRow[]): AccessoryRow | undefined {
  return before.find(
    ({ id, excludes }) => row.excludes?.includes(id) || excludes?.includes(row.id),
  );
}

/** Options that their owner cannot take, and those that rule one another out. */
export function* checkOptions(
  owner: OptionOwner,
  name: string,
  field: string,
  allowed: () => readonly AccessoryRow[],
  rowOf?: (id: string) => AccessoryRow,
): Findings {
  const options = optionRows(optionIdsOf(owner), rowOf);
  for (const [index, option] of options.entries()) {
    const rival = rivalOf(option, options.slice(0, index));
    if (!option.origin && !allowed().includes(option)) {
      yield optionError('misfit', field, `${option.name} does not go with ${name}.`, owner, option);
    } else if (rival) {
      const message = `${rival.name} and ${option.name.toLowerCase()} cannot both be on ${name}.`;
      yield optionError('exclusive', field, message, owner, option);
    }
  }
}

/** One hull's findings as findings of the whole vehicle. */
export function ofHull(id: HullId, findings: Iterable<VehicleFinding>): VehicleFinding[] {
  if (id === 'main') return [...findings];
  return [...findings].map((finding) => ({
    ...finding,
    field: fieldIn(id, finding.field),
    message: `${capitalised(id)}: ${finding.message}`,
  }));
}
