import { expect, test } from 'vitest';
import { edited } from '@/core/findings';
import { checkAmmo } from './checks/weapons';
import { addAmmo, removeAmmo, setOption } from './edits';
import { damageOf } from './firepower';
import { shotsLoaded } from './room';
import { partSchemas } from './schema';

const weapon = (part, ammo = []) => partSchemas.weapon.parse({ key: 1, part, ammo });

test('the kind of ammunition that is left takes the shots of one removed', () => {
  const gun = edited(
    weapon('machine-gun', [{ part: 'machine-gun-standard', shots: 20 }]),
    (draft) => {
      addAmmo(draft, 'machine-gun-high-density');
      removeAmmo(draft, 0);
    },
  );
  expect(gun.ammo).toMatchObject([{ part: 'machine-gun-high-density', shots: 20 }]);
});

test('a weapon with no shots has a warning, whose cure loads the kind that it lists', () => {
  const gun = weapon('machine-gun', [{ part: 'machine-gun-high-density', shots: 0 }]);
  const [{ rule, severity, cure }] = checkAmmo(gun);
  expect([rule, severity]).toEqual(['unloaded', 'warning']);
  expect(cure.apply({ weapons: [gun] }).weapons[0].ammo).toMatchObject([
    { part: 'machine-gun-high-density', shots: 20 },
  ]);
});

test('a custom weapon stays full when given a magazine, and is as it was without it', () => {
  const gun = weapon({ name: 'Coilgun', shots: 8, damage: '2d' });
  const fed = edited(gun, (draft) => setOption(draft, 'extra-magazine', 1));
  expect([shotsLoaded(fed), damageOf(fed)]).toEqual([16, '2d']);
  expect(edited(fed, (draft) => setOption(draft, 'extra-magazine', 0))).toEqual(gun);
});
