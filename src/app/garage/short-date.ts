const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const times = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

/** "today, 15:04" or "3 Feb 2027". */
export function shortDate(time: number): string {
  const date = dates.format(time);
  return date === dates.format(Date.now()) ? `today, ${times.format(time)}` : date;
}
