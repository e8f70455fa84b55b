import { createStore, type StoreApi } from 'zustand';
import { edited, type Recipe } from '@/core/findings';
import type { Game, Machine, Named } from '@/core/game';
import { problemWith } from '@/core/schema';
import { discardDesign, saveDesign, storedSince, type Saved } from './designs';

const UNDO_STEPS = 100;

/** A design, with what Undo and Redo lead to. The nearest comes first in each list. */
interface Timeline {
  design: Named;
  past: readonly Named[];
  future: readonly Named[];
}

/** A value being typed, and how things stood when the typing began. */
interface Typing {
  step: symbol;
  before: Timeline;
  wasSaved: boolean;
}

export interface EditorState extends Timeline {
  /** Missing until the first edit of a blank design, an example or a link. */
  saved?: Saved;
  /** Goes up with each change that the form did not make. */
  resets: number;
  typing?: Typing;
}

export interface Editor<Rules extends Game = Game> {
  game: Rules;
  store: StoreApi<EditorState>;
  edit: (recipe: Recipe<Named>) => void;
  /** Changes the design from outside the form, as a cure does. */
  replace: (change: (design: Named) => Named) => void;
  /** Runs a keystroke's edits on the design as it was when this step's typing began. */
  inStep: (step: symbol, change: () => void) => void;
  /** Leaves no trace of a step's typing. False if it had changed nothing. */
  takeBack: (step: symbol) => boolean;
  endStep: () => void;
  undo: () => void;
  redo: () => void;
  save: () => void;
  /** Takes up what has been stored by another tab, or by the garage page. */
  follow: () => Promise<void>;
}

export interface EditorEvents {
  /** The design now lives under this id: it was first saved, met another tab's version, or is unsaved again. */
  onMove: (id: string | undefined, conflict: boolean) => void;
  /** An edit would have passed one of the schema's limits, and was not made. */
  onRefuse: (message: string) => void;
}

/** The timeline one step on, unless the design is the same. */
function advanced(timeline: Timeline, design: Named): Timeline {
  if (design === timeline.design) return timeline;
  return { design, past: [timeline.design, ...timeline.past].slice(0, UNDO_STEPS), future: [] };
}

/** One editor holds one design, so Undo can never touch another. */
export function createEditor<Rules extends Game>(
  { game, design, saved }: Machine<Rules> & { saved?: Saved },
  { onMove, onRefuse }: EditorEvents,
): Editor<Rules> {
  const store = createStore<EditorState>(() => ({
    design,
    past: [],
    future: [],
    saved,
    resets: 0,
  }));
  const { getState, setState } = store;
  /** While a keystroke is handled, the edits that it asks for. */
  let keystroke: Recipe<Named>[] | undefined;

  function save(): void {
    const { design, saved: before } = getState();
    const saved = saveDesign({ game, design }, before);
    setState({ saved });
    if (saved.id !== before?.id) onMove(saved.id, before !== undefined);
  }

  function resetForm(): void {
    setState(({ resets }) => ({ resets: resets + 1, typing: undefined }));
  }

  function moveTo(timeline: Timeline, typing?: Typing): void {
    const changed = timeline.design !== getState().design;
    setState({ ...timeline, typing });
    if (changed) save();
  }

  function commit(design: Named, typing?: Typing): void {
    // What is saved must open again.
    const problem = problemWith(game.schema, design);
    if (!problem) return moveTo(advanced(typing?.before ?? present(), design), typing);
    if (typing) takeBack(typing.step);
    resetForm();
    onRefuse(problem);
  }

  function present(): Timeline {
    const { design, past, future } = getState();
    return { design, past, future };
  }

  function edit(recipe: Recipe<Named>): void {
    if (keystroke) keystroke.push(recipe);
    else commit(edited(getState().design, recipe));
  }

  function inStep(step: symbol, change: () => void): void {
    const recipes: Recipe<Named>[] = (keystroke = []);
    try {
      change();
    } finally {
      keystroke = undefined;
    }
    if (recipes.length === 0) return;
    const { typing: last, saved } = getState();
    const typing = last?.step === step ? last : { step, before: present(), wasSaved: !!saved };
    commit(recipes.reduce(edited, typing.before.design), typing);
  }

  function takeBack(step: symbol): boolean {
    const { typing, saved } = getState();
    if (typing?.step !== step) return false;
    if (typing.wasSaved || !saved) {
      moveTo(typing.before, typing);
    } else {
      setState({ ...typing.before, saved: undefined });
      discardDesign(saved);
      onMove(undefined, false);
    }
    return true;
  }

  function undo(): void {
    const { design, past, future } = getState();
    if (past[0]) moveTo({ design: past[0], past: past.slice(1), future: [design, ...future] });
    resetForm();
  }

  function redo(): void {
    const { design, past, future } = getState();
    if (future[0]) moveTo({ design: future[0], past: [design, ...past], future: future.slice(1) });
    resetForm();
  }

  async function follow(): Promise<void> {
    const { saved } = getState();
    const newer = saved && (await storedSince(saved, game));
    if (!newer || getState().saved !== saved) return;
    setState({ ...newer, past: [], future: [] });
    resetForm();
  }

  return {
    game,
    store,
    edit,
    replace: (change) => {
      commit(change(getState().design));
      resetForm();
    },
    inStep,
    takeBack,
    endStep: () => setState({ typing: undefined }),
    undo,
    redo,
    save,
    follow,
  };
}
