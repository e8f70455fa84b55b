import { flushSync } from 'react-dom';

const FIELDS = 'input:not([type=radio]), input:checked, select, textarea';
const OUT_OF_REACH = ':disabled, details:not([open]) *';

const covers = new Set<() => void>();

/** Names what closes something that would cover the place gone to. Returns how to withdraw it. */
export function closeBeforeGoing(close: () => void): () => void {
  covers.add(close);
  return () => void covers.delete(close);
}

/** Brings an element into view, and gives it the focus if it takes it. */
export function goTo(element: HTMLElement, block: ScrollLogicalPosition): void {
  for (const close of [...covers]) flushSync(close);
  element.scrollIntoView({ block });
  element.focus({ preventScroll: true });
}

/** Finds the element with this `data-field`, opens what hides it, and goes to its first control. */
export function goToField(field: string): void {
  const target = document.querySelector<HTMLElement>(`[data-field="${CSS.escape(field)}"]`);
  if (!target) {
    // "weapon.3.ammo" falls back to "weapon.3".
    if (field.includes('.')) goToField(field.slice(0, field.lastIndexOf('.')));
    return;
  }
  for (let fold = target.closest('details'); fold;) {
    fold.open = true;
    fold = fold.parentElement?.closest('details') ?? null;
  }
  const first = (controls: string) =>
    target.querySelector<HTMLElement>(`:is(${controls}):not(${OUT_OF_REACH})`);
  const control = first(FIELDS) ?? first('button');
  // On a phone a section may be several screens long.
  goTo(control ?? target, 'center');
  target.animate({ outline: ['2px solid var(--accent)', '2px solid transparent'] }, 1200);
}
