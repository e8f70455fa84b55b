const CONTROLS = 'button, a, input, select, textarea, label, summary';

/** Safari on a phone does not count taps, so a double tap is known by its pace and place. */
const DOUBLE_TAP = { ms: 300, pixels: 20 };

function controlAt({ target }: Event): Element | undefined {
  return target instanceof Element ? (target.closest(CONTROLS) ?? target) : undefined;
}

/**
 * The second half of a double click never acts on what has slid under the pointer, and repeats
 * only on a control marked `data-stepper`. Call it once.
 */
export function guardDoubleClicks(): void {
  let first: Element | undefined;
  let lastTap: PointerEvent | undefined;
  let isSecondTap = false;
  // A click from the keyboard or a script has a count of 0.
  const isSecond = ({ detail: count }: MouseEvent) => count > 1 || (count === 1 && isSecondTap);
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  const onPointerDown = ({ pointerType, timeStamp, x, y }: PointerEvent) => {
    isSecondTap =
      pointerType === 'touch' &&
      lastTap !== undefined &&
      timeStamp - lastTap.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
  };
  const onPointerUp = (event: PointerEvent) => {
    lastTap = event.pointerType === 'touch' ? event : undefined;
  };
  // A press moves the focus and opens a list. On the same control it selects a word, as it should.
  const onMouseDown = (event: MouseEvent) => {
    if (!isSecond(event)) first = controlAt(event);
    else if (controlAt(event) !== first) swallow(event);
  };
  const onClick = (event: MouseEvent) => {
    const repeats = controlAt(event) === first && first?.hasAttribute('data-stepper');
    if (isSecond(event) && !repeats) swallow(event);
  };

  window.addEventListener('pointerdown', onPointerDown, true);
  window.addEventListener('pointerup', onPointerUp, true);
  window.addEventListener('mousedown', onMouseDown, true);
  window.addEventListener('click', onClick, true);
}
