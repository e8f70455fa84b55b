import type { PlayProps } from '@/ui/play/kit';
import type { GearEvent } from '../../rules/play/rules';
import type { GearState } from '../../rules/play/state';
import type { Gear } from '../../rules/schema';

export type GearPlayProps = PlayProps<Gear, GearState, GearEvent>;

/** What a player has dialled in for a roll. It is not part of the game, so it is not saved. */
export interface Dialled<Settings> {
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
}
