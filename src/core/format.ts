const grouped = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 2 });

/** "10,990" or "−2.5", with a true minus sign. */
export function figure(value: number): string {
  return `${value < 0 ? '−' : ''}${grouped.format(Math.abs(value))}`;
}

/** "+1", "0" or "−2"; with a unit's formatter, "+50 lb" or "−$500". */
export function signed(value: number, format: (value: number) => string = figure): string {
  return `${value > 0 ? '+' : ''}${format(value)}`;
}

export function dollars(value: number): string {
  return `${value < 0 ? '−' : ''}$${figure(Math.abs(value))}`;
}

export function pounds(value: number): string {
  return `${figure(value)} lb`;
}

export function mph(value: number): string {
  return `${figure(value)} mph`;
}

/** "1 space", "2 spaces". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** A chance from 0 to 1. Only the impossible shows as 0% and only the certain as 100%. */
export function percent(chance: number, decimals: number = 1): string {
  const step = 10 ** -decimals;
  const points = chance * 100;
  if (points < 1e-12) return '0%';
  if (points > 100 - 1e-12) return '100%';
  if (points < step / 2) return `under ${step.toFixed(decimals)}%`;
  if (points >= 100 - step / 2) return `over ${(100 - step).toFixed(decimals)}%`;
  return `${points.toFixed(decimals)}%`;
}

const conjunction = new Intl.ListFormat('en-GB');

/** "a, b and c". */
export function listed(items: readonly string[]): string {
  return conjunction.format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins the pieces that are present: `joined(', ', [a, flag && b])`. */
export function joined(separator: string, pieces: readonly (string | false | undefined)[]): string {
  return pieces.filter(Boolean).join(separator);
}

/** "2 × Heavy Rocket", or the name alone for one. */
export function multiple(count: number, name: string): string {
  return count > 1 ? `${count} × ${name}` : name;
}

/** "Frag (front, 2 shots)", with no brackets if none of the details is present. */
export function bracketed(head: string, details: readonly (string | false | undefined)[]): string {
  const inside = joined(', ', details);
  return inside ? `${head} (${inside})` : head;
}

export function yesOrNo(answer: boolean): string {
  return answer ? 'yes' : 'no';
}

/** Cuts a user's text to the room that there is for it. */
export function clipped(text: string, length: number): string {
  const letters = [...text.slice(0, 2 * length + 2)];
  return letters.length > length ? `${letters.slice(0, length - 1).join('')}…` : text;
}
