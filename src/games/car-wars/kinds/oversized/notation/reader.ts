import { pounds } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import type { Reader } from '@/core/notation/reader';
import { Refusal } from '@/core/refusal';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import { CHASSIS, EQUIPMENT } from '@/games/car-wars/kinds/road/catalogue';
import {
  buyRoadPart,
  buyTyres,
  finishRoad,
  tyresNamed,
} from '@/games/car-wars/kinds/road/notation/buy';
import { opensBlock, readOpening } from '@/games/car-wars/kinds/road/notation/opening';
import type { Wheelset } from '@/games/car-wars/kinds/road/wheels';
import type { Audited, Draft } from '@/games/car-wars/notation/build/draft';
import { seesWithin } from '@/games/car-wars/notation/find';
import { nearestNames } from '@/games/car-wars/notation/parse/vocabulary';
import { vehicleReader } from '@/games/car-wars/notation/reader';
import { wheelsetsOf } from '../body';
import { BODIES, bodyRow, chassisFor, PLANTS, type BodyKind } from '../catalogue';
import { heaviestCarrier, heaviestTrailer } from '../derive';
import { addCarrier } from '../edits';
import type { OversizedRules } from '../game';
import type { Oversized } from '../schema';
import { oversizedWords, readBody } from './words';

const suggest = nearestNames(
  [...BODIES, ...CHASSIS, ...PLANTS, ...EQUIPMENT].map(({ name }) => name),
);

const GAMES: Record<BodyKind, string> = {
  cab: 'truck',
  carrier: 'truck',
  tractor: 'truck',
  bus: 'bus',
  'semi-trailer': 'trailer',
  'car-trailer': 'trailer',
};

function gameOf(body: string | undefined): string | undefined {
  const row = BODIES.find(({ id }) => id === body);
  return row ? GAMES[row.kind] : body?.replace(/^a /, '');
}

/** How many tokens before a carrier are searched for its cab. */
const REACH_BACK = 1000;

/** "15' Van" after a cab is its carrier, unless it goes on to a chassis or tyres of its own. */
function seesCarrier(cursor: Cursor, body: string): boolean {
  const { tokens, at } = cursor;
  if (!body.endsWith('-15') || seesWithin(cursor, 'chassis|tyres', 12)) return false;
  return tokens
    .slice(Math.max(0, at - REACH_BACK), at)
    .some(({ text }) => /^(cabover|longnose|cab|nose)$/.test(text));
}

/** A trailer may list nothing that other vehicles do, but for its tyres. */
function opens(cursor: Cursor): boolean {
  const body = cursor.peek(() => readOpening(cursor, readBody)) ?? '';
  const towed = /^(semi|trailer)-/.test(body);
  return !seesCarrier(cursor, body) && opensBlock(cursor, readBody, towed ? 1 : 2);
}

function wheelsets({ design, hullId }: Draft<Oversized>): Wheelset[] {
  return hullId === 'main' ? wheelsetsOf(design) : [];
}

/** Tyres beyond a semi-trailer's own eight are at its front. */
function buyWheels(draft: Draft<Oversized>): void {
  const named = tyresNamed(draft);
  const row = bodyRow(draft.design.body);
  const extra = named.total - row.backTyres;
  if (row.kind === 'semi-trailer' && (extra === 2 || extra === 4)) draft.design.frontTyres = extra;
  buyTyres(draft, wheelsets(draft), named);
}

function limit(label: string, ours: (figures: VehicleFigures) => number): Audited {
  return { label, format: pounds, tolerance: 8, meanings: (_, whole) => [ours(whole)] };
}

export function oversizedReader(rules: OversizedRules): Reader<Oversized> {
  return vehicleReader<Oversized>({
    ...oversizedWords(rules.id),
    ...{ rules, suggest },
    opens,
    claims: (cursor) => gameOf(readOpening(cursor, readBody)) === rules.id,
    figures: {
      heaviestTrailer: limit('Heaviest trailer', heaviestTrailer),
      heaviestCarrier: limit('Heaviest carrier', heaviestCarrier),
    },
    start(body) {
      const plant = rules.blank.plant && { plant: { part: rules.blank.plant.part } };
      const { data } = rules.schema.safeParse({ name: `Imported ${rules.id}`, body, ...plant });
      if (data) return data;
      throw new Refusal(
        `This ${rules.id} has no body that the rules know. Give its size and kind, such as “${bodyRow(rules.blank.body).name}”.`,
      );
    },
    attach(design, body) {
      if (!body || bodyRow(body).kind !== 'carrier')
        return 'The carrier was left out. It needs a kind, such as “15-ft van”.';
      addCarrier(design, body);
    },
    prepare: buyWheels,
    buy: (draft, phrase) => buyRoadPart(draft, phrase, wheelsets(draft)),
    finish: (draft) => finishRoad(draft, chassisFor(bodyRow(draft.design.body)).length > 1),
  });
}
