import { copied, sharing } from './sharing';

/** Changes a draft of a design in place. The design itself is never mutated. */
export type Recipe<Design> = (draft: Design) => void;

export interface Cure<Design> {
  label: string;
  /** It also serves a design that holds more than the cure knows of. */
  apply<Whole extends Design>(design: Whole): Whole;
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
  /** What `withSoundCures` tries next, should the cure do harm. */
  otherCures?: Cure<Design>[];
}

/** What the recipe leaves as it was is the same object as before, so that its form is not drawn again. */
export function edited<Design>(design: Design, recipe: Recipe<Design>): Design {
  const draft = copied(design);
  recipe(draft);
  return sharing(design, draft);
}

export function cure<Design>(label: string, recipe: Recipe<Design>): Cure<Design> {
  return { label, apply: (design) => edited(design, recipe) };
}

/** Best first. Those that do not apply may be left in the list as `undefined` or `false`. */
type Cures<Design> = (Cure<Design> | undefined | false)[];

function finding(severity: Finding<unknown>['severity']) {
  return <Design>(
    rule: string,
    field: string,
    message: string,
    ...cures: Cures<Design>
  ): Finding<Design> => {
    const [first, ...otherCures] = cures.filter((each) => !!each);
    return { rule, severity, field, message, cure: first, otherCures };
  };
}

export const error: ReturnType<typeof finding> = finding('error');
export const warning: ReturnType<typeof finding> = finding('warning');

export function isSame<Design>(one: Finding<Design>, other: Finding<Design>): boolean {
  return one.rule === other.rule && one.field === other.field;
}

/**
 * A design's findings, each with the first of its cures that ends it and brings no new error.
 * Failing that, those that end it are tried again as `amended`. The cures are tried only when one
 * is asked for, so a search that wants the verdict pays nothing for them.
 */
export function withSoundCures<Design>(
  design: Design,
  findings: readonly Finding<Design>[],
  findingsOf: (design: Design) => Finding<Design>[],
  amended?: (cure: Cure<Design>) => Cure<Design>,
): Finding<Design>[] {
  const among = (list: readonly Finding<Design>[], one: Finding<Design>) =>
    list.some((other) => isSame(one, other));

  const soundCure = (target: Finding<Design>) => {
    const given = target.cure ? [target.cure, ...(target.otherCures ?? [])] : [];
    const queue = [...given];
    for (const candidate of queue) {
      const after = findingsOf(candidate.apply(design));
      if (among(after, target)) continue;
      if (errorsIn(after).every((left) => among(errorsIn(findings), left))) return candidate;
      if (amended && given.includes(candidate)) queue.push(amended(candidate));
    }
    return undefined;
  };

  return findings.map((each) => {
    const { rule, severity, field, message } = each;
    let tried: { cure?: Cure<Design> } | undefined;
    return {
      rule,
      severity,
      field,
      message,
      get cure() {
        return (tried ??= { cure: soundCure(each) }).cure;
      },
    };
  });
}

export function errorsIn<Design>(findings: readonly Finding<Design>[]): Finding<Design>[] {
  return findings.filter((finding) => finding.severity === 'error');
}

export function isLegal<Design>(findings: readonly Finding<Design>[]): boolean {
  return errorsIn(findings).length === 0;
}
