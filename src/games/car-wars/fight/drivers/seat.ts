import type { Combat } from '../combat';
import type { Placed } from '../map/board';

/** What a driver is given: the table as a player sees it, and a player's moves. It has no dice. */
export interface Seat {
  combat: Combat;
  unit: Placed;
  foe: Placed;
  allows: (move: string, args?: object) => boolean;
  /** The move must be allowed. */
  take: (move: string, args?: object) => void;
}

/** Each is called when a player would be asked. */
export interface Driver {
  /** Before anyone moves in a turn. */
  pace(): void;
  /** It must move. */
  steer(): void;
  /** After everyone has moved in a phase. */
  shoot(): void;
}

export type Hire = (seat: Seat) => Driver;
