import { oneOf, upTo } from '@/core/testing/arbitraries';
import { rarely, vehicles } from '@/games/car-wars/design/testing/parts';
import { walkerBody } from '../derive';
import { FRAME_IDS, walkerSchema } from '../schema';

/** Any walker that the form can make, legal or not. */
export const walkers = vehicles(walkerBody({ frame: 'large', gearAllowance: 0 }), {
  frame: oneOf(FRAME_IDS),
  gearAllowance: rarely(upTo(100)),
}).map((design) => walkerSchema.parse(design));

/** By game id, for the suite that every game runs through. */
export const designs = { walker: walkers };
