import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { newFight } from '@/core/fight/roster';
import type { Workshop } from '@/ui/workshop';
import { carWarsRules, type CarWars } from '@/games/car-wars/kinds/rule-set';
import { walker } from '@/games/car-wars/kinds/walker/walker';
import { BODIES } from '@/games/car-wars/kinds/wheeled/catalogue';
import { carSchema, cycleSchema } from '@/games/car-wars/kinds/wheeled/schema';
import { car, cycle } from '@/games/car-wars/kinds/wheeled/wheeled';

function drawn(game: Workshop, design: CarWars['design'], left: Record<string, number> = {}) {
  const { machines } = newFight(carWarsRules, [{ game: game.id, design }]);
  const damage = Object.fromEntries(
    machines.flatMap((machine) => Object.entries(carWarsRules.damage(machine))),
  );
  for (const [id, points] of Object.entries(left)) {
    expect(damage).toHaveProperty([id]);
    damage[id] = { full: damage[id]?.full ?? 0, left: points };
  }
  const markup = renderToStaticMarkup(
    <game.Drawing design={design} derived={game.derive(design)} damage={damage} />,
  );
  const lost = [...markup.matchAll(/data-part="([^"]+)" data-lost/g)].map(([, field]) => field);
  return { markup, text: markup.replace(/<[^>]+>/g, ''), lost: new Set(lost) };
}

const armed = {
  armour: { plastic: { front: 30 } },
  weapons: [{ key: 2, part: 'machine-gun', count: 2 }],
};
const sedan = carSchema.parse({ ...car.blank, ...armed, body: 'sedan' });

describe('the drawing of a Car Wars vehicle', () => {
  it('gives every body a look of its own', () => {
    const bodies = BODIES.filter(({ kind }) => kind !== 'sidecar');
    const shapes = bodies.map(({ id }) =>
      drawn(car, { ...car.blank, body: id }).markup.replace(/aria-label="[^"]*"/, ''),
    );
    expect(new Set(shapes).size).toBe(bodies.length);
    expect(shapes.join()).not.toMatch(/NaN|undefined/);
  });

  it('shows nothing lost before a hit', () => {
    const { text, lost } = drawn(car, sedan);
    expect(text).toContain('Front 30');
    expect(lost).toEqual(new Set());
  });

  it('says what is left of the armour, and which weapons are lost', () => {
    const { text, lost } = drawn(car, sedan, { 'front.plastic': 12, '2.1': 0 });
    expect(text).toContain('Front 12 of 30');
    expect(text).toContain('1 lost');
    expect(lost).toEqual(new Set(['armour.plastic.front', 'weapon.2']));
  });

  it('shows a burst tyre and a fire', () => {
    const { text, lost } = drawn(car, sedan, { 'tyre.back-left.1': 0, unburnt: 0 });
    expect(lost).toEqual(new Set(['wheels.back']));
    expect(text).toContain('On fire');
  });

  it.each(BODIES.filter(({ kind }) => kind === 'sidecar'))(
    'keeps the damage to a $name apart from the cycle’s',
    ({ id }) => {
      const pair = cycleSchema.parse({ ...cycle.blank, ...armed, sidecar: { ...armed, body: id } });
      const { lost } = drawn(cycle, pair, { 'sidecar.2.1': 0, 'tyre.sidecar.1': 0 });
      expect(lost).toEqual(new Set(['sidecar.weapon.2', 'sidecar.wheel']));
    },
  );

  it('shows a fake weapon from above, with no real one beside it', () => {
    const accessories = [{ key: 3, part: 'fake-weapon', model: 'machine-gun', position: 'left' }];
    const { markup } = drawn(car, carSchema.parse({ ...sedan, accessories }));
    expect(markup).toContain('data-part="accessory.3"');
  });

  it('shows a walker’s lost leg', () => {
    const { text, lost } = drawn(walker, walker.blank, { leftLeg: 0 });
    expect(lost).toEqual(new Set(['armour.plastic.leftLeg']));
    expect(text).toMatch(/0 of \d+ DP/);
  });
});
