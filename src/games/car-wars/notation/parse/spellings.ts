import { shortener } from '@/core/notation/lexicon';
import { otherNames } from '@/games/car-wars/design/names';
import type { Row } from '@/games/car-wars/design/rows';

/** Some names, each in every way that players shorten its words. */
export const spelt: (names: readonly string[]) => string[] = shortener({
  'heavy-duty': 'HD',
  'extra-heavy': 'x-heavy|ex-heavy|ext heavy|XH|EH',
  heavy: 'hvy',
  light: 'lt|lgt',
  medium: 'med',
  small: 'sm|sml',
  large: 'lg|lrg|lge',
  regular: 'reg|standard',
  standard: 'std|stnd',
  improved: 'imp|impr',
  'hi-res': 'high-res|hi-rez|high-resolution|hi-resolution',
  infrared: 'IR',
  'machine gun': 'MG',
  flamethrower: 'FT|flamer',
  smokescreen: 'SS',
  'oil jet': 'OJ',
  'paint spray': 'PS|paint sprayer',
  recoilless: 'recoiless',
  extinguisher: 'ext',
  targeting: 'targetting|targ|target',
  computer: 'comp',
  magazine: 'mag',
  rocket: 'rkt',
  fuse: 'fuze|fused',
  'power plant': 'plant|PP',
});

function namesOf(row: Row): string[] {
  const { id, name, aliases = [] } = row;
  // "Pulse laser" is an option and then a weapon, so such an option goes by its id alone.
  const own = / laser$/.test(name) && !id.endsWith('laser') ? [] : [name];
  return spelt([...own, ...aliases, id.replaceAll('-', ' '), ...otherNames(row)]);
}

/** Every name that some rows go by. */
export function named<Of extends Row, Value>(
  rows: readonly Of[],
  meaning: (row: Of) => Value,
): (readonly [string, Value])[] {
  return rows.flatMap((row) => namesOf(row).map((name) => [name, meaning(row)] as const));
}
