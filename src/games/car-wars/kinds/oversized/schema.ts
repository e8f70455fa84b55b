import * as z from 'zod/mini';
import { capitalised } from '@/core/format';
import { decimal, nameSchema, whole, withDefault } from '@/core/schema';
import {
  armourField,
  hullFields,
  keysAgree,
  limits,
  powerFields,
  vehicleFields,
} from '@/games/car-wars/design/schema';
import { HALVED, HALVES, WALLS, wallsAt, type Location } from '@/games/car-wars/design/terms';
import {
  bodyworkFields,
  off,
  roadFields,
  type RoadVehicle,
} from '@/games/car-wars/kinds/road/schema';
import { bodiesOf, type BodyKind } from './catalogue';

/** A flatbed's decks. Only its own kind's rules strike them. */
export const BEDS: readonly Location[] = [
  { id: 'bed', name: 'Bed', facing: 'underbody', apart: true },
  ...['bed', 'upper'].flatMap((deck) =>
    HALVES.map((half): Location => ({
      id: `${deck}-${half}`,
      name: `${capitalised(deck)} ${half}`,
      facing: deck === 'bed' ? 'underbody' : 'top',
      half,
      apart: true,
    })),
  ),
];

const WHOLE_OR_HALVED = [...WALLS, ...wallsAt(HALVED)];
const bodyOf = (...kinds: BodyKind[]) => z.enum(bodiesOf(...kinds).map(({ id }) => id));

const carrier = z
  .strictObject({
    ...hullFields,
    ...bodyworkFields,
    armour: armourField([...WALLS, ...BEDS.slice(0, 1)]),
    body: bodyOf('carrier'),
  })
  .check(keysAgree);

/**
 * What tows a trailer, as it was when chosen. The figures are copied, so that a link carries them
 * and no change in the garage alters a trailer unseen.
 */
const tower = z.strictObject({
  name: nameSchema,
  weight: decimal(0, 9_999_999),
  powerFactors: decimal(0, 9_999_999),
  /** The most that its plant moves, its own weight included. */
  moves: whole(0, 99_999_999),
  /** As in its `Drive`, with its percentages taken in. */
  speedFactor: decimal(0, 99_999),
  speedLoss: withDefault(limits.speed, 0),
  /** What its hitch bears. Nought if it has none. */
  hitch: withDefault(limits.weight, 0),
  fifthWheel: off,
});

const towedFields = {
  /** A semi-trailer with tyres at the front is a full trailer. */
  frontTyres: z.optional(z.literal([2, 4])),
  tower: z.optional(tower),
};

export type Carrier = z.infer<typeof carrier>;
export type Tower = z.infer<typeof tower>;
export type Oversized = RoadVehicle &
  z.infer<z.ZodMiniObject<typeof towedFields>> & { carrier?: Carrier };

const schemaOf = <Fields extends z.core.$ZodShape>(own: Fields) =>
  z.strictObject({ ...vehicleFields, ...roadFields, ...own });

export const truckSchema: z.ZodMiniType<Oversized> = schemaOf({
  ...powerFields,
  armour: armourField(WALLS),
  body: bodyOf('cab', 'tractor'),
  carrier: z.optional(carrier),
}).check(keysAgree);

export const busSchema: z.ZodMiniType<Oversized> = schemaOf({
  ...powerFields,
  armour: armourField(WHOLE_OR_HALVED),
  body: bodyOf('bus'),
}).check(keysAgree);

export const trailerSchema: z.ZodMiniType<Oversized> = schemaOf({
  ...towedFields,
  armour: armourField([...WHOLE_OR_HALVED, ...BEDS]),
  body: bodyOf('semi-trailer', 'car-trailer'),
}).check(keysAgree);

/** Each part's own schema. Parsing a few fields with one fills in the rest. */
export const oversizedSchemas = { carrier, tower };
