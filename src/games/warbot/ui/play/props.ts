import type { BotEvent } from '../../rules/play/events';
import type { Bot, BotState } from '../../rules/play/state';

/** One bot and its controls, whether it plays alone or in a warband. */
export interface BotControls {
  bot: Bot;
  act: (event: BotEvent) => void;
  /** Changes its state by hand. `line` is for the log. */
  set: (line: string, change: (state: BotState) => BotState) => void;
}
