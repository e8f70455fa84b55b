import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import type { Phrase } from '@/games/car-wars/notation/parse/phrases';
import { armourType, POINTS } from '@/games/car-wars/notation/parse/read-armour';
import { maker, readCustom } from '@/games/car-wars/notation/parse/read-parts';
import { hullSetting } from '@/games/car-wars/notation/parse/read-statements';
import { is, type Context, type Meaning, type Read } from '@/games/car-wars/notation/parse/term';
import {
  crossed,
  equipmentNames,
  namesIn,
  rowNames,
  VOCABULARY,
  type Name,
} from '@/games/car-wars/notation/parse/vocabulary';
import {
  accessoryRow,
  CHASSIS_IDS,
  EQUIPMENT,
  type ChassisId,
  type EquipmentRow,
} from '../catalogue';
import { roadSchemas, type Tyre } from '../schema';
import type { WheelArmourKind } from '../wheels';

type Flag = 'carbonFrame' | 'streamlined' | 'sloped' | 'sixWheels' | 'weighGear';

export interface Tyres {
  part?: Tyre['part'];
  options: string[];
  count?: number;
  spare?: boolean;
  /** Only options, with no word for tyres: "w/chains". */
  bare?: boolean;
  /** Which of doubled wheels. */
  row?: 'inner' | 'outer';
}

/** What only a vehicle on tyres has, as its words give it. */
type Part =
  | { is: 'flag'; flag: Flag }
  | { is: 'chassis'; id: ChassisId }
  | { is: 'suspension'; id: string }
  | ({ is: 'tyres' } & Tyres)
  // Its `id` is what a link that names them works, which only retractable ones have.
  | { is: 'wheelArmour'; kind: WheelArmourKind; cycle: boolean; id?: string; type?: string }
  | { is: 'equipment'; id: string; type?: string; pounds?: number; mph?: number; pairs?: boolean }
  | { is: 'sidecar'; flag: 'linked' | 'onLeft' };

export const own = (part: Part): Meaning => ({ kind: 'own', part });
export const flag = (flag: Flag): Meaning => own({ is: 'flag', flag });
export const equipment = (id: string): Meaning => own({ is: 'equipment', id });

type Tag = Part['is'];
export type Own<Is extends Tag> = Phrase<'own'> & { part: Part & { is: Is } };

export function isOwnPhrase<Is extends Tag>(
  phrase: Phrase | undefined,
  tag: Is,
): phrase is Own<Is> {
  return is(phrase, 'own') && (phrase.part as Part).is === tag;
}

/** Those that may be `alone` need no word for tyres. */
const TYRE_WORDS = phrases<Partial<Tyre> & { alone?: boolean }>({
  'standard|std|regular|normal': { part: 'standard' },
  'heavy-duty|HD|hvy duty|heavy|hvy': { part: 'heavy-duty' },
  'puncture-resistant|PR|puncture-proof|puncture-res': { part: 'puncture-resistant' },
  solid: { part: 'solid' },
  'plasticore|PC': { part: 'plasticore' },
  PRR: { part: 'puncture-resistant', options: ['radial'] },
  HDR: { part: 'heavy-duty', options: ['radial'] },
  'SBPR|SPR': { part: 'puncture-resistant', options: ['steelbelting'] },
  'ORPR|PROR': { part: 'puncture-resistant', options: ['off-road'] },
  'steelbelted|steelbelting|steelbelt|SB': { options: ['steelbelting'], alone: true },
  radial: { options: ['radial'], alone: true },
  R: { options: ['radial'] },
  'off-road|OR': { options: ['off-road'] },
  'racing slick|slick': { options: ['racing-slick'], alone: true },
  snow: { options: ['snow-tyre'] },
  'fireproof|fireproofed|fireproofing|FP': { options: ['fireproofing'], alone: true },
  'tyre chains|chains|snow chains': { options: ['tyre-chains'], alone: true },
  'cycle|motorcycle|trike|car|truck': {},
});
const CUSTOM_TYRE = phrases({
  tyre: maker(roadSchemas.customTyre, (part) => ({ kind: 'own', part })),
});

/** "4 FP steelbelted PR radial tires", "six solids", "spare HD tire". The words come in any order. */
function readTyres(cursor: Cursor, { opensItem }: Context): Meaning | undefined {
  const count = cursor.count();
  // "2 heavy" at the end of a line may go on to "rockets".
  const named = cursor.peek(() => cursor.take(VOCABULARY));
  const tyres: Part = { is: 'tyres', options: [], count, spare: cursor.accept('spare') };
  let [words, alone] = [0, true];
  for (; words < 9; words++) {
    const custom = cursor.attempt(() => readCustom(cursor, CUSTOM_TYRE));
    if (custom && custom.kind !== 'own') return custom;
    const word: Partial<Tyre> | undefined = custom
      ? { part: custom.part as Tyre['part'] }
      : cursor.attempt(() => (words > 0 && cursor.mark('/-'), cursor.take(TYRE_WORDS)));
    if (!word) break;
    if (word.part && tyres.part) return undefined;
    tyres.part ??= word.part;
    tyres.options.push(...(word.options ?? []));
    alone &&= 'alone' in word;
  }
  tyres.spare ||= words > 0 && cursor.accept('spare');
  const plural = /^(solid|radial|slick|plasticore|prr?|hdr)s$/.test(cursor.previous?.text ?? '');
  if (cursor.accept('tyres') || (words > 0 && plural)) return own(tyres);
  const ends = cursor.endsWords || cursor.sees('front|back|rear|and|with|w');
  const counted = opensItem && !named && tyres.part && count !== undefined && count <= 6;
  if (ends && (counted || tyres.spare)) return own(tyres);
  const bare = ends && words > 0 && alone && count === undefined;
  return bare ? own({ ...tyres, bare }) : undefined;
}

const WHEEL_ARMOUR_WORDS = phrases<WheelArmourKind>({
  'wheelguard|guard|WG': 'guards',
  'armoured wheel hub|armoured hub|wheel hub|hub|AWH|WH': 'hubs',
});

/** "LR retractable wheelguards", "cycle wheelhub pairs". Their points are a term of their own. */
function readWheelArmour(cursor: Cursor): Meaning[] | undefined {
  let retractable = cursor.accept('retractable');
  const points = retractable ? cursor.measure(POINTS) : undefined;
  const type = armourType(cursor)?.id;
  retractable ||= cursor.accept('retractable');
  const cycle = cursor.accept('cycle|motorcycle|armoured cycle');
  const kind = cursor.take(WHEEL_ARMOUR_WORDS);
  cursor.accept('pairs|(pair)|(pairs)');
  const id = retractable ? 'retractable-wheelguards' : undefined;
  const plating: Meaning[] = points ? [{ kind: 'plating', points, component: false }] : [];
  return kind && [...plating, own({ is: 'wheelArmour', kind, cycle, id, type })];
}

const VEHICLE_EQUIPMENT = EQUIPMENT.filter(
  ({ fits, id }) => fits.includes('vehicle') && id !== 'retractable-wheelguards',
);
const EQUIPMENT_ROWS = new Lexicon(rowNames(VEHICLE_EQUIPMENT, (row) => row));

/** "Spoiler", "FP airdam", "60-lb. rocket booster", "25mph of jump jets". */
function readEquipment(cursor: Cursor): Meaning | undefined {
  const pounds = cursor.measure('lb|lbs|pound');
  const mph = pounds === undefined ? cursor.measure('mph') : undefined;
  const measured = (pounds ?? mph) !== undefined;
  if (measured) cursor.accept('.|. of|of');
  const plain = cursor.take(EQUIPMENT_ROWS);
  const type = plain ? undefined : armourType(cursor)?.id;
  const row = plain ?? cursor.take(EQUIPMENT_ROWS);
  if (!row || (measured && row.per !== '10-lb')) return undefined;
  const pairs = row.id === 'fake-wheel-hub' && cursor.accept('pairs');
  if (type && !row.armourType && row.id !== 'ramplate') return undefined;
  return own({ is: 'equipment', id: row.id, type, pounds, mph, pairs });
}

const RELEASES = phrases({
  explosive: 'explosive-hitch',
  'quick-release|QR': 'quick-release-hitch',
});

/** "Explosive Light Hitch", "trailer hitch". */
function readHitch(cursor: Cursor): Meaning[] | undefined {
  const release = cursor.take(RELEASES);
  const unsized = cursor.accept('trailer hitch|hitch');
  const id = unsized ? 'standard-hitch' : cursor.take(EQUIPMENT_ROWS)?.id;
  if (!id || !accessoryRow(id).towLimit) return undefined;
  const note = unsized ? 'No size is given for the hitch: it is standard.' : undefined;
  return [...(release ? [equipment(release)] : []), { ...equipment(id), note }];
}

/** "(Tow Capacity 2410 lbs.)", which follows from the plant and the hitch. */
function readTowCapacity(cursor: Cursor): Meaning | undefined {
  return cursor.bracketed(() => {
    const stated = cursor.accept('tow capacity|towing capacity');
    if (!stated || cursor.after(':', () => cursor.amount()) === undefined) return undefined;
    cursor.accept('lbs');
    cursor.mark('.');
    return { kind: 'filler' };
  });
}

const hasBodywork = (hull: object) => 'streamlined' in hull;

const CUSTOM_BODY = phrases({
  body: maker(roadSchemas.customBody, (customBody) => ({
    ...hullSetting(`${customBody.name} as the body`, { customBody }),
    suits: hasBodywork,
  })),
});

const readCustomBody: Read = (cursor) => readCustom(cursor, CUSTOM_BODY);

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
      namesIn({ [crossed(id, 'chassis|ch|chas')]: own({ is: 'chassis', id }) }),
    ),
    ...equipmentNames(options.filter(takes)),
    ...rowNames([accessoryRow('stealth-mode')], ({ id }) => [equipment(id)]),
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
      inner: own({ is: 'tyres', options: [], bare: true, row: 'inner' }),
      outer: own({ is: 'tyres', options: [], bare: true, row: 'outer' }),
      'wheel|all wheels|each wheel|all four wheels|all 4 wheels': { kind: 'filler' },
      'all round|all around|no sidecar': { kind: 'filler' },
    }),
  ];
}
