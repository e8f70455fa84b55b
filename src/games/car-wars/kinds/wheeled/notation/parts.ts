import type { Phrase } from '@/games/car-wars/notation/parse/phrases';
import { is, type Meaning } from '@/games/car-wars/notation/parse/term';
import type { SuspensionId } from '../rows';
import type { Tyre, Wheeled } from '../schema';
import type { WheelArmourKind } from '../wheels';

export type Flag = 'carbonFrame' | 'streamlined' | 'sloped' | 'sixWheels' | 'weighGear';

/** What only a wheeled vehicle has, as its words give it. */
export type Part =
  | { is: 'flag'; flag: Flag }
  | { is: 'chassis'; id: Wheeled['chassis'] }
  | { is: 'suspension'; id: SuspensionId | 'standard' }
  | {
      is: 'tyres';
      part?: Tyre['part'];
      options: string[];
      count?: number;
      spare: boolean;
      /** Only options, with no word for tyres: "w/chains". */
      bare: boolean;
    }
  | {
      is: 'wheelArmour';
      kind: WheelArmourKind;
      cycle?: boolean;
      retractable?: boolean;
      type?: string;
    }
  | { is: 'equipment'; id: string; type?: string; pounds?: number }
  | { is: 'sidecarLink' };

export const own = (part: Part): Meaning => ({ kind: 'own', part });

export type PartOf<Is extends Part['is']> = Part & { is: Is };

export function partOf<Is extends Part['is']>({ noun }: Phrase, kind: Is): PartOf<Is> | undefined {
  const part = is(noun, 'own') ? (noun.part as Part) : undefined;
  return part?.is === kind ? (part as PartOf<Is>) : undefined;
}
