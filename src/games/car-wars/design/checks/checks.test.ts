import { describe, expect, test } from 'vitest';
import { derive } from '@/games/car-wars/kinds/walker/derive';
import { check } from '@/games/car-wars/kinds/walker/game';
import { build } from '../testing/vectors';

const weapon = (part, more = {}) => ({ key: 10, part, ...more });
const armed = (part, more = {}) => ({ weapons: [weapon(part, more)] });
const withOptions = (part, ...ids) =>
  armed(part, { options: Object.fromEntries(ids.map((id) => [id, 1])) });
const loaded = (part, ...ammo) =>
  armed(part, {
    ammo: ammo.map(([type, shots, ...options]) => ({ part: `${part}-${type}`, shots, options })),
  });
const mounted = (mount, part, more = {}, position = 'top') => ({
  mounts: [{ key: 5, part: mount, position }],
  ...armed(part, { place: 5, ...more }),
});
const driver = (more) => ({ crew: [{ key: 1, role: 'driver', ...more }] });
const having = (...parts) => ({
  accessories: parts.map((part, index) => ({ key: 20 + index, part })),
});
const gas = { plant: { part: 'small-truck-engine' }, tank: { part: 'economy-tank', gallons: 1 } };
const armour = (points, type = 'plastic') => ({ componentArmour: { points, type } });

const findings = (fields) => {
  const walker = build(fields);
  // These weapons are listed without their ammunition, which has a test of its own.
  return check(walker, derive(walker)).filter(({ rule }) => rule !== 'unloaded');
};

describe('on a standard frame with a small plant and a driver', () => {
  test.each([
    ['load', { cargo: { weight: 4801 } }],
    ['spaces', { cargo: { spaces: 7.5 } }],
    ['power', { frame: 'large', cargo: { weight: 4801 } }],
    ['driver', { crew: [] }],
    ['driver', { crew: [1, 2].map((key) => ({ key, role: 'driver' })) }],
    ['driving-skill', driver({ walkerSkill: null })],
    ['one-each:computer or cyberlink', driver({ options: ['cyberlink', 'targeting-computer'] })],
    ['one-each:seat', driver({ options: ['safety-seat', 'ejection-seat'] })],
    ['one-suit', driver({ gear: [{ part: 'body-armour' }, { part: 'impact-armour' }] })],
    ['misfit:extra-driver-controls', driver({ options: ['extra-driver-controls'] })],
    [
      'cupola-seat',
      { ...driver({ cupola: 5 }), mounts: [{ key: 5, part: 'cupola-3', position: 'top' }] },
    ],
    ['empty-cupola', mounted('cupola-3', 'machine-gun')],
    ['no-tank', { plant: gas.plant }],
    ['no-tank', { ...gas, tank: { ...gas.tank, gallons: 0 } }],
    ['needless-tank', { tank: gas.tank }],
    ['misfit:blueprinting', { plant: { part: 'small-truck-plant', options: ['blueprinting'] } }],
    ['laser-battery', { ...gas, ...armed('laser') }],
    ['one-third', armed('vulcan-machine-gun', { count: 3 })],
    ['mount-size', mounted('turret-4', 'laser')],
    ['capacity', mounted('turret-1', 'laser')],
    ['capacity', mounted('turret-2', 'laser', armour(5))],
    ['capacity', mounted('ewp-1', 'machine-gun', { options: { 'extra-magazine': 1 } })],
    ['mount-position', mounted('turret-2', 'laser', {}, 'left')],
    ['mount-position', mounted('sponson-2', 'laser', {}, 'back')],
    ['mount-position', { mounts: [5, 6].map((key) => ({ key, part: 'ewp-1', position: 'left' })) }],
    [
      'mount-armour',
      { mounts: [{ key: 5, part: 'rocket-ewp-1', position: 'left', armour: { points: 1 } }] },
    ],
    [
      'misfit:universal',
      { mounts: [{ key: 5, part: 'ewp-1', position: 'left', options: ['universal'] }] },
    ],
    ['wrong-mount', mounted('rocket-ewp-1', 'targeting-laser')],
    ['wrong-mount', mounted('rocket-platform-1', 'machine-gun')],
    ['wrong-mount', mounted('turret-1', 'smoke-discharger')],
    [
      'external-magazine:rocket-magazine',
      mounted('rocket-platform-2', 'heavy-rocket', { options: { 'rocket-magazine': 1 } }),
    ],
    ['external-armour', mounted('ewp-2', 'machine-gun', armour(5))],
    [
      'one-armoured-weapon',
      { weapons: [weapon('laser', armour(1)), weapon('light-rocket', { key: 11, ...armour(1) })] },
    ],
    ['plating-weight', driver(armour(11))],
    ['plating-weight', driver(armour(10, 'laser-reflective'))],
    ['plating-weight', driver(armour(3, 'metal'))],
    [
      'plating-weight',
      { mounts: [{ key: 5, part: 'ewp-1', position: 'left', armour: { points: 11 } }] },
    ],
    [
      'exclusive:fire-retardant-insulator',
      armed('laser', { options: { 'fire-retardant-insulator': 1 }, ...armour(1) }),
    ],
    ['exclusive:pulse', withOptions('laser', 'pulse', 'laser-guidance-link')],
    ['exclusive:blue-green', withOptions('laser', 'infrared', 'blue-green')],
    [
      'exclusive:blow-through-concealment',
      withOptions('laser', 'concealment', 'blow-through-concealment'),
    ],
    ['misfit:blue-green', withOptions('x-ray-laser', 'blue-green')],
    ['misfit:pulse', withOptions('machine-gun', 'pulse')],
    ['misfit:rocket-magazine', withOptions('rocket-launcher', 'rocket-magazine')],
    ['rocket-magazine', armed('heavy-rocket', { options: { 'rocket-magazine': 4 } })],
    ['switch:magazine-switch', withOptions('machine-gun', 'magazine-switch')],
    ['bumper:bumper-trigger', armed('laser', { place: 'top', options: { 'bumper-trigger': 1 } })],
    ['ammo-capacity', loaded('machine-gun', ['standard', 21])],
    ['unmixable', loaded('anti-tank-gun', ['standard', 5], ['apfsds', 5])],
    ['wrong-ammo', armed('machine-gun', { ammo: [{ part: 'autocannon-standard', shots: 1 }] })],
    ['misfit:tracer', loaded('rocket-launcher', ['standard', 1, 'tracer'])],
    [
      'programmable:programmable',
      loaded('minedropper', ['mines', 1, 'programmable', 'proximity-fuse']),
    ],
    ['requires:laser-guidance-link', loaded('heavy-rocket', ['standard', 1, 'laser-guided'])],
    ['requires:radar-detector', loaded('heavy-rocket', ['standard', 1, 'harm'])],
    ['requires:radar', having('autopilot', 'computer-navigator')],
    ['dischargers', armed('smoke-discharger', { count: 2 })],
    ['dischargers', armed('smoke-discharger', { count: 3, place: 'left' })],
    ['exclusive', having('fire-extinguisher', 'improved-fire-extinguisher')],
    ['banned', having('spoiler')],
    ['loose-option', having('pulse')],
    ['military', armed('gatling-cannon')],
    ['military', loaded('autocannon', ['dpu', 1])],
    ['unknown:death-ray', armed('death-ray')],
  ])('%s is the one error in %j', (rule, fields) => {
    expect(findings(fields)).toMatchObject([{ rule, severity: 'error' }]);
  });

  test.each([
    ['one-third', armed('blast-cannon', { options: { 'extra-magazine': 2 } })],
    ['idle-link', { ...armed('laser'), links: [{ key: 30, weapons: [10] }] }],
    [
      'smart-link',
      {
        weapons: [weapon('laser'), weapon('light-laser', { key: 11 })],
        links: [{ key: 30, smart: true, weapons: [10, 11] }],
      },
    ],
  ])('%s is the one warning in %j', (rule, fields) => {
    expect(findings(fields)).toMatchObject([{ rule, severity: 'warning' }]);
  });

  test.each([
    { cargo: { weight: 4800, spaces: 7 } },
    { allowMilitary: true, ...armed('gatling-cannon') },
    { ...gas, ...armed('targeting-laser') },
    driver(armour(9, 'laser-reflective')),
    armed('mini-rocket', { count: 15 }),
    armed('smoke-discharger', { count: 2, place: 'top' }),
    mounted('turret-1', 'machine-gun', { options: { 'extra-magazine': 1 } }),
    having('autopilot', 'computer-navigator', 'infrared-sighting-system'),
  ])('nothing is found in %j', (fields) => {
    expect(findings(fields)).toEqual([]);
  });
});
