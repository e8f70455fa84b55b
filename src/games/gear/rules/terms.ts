export const MODES = ['walker', 'ground'] as const;
export type Mode = (typeof MODES)[number];
export const MODE_NAMES: Record<Mode, string> = { walker: 'Walker', ground: 'Ground' };

export const BANDS = ['half', 'combat', 'top'] as const;

/** How fast a Gear is going in play. */
export const PACES = ['still', ...BANDS] as const;
export type Pace = (typeof PACES)[number];
export const PACE_NAMES: Record<Pace, string> = {
  still: 'Still',
  half: 'Half Combat',
  combat: 'Combat',
  top: 'Top',
};

export const FACINGS = ['front', 'flank', 'rear'] as const;
export type Facing = (typeof FACINGS)[number];

export const KINDS = ['gun', 'rocket', 'missile', 'support', 'energy', 'melee', 'grenade'] as const;
export type WeaponKind = (typeof KINDS)[number];

/** The qualities of a weapon that change what its hit does. */
export const QUALITIES = ['haywire', 'armour-piercing', 'armour-crushing', 'heat'] as const;
export type Quality = (typeof QUALITIES)[number];
export const QUALITY_NAMES: Record<Quality, string> = {
  haywire: 'Haywire',
  'armour-piercing': 'Armour-piercing',
  'armour-crushing': 'Armour-crushing',
  heat: 'HEAT',
};

/** Perks and flaws have one shape, which we call a trait. */
export const TRAIT_LISTS = ['perks', 'flaws'] as const;
export type TraitList = (typeof TRAIT_LISTS)[number];
export const TRAIT_NOUNS: Record<TraitList, string> = { perks: 'perk', flaws: 'flaw' };

/** The ratings that multiply a score of the Threat Value. */
export const MULTIPLIED = ['fireControl', 'manoeuvre'] as const;
export type Multiplied = (typeof MULTIPLIED)[number];

export const RATINGS = ['manoeuvre', 'fireControl', 'sensors', 'communications'] as const;
export const RATING_NAMES: Record<(typeof RATINGS)[number], string> = {
  manoeuvre: 'Manoeuvre',
  fireControl: 'Fire Control',
  sensors: 'Sensors',
  communications: 'Communications',
};

/** The perks that can absorb a hit, and those that take 1 off the roll to do so. */
export const ABSORBERS = [
  'backup-fire-control',
  'reinforced-chassis',
  'reinforced-crew-compartment',
] as const;
export const BOOSTERS = ['backup-communications', 'backup-sensors'] as const;
export const BACKUPS = [...ABSORBERS, ...BOOSTERS] as const;
export type Backup = (typeof BACKUPS)[number];

export const PUNCHING_ARMS: readonly string[] = ['manipulator-arm', 'battle-arm'];
