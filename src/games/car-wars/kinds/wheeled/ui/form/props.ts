import type { Edit } from '@/ui/workshop';
import type { Wheeled } from '@/games/car-wars/kinds/wheeled/schema';

export interface WheeledEditProps {
  edit: Edit<Wheeled>;
}
