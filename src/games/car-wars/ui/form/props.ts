import type { Edit, FormProps } from '@/ui/workshop';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import type { Armament, Hull, Vehicle } from '@/games/car-wars/design/schema';

export interface VehicleProps<Design extends Vehicle = Vehicle> extends FormProps<
  Design,
  VehicleFigures
> {
  rules: VehicleRules<Design>;
}

export interface HullEditProps {
  edit: Edit<Hull>;
}

/** Cards take this slice and not the design, so that typing armour does not render them again. */
export interface ArmamentProps extends HullEditProps {
  armament: Armament;
}
