import type { Joint } from '@/ui/drawing';
import type { Warbot } from '../../rules/schema';

// A bot is seen from the front, with the origin on the ground between its feet. Each path is the
// half on the viewer's right, open along the centre line, and is drawn again mirrored.

/** Where a weapon is held, and how far it leans from upright, in degrees. */
export type WeaponSeat = readonly [x: number, y: number, lean: number];

export interface Build {
  head: string;
  eyes: string;
  /** Where the head's own origin, at its chin, is put. */
  chin: readonly [x: number, y: number];
  headHeight: number;
  body: string;
  /** Panel lines or ribs. */
  seams: string;
  /** What +1 ARM adds. */
  plate: string;
  /** The height of the chest, and its half width there. */
  chest: readonly [y: number, half: number];
  /** Mounting points in order. Any more are counted but not drawn. */
  seats: readonly WeaponSeat[];
  limbs?: {
    arm: { shoulder: Joint; elbow: Joint; hand: Joint };
    leg: { hip: Joint; knee: Joint; ankle: Joint };
    /** About the shoulder. */
    pauldron: string;
    /** About the ground below the ankle. */
    foot: string;
  };
}

function pairs(...seats: WeaponSeat[]): WeaponSeat[] {
  return seats.flatMap(([x, y, lean]): WeaponSeat[] => [
    [-x, y, -lean],
    [x, y, lean],
  ]);
}

export const BUILDS: Record<Warbot['chassis'], Build> = {
  light: {
    head: 'M0-32H8L16-23L13-7L5 0H0M16-22h4v10h-6',
    eyes: 'M0-24a6.5 6.5 0 0 1 0 13',
    chin: [0, -196],
    headHeight: 32,
    body: 'M0-198H5V-192L31-188L27-162L12-142L8-124L19-117L8-98H0',
    seams: 'M0-184H20L18-165L8-152H0M0-138H11M0-131H9M0-124H8M0-114H9L4-104',
    plate: 'M0-188L27-185L23-163L9-146H0',
    chest: [-170, 28],
    seats: pairs([34, -206, 16], [56, -196, 40], [38, -112, 128]),
    limbs: {
      arm: { shoulder: [36, -180, 7], elbow: [52, -144, 5], hand: [80, -128, 4] },
      leg: { hip: [15, -110, 8], knee: [31, -64, 6], ankle: [24, -14, 3.5] },
      pauldron: 'M-8-10L8-12L15 2L4 4z',
      foot: 'M-13 0L-5-14H5L15 0H5L1-5L-3 0z',
    },
  },
  medium: {
    head: 'M0-40H10L19-31V-10L9 0H0M19-27h5v13h-5M0-46h3v15H0',
    eyes: 'M0-26H14L12-19H4V-12H0',
    chin: [0, -200],
    headHeight: 46,
    body: 'M0-204H18L45-199L43-164L23-138L20-124L30-118L12-94H0',
    seams: 'M0-190H32L31-168L16-150H0M0-138H23M0-131H21M0-124H20M0-115H14L7-101',
    plate: 'M0-196H17L39-193L37-166L18-143H0',
    chest: [-174, 43],
    seats: pairs([42, -216, 14], [70, -208, 38], [52, -104, 130]),
    limbs: {
      arm: { shoulder: [54, -186, 11], elbow: [68, -144, 9], hand: [96, -124, 7] },
      leg: { hip: [21, -108, 12], knee: [33, -60, 11], ankle: [35, -16, 7.5] },
      pauldron: 'M-13-16L10-18L21-4L20 10L-8 4z',
      foot: 'M-18 0V-7L-10-20H10L21-7V0zM-6 0V-8H8V0',
    },
  },
  heavy: {
    head: 'M0-42H13L22-32L20-9L9 0H0M22-30l9-3l3-13l4 19l-17 10',
    eyes: 'M0-27H16L14-20H0',
    chin: [0, -182],
    headHeight: 42,
    body: 'M0-212H28L62-206L68-174L52-134L32-120L42-108L18-80H0',
    seams: 'M0-170H46L38-142L22-132H0M34-198H54M35-192H55M36-186H56M0-120H32M0-110H20L10-90',
    plate: 'M0-176H60L46-138L26-125H0',
    chest: [-154, 60],
    seats: pairs([54, -220, 14], [90, -210, 38], [74, -90, 130]),
    limbs: {
      arm: { shoulder: [78, -180, 15], elbow: [92, -136, 13], hand: [116, -114, 10] },
      leg: { hip: [31, -96, 17], knee: [48, -56, 16], ankle: [50, -20, 12] },
      pauldron: 'M-18-22L12-24L28-6L27 14L-12 8zM-15-8L10-10L27 6',
      foot: 'M-28 0V-10L-16-26H16L30-10V0zM-10 0V-12H12V0',
    },
  },
  monster: {
    head: 'M13-40Q34-42 33-68Q48-38 21-27zM0-46Q20-46 23-28Q22-16 13-8L9 2H0',
    eyes: 'M5-24L18-32L15-22z',
    chin: [0, -170],
    headHeight: 46,
    body: 'M0-204C26-212 56-198 53-172C50-146 26-136 23-112Q18-90 0-86',
    seams: 'M4-160Q26-156 40-170M4-148Q22-144 34-155M4-136Q16-133 25-141M0-122H14M0-110H12',
    plate: 'M0-176Q30-170 46-182Q42-146 18-128L0-120',
    chest: [-148, 40],
    seats: pairs([54, -210, 20], [78, -196, 46], [58, -110, 124]),
    limbs: {
      arm: { shoulder: [52, -180, 15], elbow: [78, -140, 8], hand: [102, -122, 6] },
      leg: { hip: [17, -104, 16], knee: [52, -70, 10], ankle: [38, -18, 5] },
      pauldron: 'M-8-12L0-28L5-13L20-20L13-4Q4-14-8-12z',
      foot: 'M-20 0Q-14-18-4-22H4Q16-18 24 0L10-8L2 2L-6-8z',
    },
  },
  artillery: {
    head: 'M0-30H14L18-24V-6L12 0H3V42H0',
    eyes: 'M0-24a8.5 8.5 0 0 1 0 17',
    chin: [-58, -146],
    headHeight: 30,
    body: 'M40-50L104-12V-24L48-66zM88 0L94-14H114L120 0zM0-130H24L32-112H66L76-100L70-58L44-44L34-26H14V-10H24L28 0H0',
    seams: 'M0-112H32M0-100H56L53-66L38-56H0M0-44H44M0-35H39M0-26H14',
    plate: 'M0-106H62L68-98L63-62L41-50H0',
    chest: [-80, 72],
    seats: [[0, -142, 42], [66, -120, 62], [-90, -108, -30], ...pairs([92, -72, 76])],
  },
};
