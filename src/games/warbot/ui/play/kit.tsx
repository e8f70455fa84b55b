import type { PlayKit } from '@/ui/play/kit';
import { derive } from '../../rules/derive';
import type { BotEvent } from '../../rules/play/events';
import {
  warbandPlayRules,
  warbotPlayRules,
  type WarbandEvent,
  type WarbandState,
} from '../../rules/play/rules';
import type { BotState } from '../../rules/play/state';
import type { Warband, Warbot } from '../../rules/schema';
import { BotScreen } from './bot-screen';
import { WarbandScreen } from './warband-screen';

export const warbotPlay: PlayKit<Warbot, BotState, BotEvent> = {
  rules: warbotPlayRules,
  Screen: ({ design, state, act, adjust }) => (
    <BotScreen
      title="Wounds"
      bot={{ figures: derive(design), state }}
      act={act}
      set={(line, change) =>
        // A change may drop the forfeit, which assigning alone would leave in place.
        adjust(line, (draft) => Object.assign(draft, { forfeit: undefined, ...change(draft) }))
      }
    />
  ),
};

export const warbandPlay: PlayKit<Warband, WarbandState, WarbandEvent> = {
  rules: warbandPlayRules,
  Screen: WarbandScreen,
};
