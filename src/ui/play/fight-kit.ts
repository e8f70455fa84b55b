import type { ReactNode } from 'react';
import type { CommonMoves } from '@/core/fight/common-moves';
import type {
  Action,
  ArgsOf,
  Dialled,
  DialledFight,
  Fight,
  Fighter,
  FightTypes,
  RuleSet,
} from '@/core/fight/fight';
import type { Step } from '@/core/fight/history';
import type { ReplayProps } from './replay';

/** Moves as a screen calls them. Each call is one logged step, with real dice if the player wants. */
type Calls<Table> = { [Name in keyof Table]: (args: ArgsOf<Table[Name]>) => void };

/** An action as a button needs it. Taking one that has a refusal shows the refusal. */
export interface Pressable<Args = unknown> {
  args: Args;
  refusal?: string;
  take: () => void;
}

export interface FightProps<T extends FightTypes = FightTypes, Own = unknown> {
  fight: DialledFight<T>;
  moves: Calls<Own> & Calls<CommonMoves>;
  /** One action that belongs to no machine's list, such as ending the turn. */
  action: { [Name in keyof Own]: (args: ArgsOf<Own[Name]>) => Pressable<ArgsOf<Own[Name]>> };
  /** Brings another machine on screen: without an id, the one whose move it is. */
  show: (
    id?: string,
    /** The tab to open, and dials of that machine's to turn. */
    how?: { section?: string; dials?: Partial<T['dials']> },
  ) => void;
}

export interface MachineProps<T extends FightTypes = FightTypes, Own = unknown> extends FightProps<
  T,
  Own
> {
  /** The one on screen. */
  machine: Dialled<T>;
  /** Its listed actions of one move, for what it has dialled in. */
  actions: { [Name in keyof Own]: () => Pressable<ArgsOf<Own[Name]>>[] };
  /** Changes its dials. That is stored, but is not a step. */
  dial: (changes: Partial<T['dials']>) => void;
}

/** A panel on a laptop, and a tab on a phone. The page draws its frame and its heading. */
export interface FightSection<T extends FightTypes, Own> {
  /** One short word: "Move". */
  title: string;
  /** Where it stands on a laptop, below any earlier section of the same column. */
  column: 1 | 2 | 3;
  Body(props: MachineProps<T, Own>): ReactNode;
}

export interface BoardProps<T extends FightTypes, Own> extends MachineProps<T, Own> {
  /** The open tab. None on a laptop, where every section shows. */
  section?: string;
  /** The last step. */
  step?: Step;
  /** The page's own buttons, for the map's edge. */
  tools: ReactNode;
}

export interface TurnStanding {
  /** A narrow row has room for only these two: "40 mph", which its status repeats, and "HS 2". */
  pace: string;
  handling: string;
  toMove: boolean;
  toFire: boolean;
}

/** For a rule set that can keep its machines on a map. */
interface MapKit<T extends FightTypes, Own> {
  isUsed(fight: Fight<T>): boolean;
  /** The tick box "Use a map". */
  Switch(props: FightProps<T, Own>): ReactNode;
  /** In place of the kit's. The map stands between columns 1 and 3, and the first is for moving. */
  sections: readonly FightSection<T, Own>[];
  /** The map to play on. */
  Board(props: BoardProps<T, Own>): ReactNode;
  /** The map to look at, and the step that led to it. */
  Picture: ReplayProps<T>['Picture'];
}

/** A rule set's screen. The page adds the machines, the turn, the result, the drawing and the log. */
export interface FightKit<T extends FightTypes = FightTypes, Own = unknown> {
  rules: RuleSet<T, Own>;
  /** What to press first. It stands in place of the result until a step is taken. */
  opening: string;
  /** At most five. */
  sections: readonly FightSection<T, Own>[];
  /** Beside the turn number, always in view: the phase, and the button "End turn". */
  Clock(props: FightProps<T, Own>): ReactNode;
  /** A drawing that can be tapped. It may wrap or replace `children`, the game's own. */
  Drawing?(props: MachineProps<T, Own> & { children: ReactNode }): ReactNode;
  /** Beside the result, whatever the tab. It is given the machine that owes anything, if one does. */
  Prompt?(props: MachineProps<T, Own>): ReactNode;
  /** A button beside the result, for what might answer the last action. */
  Answer?(props: FightProps<T, Own> & { last: Action }): ReactNode;
  /** For a machine's row: what goes with its status. */
  standing?(machine: Fighter<T>, fight: Fight<T>): TurnStanding;
  map?: MapKit<T, Own>;
  /** Fields for the weather and the optional rules. */
  Settings?(props: FightProps<T, Own>): ReactNode;
}
