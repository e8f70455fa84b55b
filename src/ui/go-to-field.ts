/** Scrolls to the element with this `data-field`, opens what hides it and focuses its control. */
export function goToField(field: string): void {
  const target = document.querySelector(`[data-field="${CSS.escape(field)}"]`);
  if (!target) {
    // "weapon.3.ammo" falls back to "weapon.3".
    if (field.includes('.')) goToField(field.slice(0, field.lastIndexOf('.')));
    return;
  }
  for (let fold = target.closest('details'); fold;) {
    fold.open = true;
    fold = fold.parentElement?.closest('details') ?? null;
  }
  target.scrollIntoView({ block: 'center' });
  const control =
    target.querySelector<HTMLElement>('input:not([type=radio]), input:checked, select') ??
    target.querySelector('button');
  control?.focus({ preventScroll: true });
  target.animate({ outline: ['2px solid var(--accent)', '2px solid transparent'] }, 1200);
}
