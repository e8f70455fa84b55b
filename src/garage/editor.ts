import { temporal, type TemporalState } from 'zundo';
import { createStore, type StoreApi } from 'zustand';
import { edited, type Recipe } from '@/core/findings';
import type { Derived, Game, Machine, Named } from '@/core/game';
import { Refusal } from '@/core/refusal';
import { problemWith } from '@/core/schema';
import { savedAs, saveDesign, type Saved } from './designs';
import { admit, parseJson } from './format';
import { designs } from './shelf';

const UNDO_STEPS = 100;
/** Two frames: long enough for the totals to be painted. */
const SETTLE_MS = 32;

export interface EditorState {
  design: Named;
  /** Missing until the first edit of a blank design, an example or a link. */
  saved?: Saved;
  /** Goes up with each change that the form did not make. */
  resets: number;
}

type History = StoreApi<TemporalState<Pick<EditorState, 'design'>>>;

export interface Editor<Rules extends Game = Game> {
  game: Rules;
  store: StoreApi<EditorState> & { temporal: History };
  /** The design with its last keystroke, which reaches `store` and storage when it settles. */
  latest: StoreApi<Named>;
  settle: () => void;
  /** The game's `derive`, run once for each change: the totals ask first, and the form again. */
  derive: (design: Named) => Derived;
  edit: (recipe: Recipe<Named>) => void;
  /** Changes the design from outside the form, as a cure does. */
  replace: (change: (design: Named) => Named) => void;
  inStep: (step: symbol, change: () => void) => void;
  undo: () => void;
  redo: () => void;
  save: () => void;
  /** Takes up what has been stored by another tab, or by the garage page. */
  follow: () => Promise<void>;
}

export interface EditorEvents {
  /** The design now lives under this id: it was first saved, or met another tab's version. */
  onMove: (id: string, conflict: boolean) => void;
  /** An edit would have passed one of the schema's limits, and was not made. */
  onRefuse: (message: string) => void;
}

/** One editor holds one design, so Undo can never touch another. */
export function createEditor<Rules extends Game>(
  { game, design, saved }: Machine<Rules> & { saved?: Saved },
  { onMove, onRefuse }: EditorEvents,
): Editor<Rules> {
  const store = createStore<EditorState>()(
    temporal((): EditorState => ({ design, saved, resets: 0 }), {
      limit: UNDO_STEPS,
      partialize: (state) => ({ design: state.design }),
      equality: (before, after) => before.design === after.design,
    }),
  );
  const history = store.temporal.getState();
  const latest = createStore(() => design);
  store.subscribe((state) => latest.setState(state.design, true));
  let lastStep: symbol | undefined;
  let thisStep: symbol | undefined;
  let unsettled: { step: symbol; timer: ReturnType<typeof setTimeout> } | undefined;
  let worked: { design: Named; derived: Derived } | undefined;

  function derive(design: Named): Derived {
    if (worked?.design !== design) worked = { design, derived: game.derive(design) };
    return worked.derived;
  }

  function save(): void {
    const { design, saved: before } = store.getState();
    const saved = saveDesign({ game, design }, before);
    store.setState({ saved });
    if (saved.id !== before?.id) onMove(saved.id, before !== undefined);
  }

  function resetForm(): void {
    lastStep = undefined;
    store.setState(({ resets }) => ({ resets: resets + 1 }));
  }

  function commit(design: Named, step?: symbol): void {
    // What is saved must open again.
    const problem = problemWith(game.schema, design);
    if (problem) {
      resetForm();
      return onRefuse(problem);
    }
    if (step && step === lastStep) history.pause();
    store.setState({ design });
    history.resume();
    lastStep = step;
    save();
  }

  function settle(): void {
    if (!unsettled) return;
    const { step, timer } = unsettled;
    unsettled = undefined;
    clearTimeout(timer);
    commit(latest.getState(), step);
  }

  function change(next: (design: Named) => Named): void {
    settle();
    const { design: before, saved } = store.getState();
    const design = next(before);
    if (design === before) return;
    // A first save changes the address, which must not happen once the user has moved on.
    if (!thisStep || !saved) return commit(design, thisStep);
    unsettled = { step: thisStep, timer: setTimeout(settle, SETTLE_MS) };
    latest.setState(design, true);
  }

  function travel(move: () => void): void {
    settle();
    const before = store.getState().design;
    move();
    resetForm();
    if (store.getState().design !== before) save();
  }

  async function follow(): Promise<void> {
    const { saved } = store.getState();
    const text = saved && designs.read(saved.id);
    if (!saved || text === undefined || text === saved.text) return;
    try {
      const { design } = await admit(parseJson(text), () => Promise.resolve(game));
      settle();
      if (store.getState().saved !== saved) return;
      store.setState({ design, saved: savedAs(saved.id, text) });
      history.clear();
      resetForm();
    } catch (failure) {
      // An entry that this version cannot read stays untouched: the next edit is saved beside it.
      if (!(failure instanceof Refusal)) throw failure;
    }
  }

  return {
    game,
    store,
    latest,
    settle,
    derive,
    save,
    follow,
    edit: (recipe) => change((design) => edited(design, recipe)),
    replace: (next) => {
      change(next);
      resetForm();
    },
    inStep: (step, run) => {
      thisStep = step;
      run();
      thisStep = undefined;
    },
    undo: () => travel(() => history.undo()),
    redo: () => travel(() => history.redo()),
  };
}
