import { produce } from 'immer';

/** Changes a draft of a design in place. The design itself is never mutated. */
export type Recipe<Design> = (draft: Design) => void;

export interface Cure<Design> {
  label: string;
  apply(design: Design): Design;
}

export interface Finding<Design> {
  /** A stable name for the rule. With `field` it identifies the finding. */
  rule: string;
  /** An error makes the design illegal. */
  severity: 'error' | 'warning';
  message: string;
  /** The `data-field` of the part of the form to mend. */
  field: string;
  cure?: Cure<Design>;
}

export function edited<Design>(design: Design, recipe: Recipe<Design>): Design {
  // The block drops whatever a one-line recipe returns, which immer would take as a replacement.
  return produce(design, (draft) => {
    recipe(draft as Design);
  });
}

export function cure<Design>(label: string, recipe: Recipe<Design>): Cure<Design> {
  return { label, apply: (design) => edited(design, recipe) };
}

export function error<Design>(
  rule: string,
  field: string,
  message: string,
  remedy?: Cure<Design>,
): Finding<Design> {
  return { rule, severity: 'error', field, message, cure: remedy };
}

export function warning<Design>(
  rule: string,
  field: string,
  message: string,
  remedy?: Cure<Design>,
): Finding<Design> {
  return { rule, severity: 'warning', field, message, cure: remedy };
}

export function errorsIn<Design>(findings: readonly Finding<Design>[]): Finding<Design>[] {
  return findings.filter((finding) => finding.severity === 'error');
}

export function isLegal<Design>(findings: readonly Finding<Design>[]): boolean {
  return errorsIn(findings).length === 0;
}
