import { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import { maker, readCustomOf } from '@/games/car-wars/notation/parse/read-custom';
import { armourType } from '@/games/car-wars/notation/parse/read-fittings';
import { hullSetting } from '@/games/car-wars/notation/parse/read-settings';
import { named, spelt } from '@/games/car-wars/notation/parse/spellings';
import type { Meaning, Read } from '@/games/car-wars/notation/parse/term';
import { equipmentNames, namesIn, type Name } from '@/games/car-wars/notation/parse/vocabulary';
import { EQUIPMENT } from '../catalogue';
import { CHASSIS_IDS, type EquipmentRow } from '../rows';
import { roadSchemas } from '../schema';
import { own, readTyres, readWheelArmour, type Flag } from './read-wheels';

export const flag = (flag: Flag): Meaning => own({ is: 'flag', flag });
export const equipment = (id: string): Meaning => own({ is: 'equipment', id });

const VEHICLE_EQUIPMENT = EQUIPMENT.filter(
  ({ fits, id }) => fits.includes('vehicle') && id !== 'retractable-wheelguards',
);
const EQUIPMENT_IDS = new Lexicon([
  ...named(VEHICLE_EQUIPMENT, ({ id }) => id),
  ...Object.entries({
    'antilock-brakes': 'antilock braking system|antilock braking|ABS brakes|antilocks',
    'heavy-duty-shocks': 'heavy-duty shock absorbers',
    'nitrous-oxide':
      'tank of nitrous oxide|tanks of nitrous oxide|tank of nitrous|tanks of nitrous|nitrous oxide tank|nitrous tank',
    'improved-supercharger-capacitor': 'improved supercharger capacitors',
    'body-blades': 'blades|car blades',
    'fake-wheel-hub': 'fake hub|fake AWH',
    'amphibious-modifications': 'amphibious mods',
    'car-top-carrier-2': 'car-top carrier',
    'rocket-booster': 'booster',
    ramplate: 'ram plate|front ramplate',
  }).flatMap(([id, names]) => spelt(names.split('|')).map((name) => [name, id] as const)),
]);

/** "Spoiler", "FP airdam", "60-lb. rocket booster". */
function readEquipment(cursor: Cursor): Meaning | undefined {
  const pounds = cursor.measure('lb|lbs|pound');
  if (pounds !== undefined) cursor.accept('.|. of|of');
  const plain = cursor.take(EQUIPMENT_IDS);
  const type = plain ? undefined : armourType(cursor)?.id;
  const id = plain ?? cursor.take(EQUIPMENT_IDS);
  const row = VEHICLE_EQUIPMENT.find((each) => each.id === id);
  if (!row || (pounds !== undefined && row.per !== '10-lb')) return undefined;
  return type && !row.armourType && id !== 'ramplate'
    ? undefined
    : own({ is: 'equipment', id: row.id, type, pounds });
}

const CUSTOM_BODY = phrases({
  body: maker(roadSchemas.customBody, (customBody) =>
    hullSetting(`${customBody.name} as the body`, { customBody }),
  ),
});

export const ROAD_READERS: readonly Read[] = [
  readTyres,
  readWheelArmour,
  readEquipment,
  (cursor) => readCustomOf(cursor, CUSTOM_BODY),
];

/** The names that every vehicle on tyres has, with the plant options that pass a test. */
export function roadNames(takes: (option: EquipmentRow) => boolean): Name[] {
  const options = EQUIPMENT.filter(({ fits }) => /plant|engine/.test(fits.join()));
  return [
    ...CHASSIS_IDS.flatMap((id) =>
      namesIn({ [`${id} chassis|${id} ch|${id} chas`]: own({ is: 'chassis', id }) }),
    ),
    ...equipmentNames(options.filter(takes)),
    ...namesIn({
      'streamlined|streamlining': flag('streamlined'),
      'sloped|sloping': flag('sloped'),
      'CA frame|CA-framed|CA body|C-A frame|carbon-aluminium frame|carbon-aluminium|carbon/aluminium frame':
        flag('carbonFrame'),
      'hand gear weighed': flag('weighGear'),
      'HD HTM|heavy-duty HTM': { kind: 'option', id: 'heavy-duty-high-torque-motors' },
      'heavy-duty shocks and brakes|heavy-duty brakes and shocks': [
        equipment('heavy-duty-shocks'),
        equipment('heavy-duty-brakes'),
      ],
      'left side door': [{ kind: 'place', place: 'left' }, equipment('side-door')],
      'right side door': [{ kind: 'place', place: 'right' }, equipment('side-door')],
      'trailer hitch|hitch': { kind: 'unknown' },
      'stealth mode': equipment('stealth-mode'),
      'wheel|all wheels|each wheel|all four wheels|all 4 wheels|all round|all around|no sidecar': {
        kind: 'filler',
      },
    }),
  ];
}
