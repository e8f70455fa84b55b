import { Lexicon } from '@/core/notation/lexicon';
import { squashed } from '@/core/notation/spelling';
import { suggester } from '@/core/notation/suggest';
import { ACCESSORIES, AMMO, HAND_GEAR, WEAPONS } from '@/games/car-wars/design/catalogue';
import { TANKS } from '@/games/car-wars/design/options';
import type { AccessoryRow, Row } from '@/games/car-wars/design/rows';
import { MOUNT_TYPE_NAMES, SIDES } from '@/games/car-wars/design/terms';
import { KEYWORDS } from './keywords';
import { named, spelt } from './spellings';
import type { Meaning } from './term';

export type Name = readonly [name: string, meanings: readonly Meaning[]];

/** Names from a table of phrases, each in all its spellings: `{ 'heavy chassis|HC': … }`. */
export function namesIn(table: Record<string, Meaning | Meaning[]>): Name[] {
  return Object.entries(table).flatMap(([names, meaning]) =>
    spelt(names.split('|')).map((name) => [name, [meaning].flat()] as const),
  );
}

const HOSTS = /crew|weapon|laser|ammo|mount|plant|engine|tank/;

/** An accessory stands by itself, and an option is fitted to some other part. */
export function equipmentNames(rows: readonly AccessoryRow[]): Name[] {
  return named(rows, ({ id, fits }) => [
    HOSTS.test(fits.join()) ? { kind: 'option', id } : { kind: 'accessory', part: id },
  ]);
}

/** "Heavy pulse laser": the kind of beam comes inside the name. */
const BEAMS = named(
  ACCESSORIES.filter(({ id, name }) => name.endsWith(' laser') && !id.endsWith('laser')),
  ({ id }) => id,
).flatMap(([beam, id]) =>
  named(WEAPONS, (row) => row.id)
    .filter(([name]) => name.endsWith(' laser'))
    .map(([name, part]): Name => [
      name.replace(/laser$/, `${beam} laser`),
      [
        { kind: 'option', id },
        { kind: 'weapon', part },
      ],
    ]),
);

const READ_ELSEWHERE = /^(smart-)?link$|armour$|^fuel$/;
const EQUIPMENT = ACCESSORIES.filter((row) => !READ_ELSEWHERE.test(row.id) && !TANKS.includes(row));

const NAMES: Name[] = [
  ...namesIn(KEYWORDS),
  ...named(WEAPONS, ({ id }): Meaning[] => [{ kind: 'weapon', part: id }]),
  ...BEAMS,
  ...equipmentNames(EQUIPMENT),
  ...named(HAND_GEAR, ({ id }): Meaning[] => [{ kind: 'gear', part: id }]),
];

/** Every fixed word and catalogue name that all vehicles share, with what it means. */
export const VOCABULARY: Lexicon<readonly Meaning[]> = new Lexicon(NAMES);

/** Names that end in "s" without being plurals: "SS", "VS". */
export const SINGULARS: ReadonlySet<string> = new Set(NAMES.map(([name]) => squashed(name)));

const AMMO_ALSO: Record<string, string[]> = {
  Standard: ['std', 'regular', 'reg', 'normal'],
  'High-Temperature': ['hi-temp', 'high-temp'],
  'High-Density': ['hi-density'],
  Incendiary: ['incend', 'incin'],
  'Explosive Spikes': ['explosive-tipped', 'explosive-tipped spikes', 'exp spikes', 'ET spikes'],
  'Explosive Grenades': ['grenades', 'hand grenades'],
  'White Phosphorus Grenades': ['WP', 'WP grenades'],
};

/** The names of a kind of ammunition: "Napalm Mines" is also "napalm". */
export function ammoNames({ name, aliases = [] }: Row): string[] {
  const short = name.replace(/ (Grenades|Mines|Spikes)$/, '');
  return [name, short, ...aliases, ...(AMMO_ALSO[name] ?? [])].map(squashed);
}

/** Only a weapon settles which row a name means, so this gives the name, squashed. */
export const AMMO_NAMES: Lexicon<string> = new Lexicon(
  [...new Set(AMMO.flatMap(ammoNames))].map((name) => [name, name] as const),
);

export const AMMO_OPTIONS: Lexicon<string> = new Lexicon(
  named(
    ACCESSORIES.filter(({ fits }) => fits.includes('ammo')),
    ({ id }) => id,
  ),
);

const GRAMMAR = [...SIDES, ...'rear,linked,smart linked,universal,armour,driver,gunner'.split(',')];

/** The small words that a slip may have been meant for. */
export const nearestKeywords = suggester([
  ...GRAMMAR,
  ...['with', 'turret', 'sponson', 'cupola', 'ammo'],
]);

/** Suggests among the shared names and some of a vehicle's own. */
export function nearestNames(own: readonly string[]): (words: string) => string[] {
  return suggester([
    ...own,
    ...[...WEAPONS, ...EQUIPMENT, ...TANKS, ...HAND_GEAR, ...AMMO].map(({ name }) => name),
    ...Object.values(MOUNT_TYPE_NAMES),
    ...GRAMMAR,
    ...['weight', 'cost', 'top speed', 'acceleration', 'passenger'],
  ]);
}
