// What every older fight passes through, and what older designs came to. It is fetched only when
// one is met. Format 2 changed no design, and had the first fights.
export { fightTo3 as currentFight } from './to-3';
export { formerTotals } from './to-3/former-totals';
