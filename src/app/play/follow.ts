import { useEffect, useRef, type FocusEvent } from 'react';
import { isByHand, whoseMove } from '@/core/fight/actions';
import type { Action, Fight, RuleSet } from '@/core/fight/fight';

// Where a step leaves the page and the keyboard.

/** Whether one machine takes it. The rest belong to the clock, or to the whole table. */
export function hasActor({ args }: Action): boolean {
  return Object.hasOwn(args ?? {}, 'machine');
}

/**
 * The machine to show after a step, or after Undo or Redo, which have no action. The page goes to
 * whose move it is when the move has passed on, and otherwise stays with the player's choice.
 */
export function shownAfter(
  rules: RuleSet,
  shown: string | undefined,
  [before, after]: readonly [Fight, Fight],
  action?: Action,
): string | undefined {
  const moving = whoseMove(rules, after);
  if (!after.machines.some(({ id }) => id === shown)) return moving[0];
  if (moving.length === 0 || moving.some((id) => id === shown)) return shown;
  // A figure that is set by hand may take several presses, which must all reach one machine.
  if (action && isByHand(rules, action)) return shown;
  const byTheClock = action && !hasActor(action);
  const passedOn = moving.join() !== whoseMove(rules, before).join();
  return byTheClock || passedOn ? moving[0] : shown;
}

/**
 * A step may take away or disable the button that took it. The focus then goes to what is owed, or
 * else to that button's panel or the result. Returns the `onFocus` of the element that holds them.
 */
export function useKeptFocus(waiting: boolean): (event: FocusEvent<HTMLElement>) => void {
  const last = useRef<{ page: Element; control: Element; panel: HTMLElement | null }>(undefined);
  useEffect(() => {
    if (waiting || !last.current) return;
    const { page, control, panel } = last.current;
    const lost = !control.isConnected || control.matches(':disabled');
    if (!lost || ![control, document.body].some((it) => it === document.activeElement)) return;
    const place =
      page.querySelector<HTMLElement>('[data-owed]') ??
      (panel?.isConnected ? panel : page.querySelector<HTMLElement>('[data-result]'));
    place?.focus({ preventScroll: true });
  });
  return ({ currentTarget: page, target: control }) => {
    // A dialog's events come here too, and it looks after its own focus.
    if (!page.contains(control)) return;
    last.current = { page, control, panel: control.closest('section[tabindex]') };
  };
}
