import { parseArgs } from 'node:util';
import { playDuel } from '@/core/duel';
import { marginOfError } from '@/core/duel-odds';
import { driverIn } from '@/games/car-wars/fight/drivers/driver';
import { entrant } from '@/games/car-wars/fight/testing/bout';
import { plainDriver } from '@/games/car-wars/fight/testing/plain-driver';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { drivenDuel } from '@/games/car-wars/kinds/duel';
import { walkerStock } from '@/games/car-wars/kinds/walker/stock';
import { wheeledStock } from '@/games/car-wars/kinds/wheeled/stock';

// How well the computer drives, over the stock. It needs no browser.

/** The driver's weights were set on other seeds, and on the open floor and among the pillars. */
const FIRST_SEED = 5_000_000;
const { values } = parseArgs({
  options: {
    arena: { type: 'string', default: 'broken-ground' },
    duels: { type: 'string', default: '10' },
  },
});

const designsOf = (examples) => examples.map(({ design }) => design);
const costOf = (design) => anatomyOf(design).figures.cost;
const cars = designsOf(wheeledStock.car);
const wheeled = designsOf(Object.values(wheeledStock).flat());
const stock = [...wheeled, ...designsOf(walkerStock)].sort((a, b) => costOf(a) - costOf(b));

const rules = (duel, step) =>
  drivenDuel(
    duel,
    step,
    duel.duellists.map(({ plain }) => (plain ? plainDriver : driverIn)),
  );

/** A copy that differs in one figure, with no cost or weight to go with it. */
function altered(design, alter) {
  const copy = structuredClone(design);
  alter(anatomyOf(copy));
  return entrant(copy);
}

let seed = FIRST_SEED;
function endingsOf(designs, pairOf) {
  return designs.flatMap((design, at) => {
    const duel = { duellists: pairOf(design, at), arena: values.arena };
    return Array.from({ length: Number(values.duels) }, () => playDuel(rules, duel, seed++));
  });
}

const decided = (endings) => endings.filter(({ winner }) => winner !== undefined);

function report(name, endings, holds, target, isMet) {
  const count = endings.filter(holds).length;
  const [share, margin] = [count / endings.length, marginOfError(count, endings.length)];
  const met = isMet(share, margin);
  if (!met) process.exitCode = 1;
  const figure = `${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)} of ${endings.length}`;
  console.log(`${met ? 'met   ' : 'MISSED'} ${name}: ${figure}, ${target}`);
}

function reportWins(name, designs, pairOf, target = 'over 50%', isMet = (share) => share > 0.5) {
  report(name, decided(endingsOf(designs, pairOf)), ({ winner }) => winner === 0, target, isMet);
}

reportWins(
  'against a plain driver',
  stock,
  (design) => [entrant(design), { ...entrant(design), plain: true }],
  'at least 85%',
  (share) => share >= 0.85,
);
reportWins(
  'against itself',
  stock,
  (design) => [entrant(design), entrant(design)],
  'even',
  (share, margin) => Math.abs(share - 0.5) <= margin,
);
reportWins('heavy suspension against light', wheeled, (design) =>
  ['heavy', 'light'].map((suspension) => entrant({ ...design, suspension })),
);
reportWins('5 mph more acceleration', stock, (design) => [
  altered(design, ({ figures }) => (figures.acceleration += 5)),
  entrant(design),
]);
reportWins('a ramplate', cars, (design) =>
  [true, false].map((ramplate) => altered(design, (anatomy) => (anatomy.ramplate = ramplate))),
);

const started = process.cpuUsage();
const rivals = endingsOf(stock, (design, at) =>
  [design, stock[at + 1] ?? stock[at - 2]].map(entrant),
);
const { user, system } = process.cpuUsage(started);
const unforced = ({ winner, counts }) => counts[1 - winner].unforced;
report('losses unforced', decided(rivals), unforced, 'under 5%', (share) => share < 0.05);
report(
  'duels drawn',
  rivals,
  ({ winner }) => winner === undefined,
  'under 15%',
  (share) => share < 0.15,
);
console.log(`A duel takes ${((user + system) / 1000 / rivals.length).toFixed(1)} ms of CPU.`);
