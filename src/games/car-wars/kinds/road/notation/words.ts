import { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import { maker, readCustomOf } from '@/games/car-wars/notation/parse/read-custom';
import { armourType } from '@/games/car-wars/notation/parse/read-fittings';
import { hullSetting } from '@/games/car-wars/notation/parse/read-settings';
import { named } from '@/games/car-wars/notation/parse/spellings';
import type { Meaning, Read } from '@/games/car-wars/notation/parse/term';
import { equipmentNames, namesIn, type Name } from '@/games/car-wars/notation/parse/vocabulary';
import { accessoryRow, CHASSIS_IDS, EQUIPMENT, type EquipmentRow } from '../catalogue';
import { roadSchemas } from '../schema';
import { own, readTyres, readWheelArmour, type Flag } from './read-wheels';

export const flag = (flag: Flag): Meaning => own({ is: 'flag', flag });
export const equipment = (id: string): Meaning => own({ is: 'equipment', id });

const VEHICLE_EQUIPMENT = EQUIPMENT.filter(
  ({ fits, id }) => fits.includes('vehicle') && id !== 'retractable-wheelguards',
);
const EQUIPMENT_IDS = new Lexicon(named(VEHICLE_EQUIPMENT, ({ id }) => id));

/** "Spoiler", "FP airdam", "60-lb. rocket booster", "25mph of jump jets". */
function readEquipment(cursor: Cursor): Meaning | undefined {
  const pounds = cursor.measure('lb|lbs|pound');
  const mph = pounds === undefined ? cursor.measure('mph') : undefined;
  const measured = (pounds ?? mph) !== undefined;
  if (measured) cursor.accept('.|. of|of');
  const plain = cursor.take(EQUIPMENT_IDS);
  const type = plain ? undefined : armourType(cursor)?.id;
  const id = plain ?? cursor.take(EQUIPMENT_IDS);
  const row = VEHICLE_EQUIPMENT.find((each) => each.id === id);
  if (!row || (measured && row.per !== '10-lb')) return undefined;
  const pairs = row.id === 'fake-wheel-hub' && cursor.accept('pairs');
  return type && !row.armourType && id !== 'ramplate'
    ? undefined
    : own({ is: 'equipment', id: row.id, type, pounds, mph, pairs });
}

const RELEASES = phrases({
  explosive: 'explosive-hitch',
  'quick-release|QR': 'quick-release-hitch',
});

/** "Explosive Light Hitch", "trailer hitch". */
function readHitch(cursor: Cursor): Meaning[] | undefined {
  const release = cursor.take(RELEASES);
  const unsized = cursor.accept('trailer hitch|hitch');
  const id = unsized ? 'standard-hitch' : cursor.take(EQUIPMENT_IDS);
  if (!id || !accessoryRow(id).towLimit) return undefined;
  const note = unsized ? 'No size is given for the hitch: it is standard.' : undefined;
  return [...(release ? [equipment(release)] : []), { ...equipment(id), note }];
}

/** "(Tow Capacity 2410 lbs.)", which follows from the plant and the hitch. */
function readTowCapacity(cursor: Cursor): Meaning | undefined {
  return cursor.bracketed(() => {
    const stated =
      cursor.accept('tow capacity|towing capacity') &&
      (cursor.skip(':'), cursor.amount()) !== undefined;
    cursor.accept('lbs');
    cursor.mark('.');
    return stated ? ({ kind: 'filler' } as const) : undefined;
  });
}

const tyreRow = (row: 'inner' | 'outer') =>
  own({ is: 'tyres', options: [], spare: false, bare: true, row });

const CUSTOM_BODY = phrases({
  body: maker(roadSchemas.customBody, (customBody) =>
    hullSetting(`${customBody.name} as the body`, { customBody }),
  ),
});

const readCustomBody: Read = (cursor) => readCustomOf(cursor, CUSTOM_BODY);

export const ROAD_READERS: readonly Read[] = [
  readTyres,
  readWheelArmour,
  readEquipment,
  readHitch,
  readTowCapacity,
  readCustomBody,
];

/** The names that every vehicle on tyres has, with the plant options that pass a test. */
export function roadNames(takes: (option: EquipmentRow) => boolean): Name[] {
  const options = EQUIPMENT.filter(({ fits }) => /plant|engine/.test(fits.join()));
  return [
    ...CHASSIS_IDS.flatMap((id) =>
      namesIn({ [`${id} chassis|${id} ch|${id} chas`]: own({ is: 'chassis', id }) }),
    ),
    ...equipmentNames(options.filter(takes)),
    ...named([accessoryRow('stealth-mode')], ({ id }) => [equipment(id)]),
    ...namesIn({
      'streamlined|streamlining': flag('streamlined'),
      'sloped|sloping': flag('sloped'),
      'CA frame|CA-framed|CA body|C-A frame|carbon-aluminium frame|carbon-aluminium|carbon/aluminium frame':
        flag('carbonFrame'),
      'hand gear weighed': flag('weighGear'),
      'heavy-duty shocks and brakes|heavy-duty brakes and shocks': [
        equipment('heavy-duty-shocks'),
        equipment('heavy-duty-brakes'),
      ],
      'left side door': [{ kind: 'place', place: 'left' }, equipment('side-door')],
      'right side door': [{ kind: 'place', place: 'right' }, equipment('side-door')],
      inner: tyreRow('inner'),
      outer: tyreRow('outer'),
      'wheel|all wheels|each wheel|all four wheels|all 4 wheels|all round|all around|no sidecar': {
        kind: 'filler',
      },
    }),
  ];
}
