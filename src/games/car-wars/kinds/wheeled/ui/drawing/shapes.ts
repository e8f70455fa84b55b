import type { Shape } from '@/games/car-wars/kinds/road/ui/drawing/shape';

type Shapes = Readonly<Record<string, Shape>>;

const CAR_SHAPES: Shapes = {
  subcompact: {
    shell: 'M-70-13l-2-24q1-18 14-36q3-4 10-4H4q8 0 14 6L40-50q26 4 31 16l1 21z',
    glass: 'M-56-51l10-19h16v19zM-25-51v-19H4q5 0 9 4l17 15z',
    seams: 'M-27-48v30H22l6-30M-21-44h8',
    wheels: { back: [-46, 16], front: [46, 16] },
    size: [72, 13, 36, 44],
    roof: [-48, 8, 77],
    beam: [34, 40, 30],
  },
  compact: {
    shell: 'M-86-13l-2-26l4-13l26-21q4-3 12-3H4q7 0 12 4L44-51q34 3 42 14l2 24z',
    glass: 'M-72-52l18-15q2-2 8-2h18v17zM-23-52v-17H4q5 0 8 3l20 14z',
    seams: 'M-26-49v31H30l5-31M-20-44h8',
    wheels: { back: [-54, 17], front: [56, 17] },
    size: [88, 13, 38, 50],
    roof: [-48, 6, 76],
    beam: [38, 43, 34],
  },
  'mid-sized': {
    shell: 'M-100-13l-4-14v-22l24-3l38-19q5-2 12-2H8q6 0 11 4L46-50q44 2 56 12l2 12l-4 13z',
    glass: 'M-62-52l30-13l8-1v14zM-19-52v-14H8q4 0 7 2l18 12z',
    seams: 'M-22-49v31H34l4-31M-16-44h8',
    wheels: { back: [-62, 18], front: [64, 18] },
    size: [104, 13, 39, 49],
    roof: [-34, 10, 73],
    beam: [40, 46, 36],
  },
  sedan: {
    shell: 'M-110-13l-4-14l2-24l38-3l18-21q2-2 8-2H16q5 0 8 3L48-53l58 5q7 1 8 8v16l-4 11z',
    glass: 'M-62-54l13-16h29v16zM-15-54v-16H17l18 16z',
    seams: 'M-18-51v33M40-51v33H-40M-12-46h8M-52-46h8',
    wheels: { back: [-68, 19], front: [72, 19] },
    size: [114, 13, 44, 51],
    roof: [-50, 18, 77],
    beam: [43, 47, 41],
  },
  luxury: {
    shell: 'M-120-13l-4-14l-2-35l30 7h16l12-22q1-2 6-2H14q4 0 6 3L40-56l78 2l6 4v26l-4 11z',
    glass: 'M-64-56l7-16h8v16zM-44-56v-16h28v16zM-11-56v-16H14l14 16z',
    seams: 'M-14-53v35M38-53v35H-48M-8-48h8M-44-48h8M-122-49l70 7H56',
    wheels: { back: [-76, 19], front: [84, 19] },
    size: [124, 13, 50, 57],
    roof: [-62, 14, 79],
    beam: [47, 49, 46],
  },
  'station-wagon': {
    shell: 'M-112-13l-4-14l1-27l10-22q1-3 7-3H18q5 0 8 3L50-53l58 5q7 1 8 8v16l-4 11z',
    glass: 'M-106-54l7-18h38v18zM-56-54v-18h37v18zM-14-54v-18H19l18 18z',
    seams: 'M-17-51v33M42-51v33H-40M-11-46h8M-52-46h8',
    wheels: { back: [-68, 19], front: [74, 19] },
    size: [116, 13, 44, 54],
    roof: [-98, 20, 79],
    beam: [45, 47, 41],
  },
  pickup: {
    shell: 'M-116-18v-42H-16v-30q0-4 4-4H28q5 0 7 4L52-63l54 4q9 1 10 9v32z',
    glass: 'M-8-64v-23H28l14 23z',
    seams: 'M-16-60v42M-116-54H-16M46-60v37H-10v-37M-4-55h8',
    wheels: { back: [-68, 21], front: [78, 21] },
    size: [116, 18, 54, 60],
    roof: [-14, 30, 94],
    beam: [48, 48, 44],
  },
  camper: {
    shell: 'M-116-18v-92q0-8 8-8H34q12 0 12 11t-13 13L52-63l54 4q9 1 10 9v32z',
    glass: 'M-8-64v-23H28l14 23zM-96-78v-22h52v22zM4-102v-9h26v9z',
    seams: 'M-116-60H-16M-16-18V-94H33M46-60v37H-10v-37M-4-55h8M-70-78v-22',
    wheels: { back: [-68, 21], front: [78, 21] },
    size: [116, 18, 54, 74],
    roof: [-108, 34, 118],
    beam: [50, 50, 44],
  },
  van: {
    shell: 'M-106-16l-2-44l3-42q1-6 8-6H48q8 0 12 7L82-64l20 7q6 2 6 9v32z',
    glass: 'M26-66v-32H50l19 32z',
    seams: 'M20-100v79H-34v-79zM-108-60H-34M20-60H76M26-54h8M6-62v8',
    wheels: { back: [-64, 20], front: [66, 20] },
    size: [108, 16, 52, 72],
    roof: [-98, 50, 108],
    beam: [50, 51, 45],
  },
  sprint: {
    shell:
      'M-84-38q4-20 34-22l10 8H4l6-6l66 10q8 2 8 10v14l-8 10H-56q-26-4-28-24zM-60-90v-22h80v14z',
    glass: 'M24-56v-11h26l4 15z',
    seams: 'M8-52v34M22-38h22M22-33h22M-54-106H14',
    wheels: { back: [-46, 25], front: [60, 17] },
    size: [84, 14, 44, 50],
    roof: [-60, 20, 112],
    beam: [10, 24, 14],
    tubes: 'M-42-54l4-32H-2L8-56M-34-86v-8M-6-86v-10',
    track: 42,
    helmet: [-20, -63],
  },
  'formula-one': {
    shell: 'M-102-11v-23l44-8l28-22h14l2 22H14l8-4L120-22v11zM-122-48v-20h28v14zM98-6v-9h24v9z',
    glass: 'M12-42l4-9l14 7z',
    seams: 'M-50-15v-17H14l12 17M-24-58h7',
    wheels: { back: [-76, 22], front: [68, 18] },
    size: [122, 11, 26, 40],
    roof: [-36, -16, 64],
    beam: [14, 32, 7],
    tubes: 'M-108-52l10 20',
    track: 44,
    helmet: [-2, -48],
  },
  dragster: {
    shell: 'M-116-12v-28h58l4-20h12l4 22L130-20v8zM-130-84v-16l34 6v8z',
    glass: 'M-82-40v-22h-4v-9h24l-2 31zM-14-36l2-11l20 13z',
    seams: 'M-36-26L110-16M20-31v19M64-27v15',
    wheels: { back: [-92, 29], front: [108, 13] },
    size: [130, 12, 24, 44],
    roof: [-56, -40, 60],
    beam: [17, 16, 6],
    tubes: 'M-118-86l10 46M-106-86l14 46',
    track: 34,
    helmet: [-28, -45],
  },
  'can-am': {
    shell: 'M-114-10l-4-44l50 3q22 0 36-11h12l4 16H22l38-2q32 0 58 28v10z',
    glass: 'M8-46l4-11l22 11z',
    seams: 'M-20-42v27H36V-42M-42-22l4-16h12v16z',
    wheels: { back: [-68, 20], front: [66, 18] },
    size: [118, 10, 26, 54],
    roof: [-34, -18, 62],
    beam: [50, 48, 42],
    helmet: [-5, -52],
  },
  'funny-car': {
    shell: 'M-108-12l-12-62l24 9l26-2l28-15q4-2 10-2H-4L30-58L112-38q8 3 8 10v16z',
    glass: 'M-52-66l20-11H-6l22 17zM46-54v-9h-4v-9h26l-4 22z',
    seams: 'M-24-48L108-30M8-16l-8-12M18-16l-8-12M28-16l-8-12',
    wheels: { back: [-64, 26], front: [76, 15] },
    size: [120, 12, 36, 66],
    roof: [-36, -4, 84],
    beam: [48, 46, 36],
  },
};

const CYCLE = {
  tubes: 'M-62-29L-14-34M66-29L38-97l-8-2M-52-32l16-32',
  wheels: { back: [-62, 29], front: [66, 29] },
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
  wheels: { back: [-20, 19], front: [0, 0] },
  size: [62, 14, 34, 46],
  roof: [-40, 0, 46],
  beam: [20, 24, 10],
  track: 30,
};

const TRIKE: Shape = {
  shell: 'M-100-18l-4-32l24-10l24-25q4-4 12-4H-12q10 0 18 8L38-58l30-6q24 0 36 16l-34-6L44-18z',
  glass: 'M-58-60l14-20h10v20zM-29-60v-21H-12q7 0 13 6l20 15z',
  seams: 'M-31-56v33H24l10-33M-24-51h8',
  wheels: { back: [-64, 27], front: [82, 22] },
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
  wheels: { back: [-76, 23], front: [60, 21] },
  size: [104, 15, 38, 62],
  roof: [-24, 4, 85],
  beam: [9, 32, 28],
  tubes: 'M-76-23L-40-28',
  track: 46,
};

const TRIKE_SCALES = { light: 0.84, medium: 0.93, heavy: 1.02, 'extra-heavy': 1.12 };

export const SHAPES: Shapes = {
  ...CAR_SHAPES,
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
