import { error, warning, type Cure } from '@/core/findings';
import { counted } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { groupBy, withKey, withoutKey } from '@/core/parts';
import { ammoRow, mountRow, optionRow, weaponRow } from '../catalogue';
import { fillUp, keepingFull, placeOutside, removeAmmo, setOption, trimAmmo } from '../edits';
import { ARCS } from '../firepower';
import { mountLabel } from '../labels';
import { linkedCount } from '../links';
import { ammoOptions, isExternal, MAGAZINES, mountTakes, weaponOptions } from '../options';
import { mountOf, quantity, shotCapacity, shotsLoaded } from '../room';
import type { Ammo, Hull, Link, Mount, Vehicle, Weapon } from '../schema';
import { facingAt, isCorner, positionName, type Facing } from '../terms';
import { checkOptions, cureOn, optionError, setCure, type Findings } from './finding';

const FUSES = ['proximity-fuse', 'radio-detonated'];
const LARGEST_ROCKET_MAGAZINE = 3;

/** Each unmixable type fills magazines by itself; the others share. */
function lacksMagazines(weapon: Weapon, shotsEach: number): boolean {
  const loads = groupBy(weapon.ammo, ({ part }) => (ammoRow(part).unmixable ? part : undefined));
  const needed = (lines: Ammo[]) => Math.ceil(sumBy(lines, ({ shots }) => shots) / shotsEach);
  return sumBy([...loads.values()], needed) > Math.ceil(shotCapacity(weapon) / shotsEach);
}

export function* checkAmmo(weapon: Weapon): Findings {
  const row = weaponRow(weapon.part);
  const field = `weapon.${weapon.key}.ammo`;
  const [loaded, capacity] = [shotsLoaded(weapon), shotCapacity(weapon)];
  const unmixable = weapon.ammo.map(({ part }) => ammoRow(part)).find((ammo) => ammo.unmixable);

  if (loaded > capacity) {
    const message = `The ${row.name} holds ${counted(capacity, 'shot')}, not ${loaded}.`;
    yield error('ammo-capacity', field, message, cureOn(weapon, 'Unload the excess', trimAmmo));
  } else if (unmixable && row.shots > 0 && lacksMagazines(weapon, row.shots)) {
    const { id, name } = unmixable;
    const message = `${name} ammunition cannot share a magazine with another kind.`;
    const unmix = cureOn(weapon, `Load only ${name} ammunition`, (draft) =>
      keepingFull(draft, () => (draft.ammo = draft.ammo.filter(({ part }) => part === id))),
    );
    yield error('unmixable', field, message, unmix);
  } else if (loaded === 0 && capacity > 0) {
    const message = `The ${row.name} has no ammunition.`;
    yield warning('unloaded', field, message, cureOn(weapon, 'Load it', fillUp));
  }

  for (const [index, line] of weapon.ammo.entries()) {
    const ammo = ammoRow(line.part);
    const lineField = `${field}.${index}`;
    if (!ammo.origin && ammo.weapon !== row.id) {
      const message = `The ${row.name} cannot fire ammunition made for another weapon.`;
      const remove = cureOn(weapon, 'Remove that ammunition', (draft) => removeAmmo(draft, index));
      yield error('wrong-ammo', lineField, message, remove);
    }
    yield* checkOptions(line, `${row.name} ammunition`, lineField, () => ammoOptions(row));
    const otherFuse = line.options.some((id) => FUSES.includes(id));
    if (line.options.includes('programmable') && (otherFuse || ammo.id.endsWith('spider-mines'))) {
      const message = 'A programmable mine has no other fuse, and cannot be a spider mine.';
      yield optionError('programmable', lineField, message, line, optionRow('programmable'));
    }
  }
}

function* checkFittings(weapon: Weapon): Findings {
  const { place } = weapon;
  const row = weaponRow(weapon.part);
  const field = `weapon.${weapon.key}`;
  const has = (id: string) => quantity(weapon, id) > 0;
  const refuse = (rule: string, id: string, message: string) =>
    optionError(rule, field, message, weapon, optionRow(id));

  yield* checkOptions(weapon, `the ${row.name}`, field, () => weaponOptions(row));
  if (has('fire-retardant-insulator') && isPlated(weapon)) {
    const message = `The ${row.name} may have an insulator or component armour, not both.`;
    yield refuse('exclusive', 'fire-retardant-insulator', message);
  }
  if (has('magazine-switch') && !MAGAZINES.some(has)) {
    const message = `The ${row.name} has a magazine switch and no magazine.`;
    yield refuse('switch', 'magazine-switch', message);
  }
  if (has('bumper-trigger') && !ARCS.some((arc) => facesSquarely(place, arc))) {
    const message = 'A bumper trigger is for a body weapon on the front, back, left or right.';
    yield refuse('bumper', 'bumper-trigger', message);
  }
  if (quantity(weapon, 'rocket-magazine') > LARGEST_ROCKET_MAGAZINE) {
    const most = `${LARGEST_ROCKET_MAGAZINE} spaces`;
    const shrink = cureOn(weapon, `Make it ${most}`, (draft) =>
      setOption(draft, 'rocket-magazine', LARGEST_ROCKET_MAGAZINE),
    );
    yield error('rocket-magazine', field, `A rocket magazine is ${most} at most.`, shrink);
  }
}

/** Whether a place is on the body and faces this way alone, as no corner does. */
export function facesSquarely(place: Weapon['place'], facing: Facing): boolean {
  return typeof place === 'string' && !isCorner(place) && facingAt(place) === facing;
}

export function isPlated({ componentArmour }: Weapon): boolean {
  return componentArmour.points > 0;
}

export function moveOutside(mount: Mount, weapon: Weapon): Cure<Vehicle> {
  const place = placeOutside(mount, weapon);
  const label = `Move the ${weaponRow(weapon.part).name} to the body’s ${positionName(place)}`;
  return setCure(weapon, label, { place });
}

function* checkInMount(weapon: Weapon, mount: Mount): Findings {
  const [row, holder] = [weaponRow(weapon.part), mountRow(mount.part)];
  const field = `weapon.${weapon.key}`;
  if (holder.origin === 'unknown') return;
  if (!mountTakes(holder, row)) {
    const message = `A ${holder.name} cannot hold the ${row.name}.`;
    yield error('wrong-mount', field, message, moveOutside(mount, weapon));
  }
  if ((isExternal(holder) || holder.type === 'pintle-mount') && isPlated(weapon)) {
    const message = `Component armour cannot go in the ${mountLabel(mount)}.`;
    const remove = setCure(weapon.componentArmour, 'Remove the component armour', { points: 0 });
    yield error('external-armour', `${field}.armour`, message, remove);
  }
  if (!isExternal(holder) || holder.type === 'ewp') return;
  for (const id of MAGAZINES.filter((magazine) => quantity(weapon, magazine) > 0)) {
    const message = `The ${mountLabel(mount)} takes no magazines.`;
    yield optionError('external-magazine', field, message, weapon, optionRow(id));
  }
}

function* checkLink(hull: Hull, link: Link): Findings {
  const field = `link.${link.key}`;
  const kinds = new Set(link.weapons.map((key) => JSON.stringify(withKey(hull.weapons, key).part)));
  if (linkedCount(hull, link) < 2) {
    const remove = setCure(hull, 'Remove the link', { links: withoutKey(hull.links, link.key) });
    yield warning('idle-link', field, 'This link joins fewer than two things.', remove);
  } else if (link.smart && kinds.size > 1) {
    yield warning(
      'smart-link',
      field,
      'A smart link aims identical weapons only, so here it does no more than a plain one.',
      setCure(link, 'Make it a plain link', { smart: false }),
    );
  }
}

export function* checkWeapons(hull: Hull): Findings {
  for (const weapon of hull.weapons) {
    if (weaponRow(weapon.part).origin === 'unknown') continue;
    const mount = mountOf(hull, weapon);
    yield* checkFittings(weapon);
    yield* checkAmmo(weapon);
    if (mount) yield* checkInMount(weapon, mount);
  }
  for (const link of hull.links) yield* checkLink(hull, link);
}
