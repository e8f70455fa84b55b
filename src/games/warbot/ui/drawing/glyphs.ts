import type { WeaponRow } from '../../rules/catalogue';

// Each weapon points up from its grip at the origin, as shapes from the farthest to the nearest.

const haft = (length: number) => `M-2.5 18V${-length}h5V18z`;
const barrel = (half: number, length: number, x = 0) => `M${x - half} 0V${-length}h${2 * half}V0z`;
const breech = (half: number, length: number) =>
  `M${3 - half} 14L${-half} 8V${-length}l3-4H${half - 3}l3 4V8L${half - 3} 14z`;
const band = (half: number, y: number, height = 6) =>
  `M${-half} ${-y}v${-height}h${2 * half}v${height}z`;
const flame = (y: number) => `M0 ${-y}c-14-4-10-16-5-22q1 7 4 6q-2-10 5-17c0 12 14 26-4 33z`;

const GLYPHS: Record<string, readonly string[]> = {
  sword: [haft(10), 'M-5-14V-74L0-88L5-74V-14zM0-18V-70', band(13, 10, 5)],
  axe: [haft(72), 'M2-64L18-76Q32-56 18-36L2-50L-11-57z'],
  halberd: [haft(78), 'M-4-76L0-102L4-76z', 'M2-68L16-80Q28-62 16-44L2-56L-16-66z'],
  mace: [
    haft(50),
    'M0-86L5-75L16-78L13-67L21-62L13-57L16-46L5-49H-5L-16-46L-13-57L-21-62L-13-67L-16-78L-5-75z',
    'M-7-62a7 7 0 1 0 14 0a7 7 0 1 0-14 0',
  ],
  spear: [haft(72), 'M0-68L-7-78L0-104L7-78zM0-72V-94'],
  'flaming-brand': [haft(46), flame(54), 'M-4-42L-9-56H9L4-42z'],
  hammer: [haft(70), band(18, 46, 20), 'M-22-44v-24h6v24zM16-44v-24h6v24z'],
  cleaver: [haft(12), 'M-4-12V-62H20Q24-36 18-12zM2-54h3'],
  hands: ['M-10-4V-20h5v-4h5v2h5v3h5V-4zM-5-20v7M0-22v9M5-19v6'],
  talon: [
    'M-8-2Q-22-24-12-48Q-12-24-2-6zM2-6Q12-24 12-48Q22-24 8-2z',
    'M-4-4Q-5-34 2-58Q2-30 4-4z',
  ],
  rifle: [barrel(2, 74), band(3.5, 68), barrel(4.5, 46), breech(6.5, 18)],
  'machine-gun': [
    barrel(2, 68),
    `${barrel(5, 56)}M0-30v-3M0-39v-3M0-48v-3`,
    'M6-16h14v18H6z',
    breech(8, 20),
  ],
  'cross-bow': [
    'M-28-38L0-14L28-38',
    'M-28-38Q0-66 28-38Q0-56-28-38z',
    barrel(3, 58),
    'M-4-58L0-68L4-58z',
    breech(6, 8),
  ],
  'fire-thrower': [
    flame(56),
    barrel(3.5, 44),
    'M-4-40L-8-54H8L4-40z',
    'M7-24a6 6 0 0 1 12 0V2a6 6 0 0 1-12 0z',
    breech(7, 18),
  ],
  shotgun: [barrel(3, 58, -3), barrel(3, 58, 3), band(8, 28, 14), breech(8, 16)],
  cannon: [barrel(6.5, 84), band(10, 76, 13), barrel(9, 46), band(11, 42), breech(13, 22)],
  lobber: ['M-10 0L-13-54H13L10 0z', band(16, 52, 8), band(14, 32, 4), breech(14, 14)],
  'gatling-gun': [
    barrel(2.5, 72, -6),
    barrel(2.5, 72, 6),
    barrel(2.5, 75),
    band(11, 60, 5),
    band(11, 40, 5),
    breech(12, 22),
  ],
  acid: [
    'M-4-24L-2-54H2L4-24z',
    'M0-4a14 16 0 1 1 .1 0zM-12-24q6-4 12 0t12 0',
    'M0-60q-6-4 0-13q6 9 0 13z',
    breech(6, 2),
  ],
  sniper: [barrel(1.5, 98), band(3.5, 90, 9), barrel(4, 48), 'M6-6v-30h7v30z', breech(6, 20)],
  rpg: [
    barrel(5, 56),
    'M-5 8L-9 24H9L5 8z',
    'M-4-54L-11-68L0-92L11-68L4-54zM-11-68H11',
    band(7, 28),
  ],
};

const CUSTOM = {
  close: [haft(14), 'M-6-14L-9-60L4-80L8-14z'],
  ranged: [barrel(4, 64), band(7, 54), band(7, 42), breech(9, 24)],
};

export function glyphOf({ id, kind, origin }: WeaponRow): readonly string[] {
  return (origin ? undefined : GLYPHS[id]) ?? CUSTOM[kind];
}
