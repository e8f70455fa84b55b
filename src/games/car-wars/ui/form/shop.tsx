import { createContext, use, type Context, type ReactNode } from 'react';
import { AddPart } from '@/ui/add-part';
import type { PartChoice } from '@/ui/part-choice';
import type { HullId } from '@/games/car-wars/design/derive';
import type { Row } from '@/games/car-wars/design/rows';
import type * as Choices from './choices';
import type { VehicleProps } from './props';

/** Parts, and where in the form they are bought. */
export interface Signpost {
  rows: readonly Row[];
  where: string;
}

/** What a picker needs in order to try each part on the design. */
export interface Shop extends VehicleProps {
  id: HullId;
  /** For the parts that only this kind of vehicle has. */
  signposts?: readonly Signpost[];
}

export const ShopContext: Context<Shop | undefined> = createContext<Shop | undefined>(undefined);

interface BuyProps {
  title: string;
  choices: (lists: typeof Choices, shop: Shop) => PartChoice[];
  onCustom: (name: string) => void;
}

/** Opens the picker. The lists and their descriptions are fetched only then. */
export function Buy({ choices, ...picker }: BuyProps): ReactNode {
  const shop = use(ShopContext) as Shop;
  return <AddPart {...picker} choices={async () => choices(await import('./choices'), shop)} />;
}
