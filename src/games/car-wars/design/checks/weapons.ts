import { cure, error, warning, type Cure } from '@/core/findings';
import { withKey, withoutKey } from '@/core/parts';
import { optionRow, mountRow, weaponRow } from '../catalogue';
import { linkedCount, placeOutside } from '../edits';
import { ARCS } from '../firepower';
import { optionRows } from '../ledger/line';
import { setOption } from '../loading';
import { mountLabel } from '../labels';
import { isExternal, MAGAZINES, mountTakes, weaponOptions } from '../options';
import { mountOf, quantity } from '../room';
import type { Link, Mount, Hull, Weapon } from '../schema';
import { facingAt, isCorner, positionName } from '../terms';
import { checkAmmo } from './ammo';
import { checkOptions, optionError, type HullFinding } from './finding';

const LARGEST_ROCKET_MAGAZINE = 3;

function* checkFittings(weapon: Weapon): Generator<HullFinding> {
  const row = weaponRow(weapon.part);
  const field = `weapon.${weapon.key}`;
  const has = (id: string) => quantity(weapon, id) > 0;
  const set = (draft: Hull, id: string, number: number) =>
    setOption(withKey(draft.weapons, weapon.key), id, number);
  const refuse = (rule: string, id: string, message: string) =>
    optionError<Hull>(rule, field, message, optionRow(id), (draft) => set(draft, id, 0));

  yield* checkOptions<Hull>({
    name: `the ${row.name}`,
    field,
    options: optionRows(Object.keys(weapon.options)),
    allowed: weaponOptions(row),
    remove: (draft, id) => set(draft, id, 0),
  });
  if (has('fire-retardant-insulator') && weapon.componentArmour.points > 0) {
    yield refuse(
      'exclusive',
      'fire-retardant-insulator',
      `The ${row.name} may have an insulator or component armour, not both.`,
    );
  }
  if (has('magazine-switch') && !MAGAZINES.some(has)) {
    yield refuse(
      'switch',
      'magazine-switch',
      `The ${row.name} has a magazine switch and no magazine.`,
    );
  }
  const { place } = weapon;
  const bumps =
    typeof place === 'string' && !isCorner(place) && ARCS.some((arc) => arc === facingAt(place));
  if (has('bumper-trigger') && !bumps) {
    yield refuse(
      'bumper',
      'bumper-trigger',
      'A bumper trigger is for a body weapon on the front, back, left or right.',
    );
  }
  if (quantity(weapon, 'rocket-magazine') > LARGEST_ROCKET_MAGAZINE) {
    yield error(
      'rocket-magazine',
      field,
      `A rocket magazine is ${LARGEST_ROCKET_MAGAZINE} spaces at most.`,
      cure(`Make it ${LARGEST_ROCKET_MAGAZINE} spaces`, (draft) =>
        set(draft, 'rocket-magazine', LARGEST_ROCKET_MAGAZINE),
      ),
    );
  }
}

export function moveOutside(mount: Mount, weapon: Weapon): Cure<Hull> {
  const side = placeOutside(mount, weapon);
  return cure(
    `Move the ${weaponRow(weapon.part).name} to the body’s ${positionName(side)}`,
    (draft) => {
      withKey(draft.weapons, weapon.key).place = side;
    },
  );
}

function* checkInMount(weapon: Weapon, mount: Mount): Generator<HullFinding> {
  const [row, holder] = [weaponRow(weapon.part), mountRow(mount.part)];
  const field = `weapon.${weapon.key}`;
  const label = mountLabel(mount);
  const own = (draft: Hull) => withKey(draft.weapons, weapon.key);
  if (holder.origin === 'unknown') return;
  if (!mountTakes(holder, row)) {
    yield error(
      'wrong-mount',
      field,
      `A ${holder.name} cannot hold the ${row.name}.`,
      moveOutside(mount, weapon),
    );
  }
  if ((isExternal(holder) || holder.type === 'pintle-mount') && weapon.componentArmour.points > 0) {
    yield error(
      'external-armour',
      `${field}.armour`,
      `Component armour cannot go in the ${label}.`,
      cure('Remove the component armour', (draft) => (own(draft).componentArmour.points = 0)),
    );
  }
  if (isExternal(holder) && holder.type !== 'ewp') {
    for (const id of MAGAZINES.filter((magazine) => quantity(weapon, magazine) > 0)) {
      yield optionError<Hull>(
        'external-magazine',
        field,
        `The ${label} takes no magazines.`,
        optionRow(id),
        (draft) => setOption(own(draft), id, 0),
      );
    }
  }
}

function* checkLink(hull: Hull, link: Link): Generator<HullFinding> {
  const field = `link.${link.key}`;
  const kinds = new Set(link.weapons.map((key) => JSON.stringify(withKey(hull.weapons, key).part)));
  if (linkedCount(hull, link) < 2) {
    yield warning(
      'idle-link',
      field,
      'This link joins fewer than two weapons.',
      cure('Remove the link', (draft) => (draft.links = withoutKey(draft.links, link.key))),
    );
  } else if (link.smart && kinds.size > 1) {
    yield warning(
      'smart-link',
      field,
      'A smart link aims identical weapons only, so here it does no more than a plain one.',
      cure('Make it a plain link', (draft) => (withKey(draft.links, link.key).smart = false)),
    );
  }
}

export function* checkWeapons(hull: Hull): Generator<HullFinding> {
  for (const weapon of hull.weapons) {
    if (weaponRow(weapon.part).origin === 'unknown') continue;
    const mount = mountOf(hull, weapon);
    yield* checkFittings(weapon);
    yield* checkAmmo(weapon);
    if (mount) yield* checkInMount(weapon, mount);
  }
  for (const link of hull.links) yield* checkLink(hull, link);
}
