import { ifGiven, type Part, type PartList } from '@/core/compendium';
import {
  bracketed,
  capitalised,
  counted,
  dollars,
  figure,
  joined,
  pounds,
  signed,
} from '@/core/format';
import { groupBy } from '@/core/parts';
import {
  AMMO,
  ammoFor,
  ammoRow,
  ARMOUR_TYPES,
  gearRow,
  HAND_GEAR,
  MOUNTS,
  weaponRow,
  WEAPONS,
} from '@/games/car-wars/design/catalogue';
import { FUSE, HAND_AMMO, HAND_OPTIONS } from '@/games/car-wars/design/hand-weapons';
import type { AmmoRow, WeaponRow } from '@/games/car-wars/design/rows';
import { CATEGORY_NAMES } from '@/games/car-wars/design/terms';
import {
  ammoDescription,
  description,
  MOUNT_DESCRIPTIONS,
  mountGroup,
  weaponDescription,
} from '../form/descriptions';
import { bulk, fireText, namesOf, percentage, rowAsPart, spacesText } from './part';

function shot(row: AmmoRow, name: string): Part {
  const fire = fireText(row);
  return rowAsPart(row, {
    name,
    aliases: undefined,
    does: joined(' ', [
      ammoDescription(row),
      fire && `${capitalised(fire)}.`,
      row.unmixable && 'Needs a magazine to itself.',
      row.military && 'Military equipment.',
    ]),
    figures: {
      Damage: row.damage,
      'Cost a shot': dollars(row.cost),
      'Weight a shot': pounds(row.weight),
    },
  });
}

function weapon(row: WeaponRow): Part {
  const load = row.defaultAmmo ? ammoRow(row.defaultAmmo) : undefined;
  const parts = ammoFor(row).map((ammo) => shot(ammo, ammo.name));
  return rowAsPart(row, {
    group: CATEGORY_NAMES[row.category],
    does: weaponDescription(row),
    figures: { 'To hit': row.toHit, Damage: row.damage, ...bulk(row), Shots: row.shots || '' },
    details: {
      'With a standard load':
        load &&
        `${dollars(row.cost + load.cost * row.shots)}, ${pounds(row.weight + load.weight * row.shots)}`,
      Effect: ifGiven(row.effect, capitalised),
      Fire: capitalised(fireText(row)),
      'Power a shot': ifGiven(row.powerPerShot, (units) => counted(units, 'unit')),
    },
    related: parts.length > 0 ? { title: 'Ammunition', parts } : undefined,
  });
}

/** One entry for a kind, such as Incendiary, with each weapon that fires it. */
function ammunition([name, rows]: [string, AmmoRow[]]): Part {
  const parts = rows.map((row) => shot(row, weaponRow(row.weapon ?? '').name));
  const effects = new Set(parts.map(({ does }) => does));
  const alike = effects.size === 1;
  return {
    name,
    aliases: [...new Set(rows.flatMap(({ aliases = [] }) => aliases))],
    does: alike ? parts[0]?.does : 'What it does depends on the weapon.',
    figures: [['Fired by', parts.length > 1 ? `${parts.length} weapons` : (parts[0]?.name ?? '')]],
    related: {
      title: 'By weapon',
      parts: alike ? parts.map((part) => ({ ...part, does: undefined })) : parts,
    },
  };
}

const GEAR_GROUPS = {
  worn: 'Worn',
  gear: 'Carried',
  'hand-weapon': 'Hand weapons',
  grenade: 'Thrown grenades',
};

export const ARMS: PartList[] = [
  {
    title: 'Weapons',
    note: 'Cost and weight are for the empty weapon.',
    parts: WEAPONS.map(weapon),
  },
  { title: 'Ammunition', parts: [...groupBy(AMMO, ({ name }) => name)].map(ammunition) },
  {
    title: 'Mounts',
    parts: MOUNTS.map((row) =>
      rowAsPart(row, {
        group: mountGroup(row),
        does: MOUNT_DESCRIPTIONS[row.type],
        figures: { Holds: spacesText(row.capacity), ...bulk(row) },
        details: {
          Positions: capitalised(row.positions.join(', ')),
          Universal: row.mayBeUniversal && 'May be made so',
          'Built in': row.builtIn && 'Comes with its body, and goes on no other',
        },
      }),
    ),
  },
  {
    title: 'Armour types',
    note: 'Each multiplies the cost and weight of a point of the body’s plain plastic armour.',
    parts: ARMOUR_TYPES.map((row) =>
      rowAsPart(row, {
        does: description(row, ''),
        figures: {
          Layer: capitalised(row.layer),
          Cost: `×${figure(row.costFactor)}`,
          Weight: `×${figure(row.weightFactor)}`,
          Qualities: capitalised(
            joined(', ', [row.fireproof && 'fireproof', row.laserReflective && 'laser-reflective']),
          ),
        },
      }),
    ),
  },
  {
    title: 'Personal gear',
    parts: HAND_GEAR.map((row) =>
      rowAsPart(row, {
        group: GEAR_GROUPS[row.category],
        does: row.damage ? weaponDescription(row) : description(row),
        figures: { ...bulk(row), 'To hit': row.toHit, Damage: row.damage, Shots: row.shots },
        details: {
          'Cost a shot': ifGiven(row.costPerShot, dollars),
          'Grenade equivalents': row.grenadeEquivalents,
          'Special rounds': HAND_AMMO.filter(({ weapons }) => weapons.includes(row.id))
            .map(({ name, cost, damage }) => bracketed(name, [dollars(cost), damage]))
            .join(', '),
        },
      }),
    ),
  },
  {
    title: 'Options for hand weapons',
    parts: HAND_OPTIONS.filter(({ id }) => id !== FUSE).map((row) =>
      rowAsPart(row, {
        does: description(row),
        figures: {
          Cost: dollars(row.cost),
          Weight: ifGiven(row.weightPct, percentage) ?? signed(row.weight, pounds),
          'Grenade equivalents': row.grenadeEquivalents,
        },
        details: { 'Goes on': namesOf(row.weapons, (id) => gearRow(id).name) },
      }),
    ),
  },
];
