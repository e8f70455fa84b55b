import type { ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import type { Recipe } from '@/core/findings';
import type { Derived, Example, Game, Named, Outline, Writer } from '@/core/game';
import type { Reader } from '@/core/notation/reader';
import type { SheetKit } from './sheet/kit';

/** Changes the open design, as one undo step. The function itself never changes. */
export type Edit<Design> = (recipe: Recipe<Design>) => void;

export interface ViewProps<Design, Result> {
  design: Design;
  derived: Result;
}

export interface DrawingProps<Design, Result> extends ViewProps<Design, Result> {
  /** For a card in the garage: the machine alone, filling the frame. */
  thumbnail?: boolean;
  /** In a fight: what it has suffered. */
  damage?: Damage;
}

export interface FormProps<Design, Result> extends ViewProps<Design, Result> {
  edit: Edit<Design>;
}

export interface ToolsProps<Props> {
  /** Tools ask for the design when they are used, so that an edit does not render them. */
  present: () => Props;
}

/** All that a game gives the app: its rules, its builder, and the rest on demand. */
export interface Workshop<
  Design extends Named = Named,
  Result extends Derived = Derived,
> extends Game<Design, Result> {
  /** The builder's sections, all but the name. */
  Form(props: FormProps<Design, Result>): ReactNode;
  Drawing(props: DrawingProps<Design, Result>): ReactNode;
  /** The game's own buttons in the toolbar. */
  Tools?(props: ToolsProps<FormProps<Design, Result>>): ReactNode;
  /** The few that the garage shows. */
  loadExamples(): Promise<readonly Example<Design>[]>;
  /** Further examples, which have a page of their own. */
  loadStock?(): Promise<readonly Example<Design>[]>;
  loadOutline(): Promise<{ outline(design: Design, derived: Result): Outline }>;
  loadWriter(): Promise<Writer<Design, Result>>;
  loadReader(): Promise<Reader<Design>>;
  loadSheet(): Promise<SheetKit<Design, Result>>;
}

/** Narrows an `Edit` to one piece of the design: `within(edit, (draft) => draft.plant)`. */
export function within<Whole, Piece>(
  edit: Edit<Whole>,
  pieceOf: (draft: Whole) => Piece | undefined,
): Edit<Piece> {
  return (recipe) =>
    edit((draft) => {
      const piece = pieceOf(draft);
      if (piece !== undefined) recipe(piece);
    });
}

/** The props of a field that shows and sets one value of a part. */
export function bound<Part, Key extends keyof Part>(
  part: Part,
  key: Key,
  edit: Edit<NoInfer<Part>>,
): { value: Part[Key]; onChange: (value: Part[Key]) => void } {
  return { value: part[key], onChange: (value) => edit((draft) => (draft[key] = value)) };
}

/** The same for a tick box. */
export function ticked<Key extends string>(
  part: Record<NoInfer<Key>, boolean>,
  key: Key,
  edit: Edit<Record<NoInfer<Key>, boolean>>,
): { checked: boolean; onChange: (checked: boolean) => void } {
  const { value, onChange } = bound(part, key, edit);
  return { checked: value, onChange };
}

/** Narrows an `Edit` to the figures of a custom part, whose `part` is otherwise a catalogue id. */
export function withinCustom<Owner extends { part: unknown }>(
  edit: Edit<Owner>,
): Edit<Exclude<Owner['part'], string>> {
  return within(edit, ({ part }) =>
    typeof part === 'string' ? undefined : (part as Exclude<Owner['part'], string>),
  );
}

export async function withWriter<Loaded extends Workshop>(game: Loaded): Promise<Loaded & Writer> {
  return { ...game, ...(await game.loadWriter()) };
}
