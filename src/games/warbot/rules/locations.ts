import * as z from 'zod/mini';

/** Mounting points are numbered from 1: the chassis's own first, then those bought. */
export type Location = 'head' | 'body' | 'right-arm' | 'left-arm' | `mount-${number}` | 'legs';

const LOCATION = /^(head|body|right-arm|left-arm|mount-[1-9]\d{0,2}|legs)$/;

export const locationSchema: z.ZodMiniType<Location, Location> = z.custom<Location>(
  (value) => typeof value === 'string' && LOCATION.test(value),
);

/** As it stands in a sentence: "right arm", "mounting point 2". */
export function locationName(location: Location): string {
  return location.replace('mount', 'mounting point').replace('-', ' ');
}

/** "the right arm", but "mounting point 2". */
export function theLocation(location: Location): string {
  return `${mountNumber(location) ? '' : 'the '}${locationName(location)}`;
}

/** 2 for "mount-2", and 0 for any other part of a bot. */
export function mountNumber(location: Location): number {
  return location.startsWith('mount-') ? Number(location.slice('mount-'.length)) : 0;
}

/** Arms are mounting points too. */
export function holdsWeapon(location: Location): boolean {
  return location.endsWith('-arm') || mountNumber(location) > 0;
}

/** Head to foot, as the rules' tables run. */
export function byLocation(a: Location, b: Location): number {
  const rank = (location: Location) =>
    location === 'legs'
      ? Number.MAX_SAFE_INTEGER
      : mountNumber(location) || ['head', 'body', 'right-arm', 'left-arm'].indexOf(location) - 4;
  return rank(a) - rank(b);
}
