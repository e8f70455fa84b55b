export const ROLE_IDS = [
  'skipper',
  'xo',
  'brass',
  'guns',
  'slinger',
  'nav',
  'nose',
  'ciws-operator',
  'drones',
] as const;
export type RoleId = (typeof ROLE_IDS)[number];

/** The three skills that Walker Combat rolls. */
export const SKILLS = ['battle', 'boating', 'shooting'] as const;
export type Skill = (typeof SKILLS)[number];

const DIE_SIDES = [4, 6, 8, 10, 12] as const;
export const UNTRAINED = 0;
export const SKILL_DICE = [UNTRAINED, ...DIE_SIDES] as const;
export type SkillDie = (typeof SKILL_DICE)[number];

/** A walker raises layers of one of these, never both. */
export const SCREENS = ['cloak', 'shields'] as const;
export type Screen = (typeof SCREENS)[number];
export const LAYER_NAMES: Record<Screen, string> = {
  cloak: 'cloak layer',
  shields: 'shield layer',
};

export const CIWS_KINDS = ['cannon', 'laser'] as const;

export const HAVOC = 'H';
export const FRAG = 'F';
export const PIERCER = 'P';
export const SHOTGUN = 'S';
export const ECM = 'E';

/** The letters left for custom warheads. X is kept for "H x3". */
export const SPARE_LETTERS: readonly string[] = [...'ACDGJKLMOQRTUVWYZ'];

export const FLOCKS = ['ravens', 'wolves'] as const;
export type Flock = (typeof FLOCKS)[number];

/** Of each kind: a cube holds six ravens and six wolves. */
export const DRONES_IN_CUBE = 6;

export const CONDITIONS = ['distracted', 'vulnerable'] as const;
export type Condition = (typeof CONDITIONS)[number];
