import { expect, test } from 'vitest';
import { isLegal } from '@/core/findings';
import { derive } from './derive';
import { build, having, tyres } from './testing/build';
import { check } from './checks';

const PR = { part: 'puncture-resistant' };
const armed = (part, more = {}) => ({ weapons: [{ key: 10, part, ...more }] });
const mounts = (part, ...positions) => ({
  mounts: positions.map((position, index) => ({ key: 5 + index, part, position })),
});
const crew = (...members) => ({
  crew: members.map((member, index) => ({ key: index + 1, ...member })),
});
const front = (more) => ({ wheels: { front: { ...PR, ...more }, back: PR } });
const sidecar = (more = {}) => ({ sidecar: { body: 'heavy-sidecar', wheel: PR, ...more } });
const gas = (part, ...options) => ({
  plant: { part, options },
  tank: { part: 'economy-tank', gallons: 1 },
});
const RACING = { suspension: 'racing' };
const DRIVER = { role: 'driver' };

// The weapons here are listed without their ammunition.
const findingsOf = (design) =>
  check(design, derive(design)).filter(({ rule }) => rule !== 'unloaded');

test.each([
  ['load', 'compact', { armour: { plastic: { front: 200 } } }],
  ['spaces', 'subcompact', { plant: { part: 'medium-plant' }, cargo: { spaces: 2 } }],
  ['power', 'van', { plant: { part: 'small-plant' } }],
  ['wrong-plant', 'heavy-trike', { plant: { part: 'small-plant' } }],
  ['chassis', 'heavy-cycle', { chassis: 'heavy' }],
  ['suspension', 'sedan', RACING],
  ['suspension', 'can-am', {}],
  ['six-wheels', 'compact', { sixWheels: true }],
  ['six-wheels', 'van', { chassis: 'extra-heavy' }],
  ['carbon-frame', 'sprint', { ...RACING, carbonFrame: true }],
  ['misfit:supercharger', 'sedan', gas('100-cid-engine', 'supercharger')],
  [
    'exclusive:multibarrel-carburetor',
    'sedan',
    gas('200-cid-engine', 'carburetor', 'multibarrel-carburetor'),
  ],
  ['exclusive:radial', 'sedan', front({ options: ['radial', 'off-road'] })],
  ['misfit:radial', 'sedan', front({ part: 'plasticore', options: ['radial'] })],
  ['tyres-match', 'heavy-cycle', front({ part: 'solid' })],
  ['tyres-match', 'heavy-cycle', sidecar({ wheel: { part: 'solid' } })],
  ['slicks', 'funny-car', { ...RACING, ...tyres('solid', 'racing-slick') }],
  ['matching:guards', 'sedan', front({ guards: { points: 5, type: 'fireproof' } })],
  ['piece-weight:hubs', 'sedan', front({ hubs: { points: 11 } })],
  [
    'piece-weight:guards',
    'sedan',
    { armour: { metal: { front: 1 } }, ...front({ guards: { points: 3 } }) },
  ],
  ['banned:guards', 'sprint', { ...RACING, ...front({ guards: { points: 1 } }) }],
  ['banned', 'heavy-trike', having('ramplate')],
  ['banned', 'sedan', having('side-door')],
  ['banned', 'van', having('convertible-hardtop')],
  ['banned', 'heavy-cycle', having('stealth-mode')],
  ['exclusive', 'sedan', having('ramplate', 'brushcutter')],
  ['unsuited', 'sedan', having('ramplate', 'bumper-spikes')],
  ['unsuited', 'sedan', having('nitrous-oxide')],
  ['unsuited', 'sedan', having('heavy-duty-transmission')],
  ['unsuited', 'sedan', having('metal-spoiler')],
  ['unsuited', 'sedan', having('retractable-wheelguards')],
  ['unsuited', 'sedan', having('car-top-carrier-6')],
  ['unsuited', 'sedan', having('car-top-carrier-2', 'car-top-carrier-4')],
  ['unsuited', 'sedan', { ...having('car-top-carrier-2'), ...mounts('turret-1', 'top') }],
  ['unsuited', 'heavy-cycle', { ...having('cycle-windshell'), ...sidecar() }],
  ['unsuited', 'heavy-cycle', having('autopilot', 'computer-navigator', 'radar')],
  ['only-one', 'sedan', having({ part: 'spoiler', count: 2 })],
  ['only-one', 'sedan', having('bumper-spikes', 'bumper-spikes')],
  ['accessory-position', 'van', having({ part: 'side-door', position: 'top' })],
  ['matching', 'sedan', having({ part: 'bumper-spikes', armourType: 'fireproof' })],
  [
    'piece-weight',
    'heavy-cycle',
    having('cycle-windshell', { part: 'windshell-armour', count: 11 }),
  ],
  ['requires:cycle-windshell', 'heavy-cycle', having('windshell-armour')],
  ['roof', 'sedan', mounts('pintle-mount-1', 'top')],
  ['roof', 'sedan', { ...mounts('turret-1', 'top'), ...having('sunroof') }],
  ['hardtop', 'sedan', { armour: { plastic: { top: 21 } }, ...having('convertible-hardtop') }],
  [
    'hardtop',
    'sedan',
    { ...armed('machine-gun', { place: 'top' }), ...having('convertible-hardtop') },
  ],
  ['mount-size', 'sedan', mounts('turret-3', 'top')],
  ['mount-position', 'heavy-cycle', mounts('turret-1', 'top')],
  ['mount-position', 'sedan', mounts('sponson-1', 'front')],
  ['mount-pair', 'sedan', mounts('ewp-1', 'left')],
  [
    'mount-pair',
    'sedan',
    { ...mounts('ewp-1', 'left', 'right'), ...armed('machine-gun', { place: 6 }) },
  ],
  ['corner', 'sedan', armed('machine-gun', { place: 'back-left' })],
  ['corner', 'sedan', armed('smokescreen', { place: 'back-left', count: 3 })],
  ['corner', 'sedan', armed('smokescreen', { place: 'back-left', componentArmour: { points: 1 } })],
  ['place', 'heavy-trike', armed('smokescreen', { place: 'back-left' })],
  ['place', 'heavy-cycle', armed('machine-gun', { place: 'left' })],
  [
    'one-third',
    'mid-sized',
    {
      plant: { part: 'medium-plant' },
      weapons: [
        { key: 10, part: 'oil-jet', place: 'back-left' },
        { key: 11, part: 'machine-gun', place: 'left', count: 3 },
      ],
    },
  ],
  ['dragster', 'dragster', { ...RACING, ...armed('machine-gun', { count: 3 }) }],
  ['armour-location', 'heavy-cycle', { armour: { plastic: { left: 5 } } }],
  ['race-crew', 'formula-one', { ...RACING, ...crew(DRIVER, { role: 'gunner' }) }],
  ['safety-seat', 'heavy-cycle', crew({ ...DRIVER, options: ['safety-seat'] })],
  ['hand-gear', 'sedan', crew({ ...DRIVER, gear: [{ part: 'medikit', count: 3 }] })],
  ['sidecar', 'light-cycle', sidecar()],
  ['sidecar-link', 'heavy-cycle', sidecar({ linked: true })],
  ['built-in-turret', 'heavy-cycle', sidecar({ body: 'turret-sidecar-1' })],
  ['driver', 'heavy-cycle', sidecar(crew(DRIVER))],
  ['load', 'heavy-cycle', sidecar({ armour: { plastic: { front: 70 } } })],
  ['spaces', 'heavy-cycle', sidecar({ body: 'light-sidecar', cargo: { spaces: 3 } })],
  ['book:can-am', 'can-am', { ...RACING, books: ['classic'] }],
])('%s is the one error on a %s with %j, and its cure makes it legal', (rule, body, fields) => {
  const design = build(body, fields);
  const findings = findingsOf(design);
  expect(findings).toMatchObject([{ rule, severity: 'error' }]);
  expect(isLegal(findingsOf(findings[0].cure.apply(design)))).toBe(true);
});

test.each([
  [
    'tank-gun',
    'van',
    { plant: { part: 'large-plant' }, allowMilitary: true, ...armed('tank-gun') },
  ],
  ['anti-tank-gun', 'sedan', armed('anti-tank-gun', { place: 'left' })],
])('%s is the one warning on a %s with %j', (rule, body, fields) => {
  expect(findingsOf(build(body, fields))).toMatchObject([{ rule, severity: 'warning' }]);
});

test.each([
  ['can-am', { ...RACING, ...crew(DRIVER, { role: 'gunner' }) }],
  ['heavy-cycle', armed('machine-gun', { count: 3 })],
  ['heavy-cycle', mounts('ewp-1', 'left', 'right')],
  [
    'reversed-heavy-trike',
    having('ramplate', 'airdam', { part: 'bumper-spikes', position: 'back' }),
  ],
  [
    'heavy-cycle',
    { ...armed('smokescreen'), ...sidecar({ linked: true, ...armed('spikedropper') }) },
  ],
])('nothing is found on a %s with %j', (body, fields) => {
  expect(findingsOf(build(body, fields))).toEqual([]);
});

test('a sidecar’s finding names it and leads to its own field', () => {
  const design = build('heavy-cycle', sidecar(armed('machine-gun', { place: 'top' })));
  expect(findingsOf(design)).toMatchObject([
    { field: 'sidecar.weapon.10', message: expect.stringMatching(/sidecar/) },
  ]);
});

test('the same error on both axles is one, and its cure mends both', () => {
  const axle = { guards: { points: 12 } };
  const car = build('sedan', { wheels: { front: axle, back: axle } });
  const findings = check(car, derive(car));
  expect(findings.map(({ rule }) => rule)).toEqual(['piece-weight:guards']);
  const cured = findings[0].cure.apply(car);
  expect(check(cured, derive(cured))).toEqual([]);
});

test('after one cure has moved people up the list, the next still finds its own person’s gear', () => {
  const gunner = { role: 'gunner', gear: [{ part: 'light-pistol', ammo: [{ shots: 99 }] }] };
  const car = build('can-am', {
    ...RACING,
    ...crew(DRIVER, gunner, { role: 'gunner' }, gunner, gunner),
  });
  const cure = (design, rule, field) =>
    findingsOf(design)
      .find((each) => each.rule === rule && each.field === field)
      .cure.apply(design);
  const reloaded = cure(cure(car, 'race-crew', 'crew.3'), 'ammo-capacity:0', 'crew.5');
  expect(reloaded.crew.slice(2).map(({ gear }) => gear[0].ammo)).toEqual([
    [{ shots: 99 }],
    undefined,
  ]);
});

test.each([
  ['solid', 'a solid tyre'],
  [{ name: 'Custom tyre', cost: 100, weight: 40, dp: 6 }, 'a custom tyre'],
])('a finding names a tyre once: %#', (part, name) => {
  const design = build('sedan', front({ part, options: ['radial', 'off-road'] }));
  expect(findingsOf(design).map(({ message }) => message)).toContain(
    `Off-road and radial cannot both be on ${name}.`,
  );
});
