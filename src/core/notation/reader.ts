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
  format(this: void, value: number): string;
}

export interface Reading<Design> {
  design: Design;
  unknown: Unknown<Design>[];
  /** What the text left open and how it was settled, a sentence each. */
  assumptions: string[];
  /** The printed figures against those of a design: this one, or this one with parts kept. */
  audit(design: Design): AuditLine[];
}

export interface Reader<Design> {
  /** Where each of this game's stat blocks starts in a text that may hold several, and prose. */
  find(text: string): number[];
  /** Reads the block that `text` starts with. Throws a `Refusal` for one it cannot take. */
  read(text: string): Reading<Design>;
}
