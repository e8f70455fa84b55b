import { cure, error, warning } from '@/core/findings';
import { counted } from '@/core/format';
import { sum, sumBy } from '@/core/numbers';
import { groupBy, toggled, withKey } from '@/core/parts';
import { ammoRow, optionRow, weaponRow } from '../catalogue';
import { optionRows } from '../ledger/line';
import { fillUp, keepingFull, removeAmmo, trimAmmo } from '../loading';
import { ammoOptions } from '../options';
import { shotCapacity, shotsLoaded } from '../room';
import type { Hull, Weapon } from '../schema';
import { checkOptions, optionError, type HullFinding } from './finding';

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
    const remove = (draft: Hull, id: string) => {
      own(draft).ammo[index] = { ...line, options: toggled(line.options, id, false) };
    };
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
