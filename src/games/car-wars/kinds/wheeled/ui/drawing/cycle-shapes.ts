import type { Shape, Shapes } from './drawn-hull';

const CYCLE = {
  tubes: 'M-62-29L-14-34M66-29L38-97l-8-2M-52-32l16-32',
  wheels: [
    [-62, 29],
    [66, 29],
  ],
  size: [84, 24, 92, 84],
  roof: [-30, 10, 84],
  beam: [6, 15, 6],
  track: 0,
  helmet: [4, -137],
} as const;

const SIDECAR: Shape = {
  shell: 'M-56-14l-6-32l8-9h18l6 9H10q40 2 52 20q-4 12-24 12z',
  glass: 'M4-46l-2-16l22 18z',
  seams: 'M-58-34H52M30-42v26',
  wheels: [
    [-20, 19],
    [0, 0],
  ],
  size: [62, 14, 34, 46],
  roof: [-40, 0, 46],
  beam: [20, 24, 10],
  track: 30,
};

const TRIKE: Shape = {
  shell: 'M-100-18l-4-32l24-10l24-25q4-4 12-4H-12q10 0 18 8L38-58l30-6q24 0 36 16l-34-6L44-18z',
  glass: 'M-58-60l14-20h10v20zM-29-60v-21H-12q7 0 13 6l20 15z',
  seams: 'M-31-56v33H24l10-33M-24-51h8',
  wheels: [
    [-64, 27],
    [82, 22],
  ],
  size: [104, 18, 60, 52],
  roof: [-48, -6, 89],
  beam: [34, 32, 9],
  tubes: 'M82-22L62-56',
  track: 46,
};

const REVERSED_TRIKE: Shape = {
  shell: 'M-104-58l48-7l26-17q5-3 14-3H0q10 0 18 8L40-56q48 4 64 26l-4 15H-38l-16-32l-44-3z',
  glass: 'M-42-60l16-15q3-3 10-3H0q7 0 13 6l14 14z',
  seams: 'M-22-56v36H22l6-36M-16-50h8M-8-78v19',
  wheels: [
    [-76, 23],
    [60, 21],
  ],
  size: [104, 15, 38, 62],
  roof: [-24, 4, 85],
  beam: [9, 32, 28],
  tubes: 'M-76-23L-40-28',
  track: 46,
};

const TRIKE_SCALES = { light: 0.84, medium: 0.93, heavy: 1.02, 'extra-heavy': 1.12 };

export const CYCLE_SHAPES: Shapes = {
  'light-cycle': {
    ...CYCLE,
    shell:
      'M-84-74l50 6h20q10-18 36-14l14 6l-6 16L-20-56l-34-4zM46-92h12q6 7 0 15H50zM44-64q22-12 46 2q-24-6-44 2z',
    glass: 'M-22-56l48-4l-2 26l-8 10h-30l-8-8z',
    seams: 'M4-52h18M4-47h18M4-42h18',
    scale: 0.95,
  },
  'medium-cycle': {
    ...CYCLE,
    shell:
      'M-88-84l38 7l18 9h18q8-20 32-18l18 6l10-15q28 8 36 29l-36 4l-14 18l2 22H-18l-8-30L-58-61z',
    glass: 'M46-95l-4-16q18 5 28 27z',
    seams: 'M-26-52L40-72l34-2M12-30l8-20M20-30l6-16',
    scale: 1.05,
  },
  'heavy-cycle': {
    ...CYCLE,
    shell:
      'M-86-76H-50l16 8h20q8-20 32-18l20 4l4-20q34 2 40 34l-34 6l-14 18v22H-22l-8-28H-86zM-86-80v-18q0-6 6-6h22l4 24zM-88-66h50l-4 26h-38q-8-2-8-10z',
    glass: 'M44-102l-6-28q16 8 26 33zM2-54h26l-4 24H2z',
    seams: 'M-88-58h48M-86-96h29M44-84l32 2M6-48h18M6-42h17M6-36h16',
    scale: 1.14,
  },
  'light-sidecar': { ...SIDECAR, scale: 0.88 },
  'heavy-sidecar': SIDECAR,
  'turret-sidecar-1': { ...SIDECAR, glass: '' },
  'turret-sidecar-2': { ...SIDECAR, glass: '' },
  ...Object.fromEntries(
    Object.entries(TRIKE_SCALES).flatMap(([weight, scale]) => [
      [`${weight}-trike`, { ...TRIKE, scale }],
      [`reversed-${weight}-trike`, { ...REVERSED_TRIKE, scale }],
    ]),
  ),
};
