import { cure, error, warning, type Cure } from '@/core/findings';
import { counted } from '@/core/format';
import { sum, sumBy } from '@/core/numbers';
import { groupBy, withKey, withoutKey } from '@/core/parts';
import { ammoRow, mountRow, optionRow, weaponRow } from '../catalogue';
import { placeOutside } from '../edits';
import { ARCS } from '../firepower';
import { mountLabel } from '../labels';
import { optionRows } from '../ledger';
import { linkedCount } from '../links';
import { fillUp, keepingFull, removeAmmo, setOption, trimAmmo } from '../loading';
import { ammoOptions, isExternal, MAGAZINES, mountTakes, weaponOptions } from '../options';
import { mountOf, quantity, shotCapacity, shotsLoaded } from '../room';
import type { Hull, Link, Mount, Weapon } from '../schema';
import { facingAt, isCorner, positionName } from '../terms';
import { checkOptions, moveCure, optionError, takeOff, type HullFinding } from './finding';

const FUSES = ['proximity-fuse', 'radio-detonated'];

/** Each unmixable type fills magazines by itself; the others share. */
function magazinesNeeded({ ammo }: Weapon, shotsEach: number): number {
  const loads = groupBy(ammo, ({ part }) => (ammoRow(part).unmixable ? part : undefined));
  return sum(
    [...loads.values()].map((lines) => Math.ceil(sumBy(lines, ({ shots }) => shots) / shotsEach)),
  );
}

export function* checkAmmo(weapon: Weapon): Generator<HullFinding> {
  const row = weaponRow(weapon.part);
  const field = `weapon.${weapon.key}.ammo`;
  const own = (draft: Hull) => withKey(draft.weapons, weapon.key);
  const [loaded, capacity] = [shotsLoaded(weapon), shotCapacity(weapon)];
  const unmixable = weapon.ammo.map(({ part }) => ammoRow(part)).find((ammo) => ammo.unmixable);

  if (loaded > capacity) {
    yield error(
      'ammo-capacity',
      field,
      `The ${row.name} holds ${counted(capacity, 'shot')}, not ${loaded}.`,
      cure('Unload the excess', (draft) => trimAmmo(own(draft))),
    );
  } else if (
    unmixable &&
    row.shots > 0 &&
    magazinesNeeded(weapon, row.shots) > Math.ceil(capacity / row.shots)
  ) {
    yield error(
      'unmixable',
      field,
      `${unmixable.name} ammunition cannot share a magazine with another kind.`,
      cure(`Load only ${unmixable.name} ammunition`, (draft) => {
        const kept = weapon.ammo.filter(({ part }) => part === unmixable.id);
        keepingFull(own(draft), () => (own(draft).ammo = kept.map((line) => ({ ...line }))));
      }),
    );
  } else if (loaded === 0 && capacity > 0) {
    yield warning(
      'unloaded',
      field,
      `The ${row.name} has no ammunition.`,
      cure('Load it', (draft) => fillUp(own(draft))),
    );
  }

  for (const [index, line] of weapon.ammo.entries()) {
    const ammo = ammoRow(line.part);
    const lineField = `${field}.${index}`;
    const remove = (draft: Hull, id: string) => takeOff(own(draft).ammo[index], id);
    if (!ammo.origin && ammo.weapon !== row.id) {
      yield error(
        'wrong-ammo',
        lineField,
        `The ${row.name} cannot fire ammunition made for another weapon.`,
        cure('Remove that ammunition', (draft) => removeAmmo(own(draft), index)),
      );
    }
    yield* checkOptions({
      name: `${row.name} ammunition`,
      field: lineField,
      options: optionRows(line.options),
      allowed: ammoOptions(row),
      remove,
    });
    const otherFuse = line.options.some((id) => FUSES.includes(id));
    if (line.options.includes('programmable') && (otherFuse || ammo.id.endsWith('spider-mines'))) {
      yield optionError<Hull>(
        'programmable',
        lineField,
        'A programmable mine has no other fuse, and cannot be a spider mine.',
        optionRow('programmable'),
        (draft) => remove(draft, 'programmable'),
      );
    }
  }
}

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
  const place = placeOutside(mount, weapon);
  const label = `Move the ${weaponRow(weapon.part).name} to the body’s ${positionName(place)}`;
  return { ...moveCure(weapon, place), label };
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
      'This link joins fewer than two things.',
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
