/** A stretch of the text that was read, as offsets into it. */
export interface Span {
  start: number;
  end: number;
}

/** Words that were not understood. */
export interface Unknown<Design> extends Span {
  message: string;
  /** The nearest catalogue names. Choosing one puts it in the text in place of the span. */
  suggestions: string[];
  /** Adds the words to the design as a custom part, where they could be one. */
  keep?(design: Design): Design;
}

/** A figure that the text printed, beside ours. */
export interface AuditLine {
  label: string;
  printed: number;
  ours: number;
  format: (value: number) => string;
}

export interface Reading<Design> {
  design: Design;
  unknown: Unknown<Design>[];
  /** Text after the block that was taken for prose and left out. */
  prose: Span[];
  /** What the text left open and how it was settled, a sentence each. */
  assumptions: string[];
  /** The printed figures against those of a design: this one, or this one with parts kept. */
  audit(design: Design): AuditLine[];
}

export interface Reader<Design> {
  /** The word that ends a block's first item, as in "Large walker". It gives a misspelt one away. */
  noun?: string;
  /**
   * Finds this game's stat blocks in a text that may hold several, and prose. A span runs from a
   * block's start, name included, as far as is surely its own: no other block starts inside it.
   */
  find(text: string): Span[];
  /** Reads from one block's start up to the next. Throws a `Refusal` for what it cannot take. */
  read(text: string): Reading<Design>;
}
