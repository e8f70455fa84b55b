import { figure } from '@/core/format';
import { sum } from '@/core/numbers';
import { cite } from '@/core/rulings';
import { fieldIn, wordsIn, type HullFigures } from '@/games/car-wars/design/derive';
import { has } from '@/games/car-wars/design/room';
import type { Facing } from '@/games/car-wars/design/terms';
import { costsOf, plateOf, type Component } from '@/games/car-wars/fight/anatomy/components';
import { vehicleParts, type HullParts } from '@/games/car-wars/fight/anatomy/parts';
import type { Anatomy, Hit, TargetPart } from '@/games/car-wars/fight/combat';
import {
  bodyParts,
  byItself,
  sectionId,
  sizeFrom,
  throughPlates,
  type SizeModifier,
} from '@/games/car-wars/fight/damage/damage';
import { AIRFOILS, madeOf } from '@/games/car-wars/kinds/road/body';
import { accessoryRow, type ChassisId } from '@/games/car-wars/kinds/road/catalogue';
import { roadAnatomy } from '@/games/car-wars/kinds/road/fight/anatomy';
import { targetingOf, WITHOUT_BOOTLEGGER } from '@/games/car-wars/kinds/road/fight/tables';
import { wheelsOn, type Wheel } from '@/games/car-wars/kinds/road/fight/wheels';
import { wheelsetsOf } from '../body';
import { bodyRow, isTrailer } from '../catalogue';
import { derive } from '../derive';
import type { Oversized } from '../schema';
import { couplingsOf } from '../towing';

const FIFTH_WHEEL_DP = 8;
const COUPLING = -3;
const OFF_ROAD_LOSS = 3;
const TONGUE_FACTORS: Record<ChassisId, number> = {
  light: -0.5,
  standard: 0,
  heavy: 0.5,
  'extra-heavy': 1,
};

const STAND_INS = cite(
  'truck-play',
  'Most rules of play for trucks, buses and trailers are stand-ins: it is hit, handles and crashes as a car does, and has a counter as long as its body (suggested).',
);
const TOWED = cite(
  'truck-play',
  'It goes where it is towed, with the handling class of what tows it (suggested).',
);
const HALVES_HIT = cite(
  'truck-halves',
  'A hit from the side, above or below strikes the half that the line of fire meets (suggested).',
);

export function wheelsOf(design: Oversized): Wheel[] {
  return wheelsOn(wheelsetsOf(design), design.armour);
}

/** A tractor's fifth wheel or a car trailer's tongue. */
function couplingParts(design: Oversized, main: HullFigures): Component[] {
  const { kind, tongueDp = 0 } = bodyRow(design.body);
  const covers = design.accessories
    .filter(({ part }) => part === 'fifth-wheel-armour')
    .map(({ key, part, count, armourType }) => {
      const type = madeOf(accessoryRow(part), design.armour, armourType);
      const price = sum(costsOf(main, `accessory.${key}`));
      return plateOf(`${key}.armour`, 'Fifth-wheel armour', count, type, price);
    });
  const tongue = tongueDp + Math.trunc(tongueDp * TONGUE_FACTORS[design.chassis]);
  const [name, full] = kind === 'tractor' ? ['Fifth wheel', FIFTH_WHEEL_DP] : ['Tongue', tongue];
  return full > 0 ? [{ id: 'coupling', name, full, kind: 'other', place: 'coupling', covers }] : [];
}

/** A hit from below meets a flatbed's bed, and then its box. Each deck can be aimed at by itself too. */
function deckParts(hull: HullParts, size: SizeModifier): TargetPart[] {
  return hull.locations
    .filter(({ apart }) => apart)
    .map(({ id, name }) => {
      const plates = hull.armour[id] ?? [];
      return {
        id: fieldIn(hull.id, id),
        name: wordsIn(hull.id, name.toLowerCase()),
        metal: hull.metal,
        vital: 0,
        layers: () => plates,
        modifier: (side) => (side === 'front' ? undefined : size(side)),
        strike(hit, points) {
          const going = throughPlates(hit, plates, points);
          if (going > 0) hit.play.say(() => `${figure(going)} passes through, to any cargo.`);
        },
      };
    });
}

function behindBed(hulls: readonly HullParts[], part: TargetPart): TargetPart {
  const hull = hulls.find((each) => sectionId(each) === part.id);
  const bed = hull?.armour.bed ?? hull?.armour['bed-front'];
  if (!bed) return part;
  const strike = (hit: Hit, points: number) =>
    part.strike(hit, hit.from === 'underbody' ? throughPlates(hit, bed, points) : points);
  return { ...part, strike };
}

export function oversizedAnatomy(design: Oversized): Anatomy {
  const figures = derive(design);
  const parts = vehicleParts(design, figures);
  const row = bodyRow(design.body);
  const size = sizeFrom(targetingOf(design.body));
  const couplings = couplingParts(design, figures.hulls[0]);
  const sections = bodyParts(parts.hulls, size).map((section) => behindBed(parts.hulls, section));
  const { hc } = figures;
  const fromFlank = (side: Facing) =>
    side === 'left' || side === 'right' ? COUPLING + size(side) : undefined;
  const road = roadAnatomy(parts, {
    wheels: wheelsOf(design),
    size,
    height: row.kind === 'car-trailer' ? 1 / 2 : 3 / 4,
    handling: { hc, above60: hc + Number(has(design, ...AIRFOILS)), offRoad: hc - OFF_ROAD_LOSS },
    body: [...sections, ...parts.hulls.flatMap((hull) => deckParts(hull, size))],
    others: couplings.map((part) => ({ ...byItself(part), modifier: fromFlank })),
  });
  return {
    ...road,
    tows: [...(row.kind === 'tractor' ? ['fifth-wheel'] : []), ...(road.tows ?? [])],
    couplings: isTrailer(row) ? couplingsOf(design) : undefined,
    components: [...parts.components, ...couplings],
    manoeuvres: isTrailer(row) ? [] : WITHOUT_BOOTLEGGER,
    reminders: {
      ...road.reminders,
      moving: [STAND_INS, ...(isTrailer(row) ? [TOWED] : road.reminders.moving)],
      damage: [...(sections[1] ? [HALVES_HIT] : []), ...road.reminders.damage],
    },
  };
}
