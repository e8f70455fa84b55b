import type { Game } from '@/core/game';
import type { VehicleFigures } from './derive';
import type { Vehicle } from './schema';

export interface BodyChoice<Design> {
  /** What it changes, as it stands in a sentence: "large frame", "sedan with a heavy chassis". */
  name: string;
  fit(draft: Design): void;
}

/** The rules of one kind of vehicle, for shared code that must derive or check a changed design. */
export interface VehicleRules<
  Design extends Vehicle = Vehicle,
  Figures extends VehicleFigures = VehicleFigures,
> extends Game<Design, Figures> {
  /** Every frame, or body and chassis, that could take the design's place: least change first. */
  bodyChoices(design: Design): BodyChoice<Design>[];
}
