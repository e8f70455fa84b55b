import { createStore, type StoreApi } from 'zustand';
import { edited, type Recipe } from '@/core/findings';
import type { Game, Machine, Named } from '@/core/game';
import { problemWith } from '@/core/schema';
import { createTyping, type TypedSteps } from '@/core/typing';
import { saveDesign, storedSince, type Saved } from './designs';
import { designs } from './shelf';

const UNDO_STEPS = 100;

/** A design, with what Undo and Redo lead to. The nearest comes first in each list. */
interface Timeline {
  design: Named;
  past: readonly Named[];
  future: readonly Named[];
}

export interface EditorState extends Timeline {
  /** Missing until the first edit of a blank design, an example or a link. */
  saved?: Saved;
  /** Goes up with each change that the form did not make. */
  resets: number;
}

export interface Editor<Rules extends Game = Game> extends TypedSteps {
  game: Rules;
  store: StoreApi<EditorState>;
  edit: (recipe: Recipe<Named>) => void;
  /** Changes the design from outside the form, as a cure does. */
  replace: (change: (design: Named) => Named) => void;
  undo: () => void;
  redo: () => void;
  save: () => void;
  /** Stores the last change now, if it is still waiting. */
  flush: () => void;
  /** Takes up what has been stored by another tab, or by the garage page. */
  follow: () => Promise<void>;
}

export interface EditorEvents {
  /** The design now lives under this id: it was first saved, met another tab's version, or is unsaved again. */
  onMove: (id: string | undefined, conflict: boolean) => void;
  /** An edit would have passed one of the schema's limits, and was not made. */
  onRefuse: (message: string) => void;
  /** A change is waiting to be stored: call `flush` soon. Without this, it is stored at once. */
  onWaiting?: (flush: () => void) => void;
}

/** The timeline one step on, unless the design is the same. */
function advanced(timeline: Timeline, design: Named): Timeline {
  if (design === timeline.design) return timeline;
  return { design, past: [timeline.design, ...timeline.past].slice(0, UNDO_STEPS), future: [] };
}

/** One editor holds one design, so Undo can never touch another. */
export function createEditor<Rules extends Game>(
  { game, design, saved }: Machine<Rules> & { saved?: Saved },
  { onMove, onRefuse, onWaiting }: EditorEvents,
): Editor<Rules> {
  let timeline: Timeline = { design, past: [], future: [] };
  /** Typing that is taken back to here leaves no copy in the garage. */
  let unsaved = saved ? undefined : timeline;
  let isWaiting = false;
  const store = createStore<EditorState>(() => ({ ...timeline, saved, resets: 0 }));
  const { getState, setState } = store;
  const typing = createTyping(() => timeline, restore);

  function save(): void {
    isWaiting = false;
    const before = getState().saved;
    const saved = saveDesign({ game, design: timeline.design }, before);
    setState({ saved });
    if (saved.id !== before?.id) onMove(saved.id, before !== undefined);
  }

  function flush(): void {
    if (isWaiting) save();
  }

  function resetForm(): void {
    setState(({ resets }) => ({ resets: resets + 1 }));
  }

  function moveTo(next: Timeline): void {
    const changed = next.design !== timeline.design;
    setState((timeline = next));
    if (!changed) return;
    // A first save gives the page its address, which a reload needs.
    if (!onWaiting || !getState().saved) return save();
    isWaiting = true;
    onWaiting(flush);
  }

  function restore(before: Timeline): void {
    const { saved } = getState();
    if (before !== unsaved || !saved) return moveTo(before);
    isWaiting = false;
    setState({ ...(timeline = before), saved: undefined });
    designs.discard(saved.id);
    onMove(undefined, false);
  }

  function commit(design: Named): void {
    const began = typing.began();
    // What is saved must open again.
    const problem = problemWith(game.schema, design);
    if (!problem) return moveTo(advanced(began ?? timeline, design));
    if (began) restore(began);
    resetForm();
    onRefuse(problem);
  }

  function undo(): void {
    const { design, past, future } = timeline;
    if (past[0]) moveTo({ design: past[0], past: past.slice(1), future: [design, ...future] });
    resetForm();
  }

  function redo(): void {
    const { design, past, future } = timeline;
    if (future[0]) moveTo({ design: future[0], past: [design, ...past], future: future.slice(1) });
    resetForm();
  }

  async function follow(): Promise<void> {
    const { saved } = getState();
    const newer = saved && (await storedSince(saved, game));
    if (!newer) return;
    // A change that was waiting never saw the newer version, so both are kept.
    flush();
    if (getState().saved !== saved) return;
    timeline = { design: newer.design, past: [], future: [] };
    setState({ ...newer, ...timeline });
    resetForm();
  }

  return {
    game,
    store,
    edit: (recipe) => commit(edited(typing.base().design, recipe)),
    replace: (change) => {
      commit(change(timeline.design));
      resetForm();
    },
    inStep: typing.inStep,
    takeBack: typing.takeBack,
    undo,
    redo,
    save: () => {
      unsaved = undefined;
      save();
    },
    flush,
    follow,
  };
}
