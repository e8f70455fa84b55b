/** Drops the float error that would turn 200 × 1.1 into 220.00000000000003. */
export function exact(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

/** To the nearest whole number, halves up. */
export function nearest(value: number): number {
  return Math.round(exact(value));
}

export function toHundredths(value: number): number {
  return nearest(value * 100) / 100;
}

export function floorTo(step: number, value: number): number {
  return Math.floor(exact(value / step)) * step;
}

export function roundUp(value: number): number {
  return Math.ceil(exact(value));
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function sumBy<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
