import type { Cursor } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import { roadSchemas, type Tyre } from '@/games/car-wars/kinds/road/schema';
import type { WheelArmourKind } from '@/games/car-wars/kinds/road/wheels';
import type { Phrase } from '@/games/car-wars/notation/parse/phrases';
import { maker, readCustomOf } from '@/games/car-wars/notation/parse/read-custom';
import { armourType, POINTS } from '@/games/car-wars/notation/parse/read-fittings';
import { is, type Context, type Meaning } from '@/games/car-wars/notation/parse/term';
import { VOCABULARY } from '@/games/car-wars/notation/parse/vocabulary';
import type { ChassisId } from '../catalogue';

export type Flag = 'carbonFrame' | 'streamlined' | 'sloped' | 'sixWheels' | 'weighGear';

/** What only a vehicle on tyres has, as its words give it. */
export type Part =
  | { is: 'flag'; flag: Flag }
  | { is: 'chassis'; id: ChassisId }
  | { is: 'suspension'; id: string }
  | {
      is: 'tyres';
      part?: Tyre['part'];
      options: string[];
      count?: number;
      spare: boolean;
      /** Only options, with no word for tyres: "w/chains". */
      bare: boolean;
      /** Which of doubled wheels. */
      row?: 'inner' | 'outer';
    }
  | {
      is: 'wheelArmour';
      kind: WheelArmourKind;
      cycle?: boolean;
      retractable?: boolean;
      /** What a link that names them works. */
      id?: string;
      type?: string;
    }
  | { is: 'equipment'; id: string; type?: string; pounds?: number; mph?: number; pairs?: boolean }
  | { is: 'sidecar'; flag: 'linked' | 'onLeft' };

export const own = (part: Part): Meaning => ({ kind: 'own', part });

export type PartOf<Is extends Part['is']> = Part & { is: Is };

export function partOf<Is extends Part['is']>({ noun }: Phrase, kind: Is): PartOf<Is> | undefined {
  const part = is(noun, 'own') ? (noun.part as Part) : undefined;
  return part?.is === kind ? (part as PartOf<Is>) : undefined;
}

const TYRE_WORDS = phrases<{ part?: string; options?: string[]; alone?: boolean }>({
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
export function readTyres(cursor: Cursor, { opensItem }: Context): Meaning | undefined {
  const count = cursor.count();
  // "2 heavy" at the end of a line may go on to "rockets".
  const named = cursor.peek(() => cursor.take(VOCABULARY));
  const tyres: Part = {
    is: 'tyres',
    options: [],
    count,
    spare: cursor.accept('spare'),
    bare: false,
  };
  let [words, alone] = [0, true];
  for (; words < 9; words++) {
    const custom = cursor.attempt(() => readCustomOf(cursor, CUSTOM_TYRE));
    if (custom && custom.kind !== 'own') return custom;
    const word = custom
      ? { part: custom.part as Tyre['part'] }
      : cursor.attempt(() => (words > 0 && cursor.mark('/-'), cursor.take(TYRE_WORDS)));
    if (!word) break;
    if (word.part && tyres.part) return undefined;
    tyres.part ??= word.part;
    tyres.options.push(...('options' in word ? (word.options ?? []) : []));
    alone &&= 'alone' in word;
  }
  tyres.spare ||= words > 0 && cursor.accept('spare');
  const plural = /^(solid|radial|slick|plasticore|prr?|hdr)s$/.test(
    cursor.tokens[cursor.at - 1]?.text ?? '',
  );
  if (cursor.accept('tyres') || (words > 0 && plural)) return own(tyres);
  const ends = cursor.endsWords || cursor.sees('front|back|rear|and|with|w');
  const counted = opensItem && !named && tyres.part && count !== undefined && count <= 6;
  if (ends && (counted || tyres.spare)) return own(tyres);
  return ends && words > 0 && alone && count === undefined
    ? own({ ...tyres, bare: true })
    : undefined;
}

const WHEEL_ARMOUR = phrases<WheelArmourKind>({
  'wheelguard|guard|WG': 'guards',
  'armoured wheel hub|armoured hub|wheel hub|hub|AWH|WH': 'hubs',
});

/** "LR retractable wheelguards", "cycle wheelhub pairs". Their points are a term of their own. */
export function readWheelArmour(cursor: Cursor): Meaning[] | undefined {
  let retractable = cursor.accept('retractable');
  const points = retractable ? cursor.measure(POINTS) : undefined;
  const type = armourType(cursor)?.id;
  retractable ||= cursor.accept('retractable');
  const cycle = cursor.accept('cycle|motorcycle|armoured cycle');
  const kind = cursor.take(WHEEL_ARMOUR);
  cursor.accept('pairs|(pair)|(pairs)');
  const id = retractable ? 'retractable-wheelguards' : undefined;
  const plating: Meaning[] = points ? [{ kind: 'plating', points, component: false }] : [];
  return kind && [...plating, own({ is: 'wheelArmour', kind, cycle, retractable, id, type })];
}
