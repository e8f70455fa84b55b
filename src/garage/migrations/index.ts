// What every older design and fight passes through. It is fetched only when one is met.
// Format 2 changed no design, and had the first fights.
export { designTo3 as currentDesign, fightTo3 as currentFight } from './to-3';
export { formerTotals } from './to-3/former-totals';
