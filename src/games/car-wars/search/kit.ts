import type { Example } from '@/core/game';
import type { Body } from '@/games/car-wars/design/body';
import type { Vehicle } from '@/games/car-wars/design/schema';

/** A change to a design. A method's type, so that any kind's can stand where a vehicle's is asked for. */
export type Change<Design> = { fit(draft: Design): void }['fit'];

/** All that the search knows of a kind of vehicle, besides its rules. */
export interface SearchKit<Design extends Vehicle> {
  stock: readonly Example<Design>[];
  /** Far quicker than deriving the design. */
  bodyOf(design: Design): Body;
  /** Each body that it may buy, plainest first. */
  bodies(foundation: Design): Change<Design>[];
  /** The fields of a design that are kept with its body. */
  bodyFields: readonly string[];
  /** Its own that are kept with its crew. */
  crewFields: readonly string[];
  /** What it moves on, where that is bought apart from the body. */
  runningGear?: {
    name: string;
    fields: readonly string[];
    /** Plainest first. */
    choices: Change<Design>[];
    armour: Change<Design>;
  };
  /** The armour that it may give a location apart from the walls, against that of a side. */
  apartShares: number[];
}
