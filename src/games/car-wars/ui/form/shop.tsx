import { createContext, use, type Context, type ReactNode } from 'react';
import { AddPart } from '@/ui/add-part';
import type { PartChoice } from '@/ui/part-choice';
import type * as Choices from './choices';
import type { Shop } from './props';

type GetShop = () => Shop;

/** Only a picker that opens asks for the design, so no button renders again when it changes. */
export const ShopContext: Context<GetShop | undefined> = createContext<GetShop | undefined>(
  undefined,
);

interface BuyProps {
  title: string;
  choices: (lists: typeof Choices, shop: Shop) => PartChoice[];
  onCustom: (name: string) => void;
}

/** Opens the picker. The lists and their descriptions are fetched only then. */
export function Buy({ choices, ...picker }: BuyProps): ReactNode {
  const shop = use(ShopContext) as GetShop;
  return <AddPart {...picker} choices={async () => choices(await import('./choices'), shop())} />;
}
