import fc from 'fast-check';
import { tidyName } from '../schema';

const AWKWARD = [
  '',
  'Widow’s “Stilts”',
  'Mk. II: the "Return", (w/ 2 MGs)',
  'Small walker',
  'Heavy Bot',
  '<img src=x onerror=alert(1)>',
  '[b]bold[/b] **stars** _under_ `tick` \\',
  '1,200 lbs; $5 – x2',
  'Jäger 鉄騎 🦿',
  '__proto__',
];

/** Names as the fields can produce them, the awkward ones included. */
export const names = fc
  .oneof(
    fc.constantFrom('Picket', 'Iron Heron', ...AWKWARD),
    fc.string({ maxLength: 20 }),
    fc.string({ unit: 'grapheme', maxLength: 8 }),
  )
  .map(tidyName);
