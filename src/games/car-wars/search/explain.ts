import { capitalised, counted, dollars, joined, listed, mph, multiple } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { optionRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { ARCS, damageOf, fireArc } from '@/games/car-wars/design/firepower';
import { bearsOn } from '@/games/car-wars/design/hitting';
import { heaviestForSpeed, heaviestForAcceleration } from '@/games/car-wars/design/performance';
import { armourPoints, layerType } from '@/games/car-wars/design/armour';
import type { Weapon } from '@/games/car-wars/design/schema';
import type { Layer } from '@/games/car-wars/design/terms';
import { averageOf, roundOf } from '@/games/car-wars/fight/anatomy/rounds';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import type { Searched } from '@/games/car-wars/kinds/search';
import { foundationOf, goalsOf, isGuided, keeps, type Brief } from './brief';

function strengthOf(design: Searched, weapon: Weapon): number {
  if (!weaponRow(weapon.part).toHit) return 0;
  return weapon.count * arcsOf(design, [weapon]) * averageOf(roundOf(weapon, weapon.ammo[0]));
}

function arcsOf(design: Searched, weapons: readonly Weapon[]): number {
  const { body } = anatomyOf(design).figures;
  const wedges = weapons.flatMap((weapon) => fireArc(design, body, weapon) ?? []);
  return ARCS.filter((arc) => wedges.some((wedge) => bearsOn(wedge, arc))).length;
}

/** The groups of whichever weapon does the most. */
function mainWeapons(design: Searched, among: readonly Weapon[]): Weapon[] {
  const strength = (groups: Weapon[]) => sumBy(groups, (weapon) => strengthOf(design, weapon));
  const kinds = [...groupBy(among, ({ part }) => weaponRow(part).name).values()];
  return kinds.filter(strength).sort((a, b) => strength(b) - strength(a))[0] ?? [];
}

/** The name of its main weapon, leaving aside those that every offer must keep. */
export function ideaOf(brief: Brief, design: Searched): string {
  const [main] = mainWeapons(design, design.weapons.slice(foundationOf(brief).weapons.length));
  return main ? weaponRow(main.part).name : 'the kept weapons';
}

const COVER = ['', 'one arc', 'two arcs', 'three arcs', 'every arc'];

function attackOf(design: Searched): string | undefined {
  const groups = mainWeapons(design, design.weapons);
  const [main] = groups;
  if (!main) return undefined;
  const count = sumBy(groups, (weapon) => weapon.count);
  const bonus = Math.max(
    ...design.crew.flatMap(({ options }) => options.map((id) => optionRow(id).toHitBonus ?? 0)),
  );
  const aids = joined(' and ', [
    isGuided(main) && 'laser guidance',
    bonus > 0 && `+${bonus} to hit`,
  ]);
  const { maxRange } = roundOf(main, main.ammo[0]);
  const attack = joined(' with ', [
    `${multiple(count, weaponRow(main.part).name)} (${damageOf(main)}) ${count > 1 ? 'cover' : 'covers'} ${COVER[arcsOf(design, groups)]}`,
    aids,
  ]);
  return maxRange ? `${attack}, but only to ${maxRange}″` : attack;
}

function defenceOf({ armour }: Searched): string {
  const layers: Layer[] = armour.metal.front ? ['plastic', 'metal'] : ['plastic'];
  const types = layers.map((layer) => layerType(armour, layer));
  const virtues = [
    Boolean(armour.metal.front) && `takes ${armour.metal.front} off every hit on the front`,
    types.some((type) => type.laserReflective) && 'halves lasers',
    types.every((type) => type.fireproof) && 'will not burn',
  ].filter((virtue) => virtue !== false);
  const points = `${counted(armourPoints(armour), 'point')} of armour`;
  return virtues.length > 0 ? `its armour ${listed(virtues)}` : `it stands behind ${points}`;
}

const KILLS: Record<string, string> = {
  fire: 'fire',
  explosion: 'an explosion',
  crash: 'forcing a crash',
  ram: 'ramming',
  'left the arena': 'its enemy’s leaving the arena',
};

/** Why it works, given what most often finished its opponents. */
export function whyItWorks(design: Searched, cause?: string): string {
  const kill = cause && `it most often wins by ${KILLS[cause] ?? `knocking out the ${cause}`}`;
  const ram = anatomyOf(design).ramplate && 'its ramplate doubles what it deals in a ram';
  const clauses = [ram, attackOf(design), defenceOf(design), kill];
  return clauses.flatMap((clause) => (clause ? `${capitalised(clause)}.` : [])).join(' ');
}

/** The share of a budget that may be left without a word. */
const SMALL_CHANGE = 0.03;

/** Armour takes what money is left, so money is left only where no more can be carried. */
export function whyUnspent(brief: Brief, design: Searched): string | undefined {
  const { cost, weight, drive, acceleration, body } = anatomyOf(design).figures;
  const { budget, topSpeed } = goalsOf(brief);
  if (budget - cost <= SMALL_CHANGE * budget) return undefined;
  const limits = [
    [body.load, 'it can carry no more armour'],
    [heaviestForAcceleration(drive, acceleration), 'more armour would cost it acceleration'],
    [heaviestForSpeed(drive, topSpeed), `more armour would keep it under ${mph(topSpeed)}`],
  ] as const;
  const [most, bound] = limits.reduce((least, each) => (each[0] < least[0] ? each : least));
  const full = weight >= (1 - SMALL_CHANGE) * most ? bound : 'it takes no more armour';
  const reason = keeps(brief, 'armour') ? 'its armour is kept' : full;
  return `It leaves ${dollars(budget - cost)} unspent: ${reason}, and no dearer parts that the search tried did better.`;
}
