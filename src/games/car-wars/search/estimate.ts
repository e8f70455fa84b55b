import { sum, sumBy } from '@/core/numbers';
import { ARCS, type Arc } from '@/games/car-wars/design/firepower';
import type { Component, Plate } from '@/games/car-wars/fight/anatomy/components';
import { averageOf, type Round } from '@/games/car-wars/fight/anatomy/rounds';
import type { Volley } from '@/games/car-wars/fight/anatomy/weapons';
import type { Anatomy, TargetPart } from '@/games/car-wars/fight/combat';
import { damageModifier } from '@/games/car-wars/fight/tables';
import { chanceOfRolling } from '@/games/car-wars/fight/gunnery/plan';
import { BODY } from '@/games/car-wars/fight/state';

// A rough reckoning of a driven duel, only good enough to say which designs deserve real ones.

/** The share of turns in which a driver has its enemy in each arc, and is shot at from it. */
const FACING: Record<Arc, number> = { front: 0.4, left: 0.2, right: 0.2, back: 0.2 };
/** The rams that a ramplate lands in a turn, and the points of each for a damage modifier of 1. */
const RAMS = 0.03;
const RAM_POINTS = 50;
/** The chance in a turn that a crash or a chance collision settles it. */
const MISHAPS = 0.01;
/** What a step of handling class, and 5 mph of acceleration, multiply the odds by. */
const HANDLING = 1.05;
const ACCELERATION = 1.05;
/** In inches. A weapon that reaches less has that share of the shots. */
const USUAL_REACH = 10;
/** A vehicle spreads hits over four sides, so one falls after this many times its share. */
const SPREAD = 1.8;
/** Shots often miss the crew and plant, or pass through. */
const INSIDE = 3;
/** A driver shoots at whichever tyre shows, so the damage to one is not all that counts. */
const ANY_TYRE = 2.5;
/** One shot in so many passes a guard or a hub. */
const PAST_GUARD = 3;
/** A weapon that bears all round sustains its fire, which takes this off its roll. */
const SUSTAINED = 1;
const GUIDED_HITS = chanceOfRolling(4);
/** What fire multiplies harm by, against each answer to it. */
const BURNING = { none: 1.4, extinguisher: 1.15, fireproof: 1 };
/** A duel that goes badly lasts this much longer than the usual one. */
const LONG_FIGHT = 2.3;
const RUNNING_DRY = 0.85;
/** The metal that a die wears off, for each face that wears it. */
const WEAR = 0.09;
/** Lasting twice as long as the other gives odds of 2 to this power. */
const DECISIVENESS = 1.4;
const LONGEST = 500;

interface Attack {
  round: Round;
  damage: number;
  needed: number;
  /** In an average turn. */
  shots: number;
  /** The turns until it is empty. */
  lasts: number;
}

function attackInto({ guides }: Anatomy, { guns, link }: Volley, arc: Arc) {
  const bearing = guns.filter(({ battery }) => battery.toHit && battery.arcs.includes(arc));
  const [lead] = bearing;
  if (!lead) return [];
  const [load] = lead.loads;
  const round = load?.round ?? lead.battery.round;
  const guide = round.guided ? guides.find(({ battery }) => battery.arcs.includes(arc)) : undefined;
  const { toHit = 0, arcs, firers } = (guide ?? lead).battery;
  const reach = Math.min(1, (round.maxRange ?? Infinity) / USUAL_REACH);
  const shots = (link ? bearing.length : 1) * (guide ? GUIDED_HITS : 1) * FACING[arc] * reach;
  const lasts = (load?.full ?? Infinity) / sumBy(lead.battery.arcs, (each) => FACING[each]);
  const damage = round.harms ? 0 : averageOf(round);
  const sustained = arcs.length === ARCS.length ? SUSTAINED : 0;
  return firers.map(({ person, computer }) => {
    const needed = toHit - sustained - computer - person.member.gunnerSkill;
    const attack: Attack = { round, damage, needed, shots, lasts };
    return { person, guns: bearing, attack, harm: shots * damage * chanceOfRolling(needed) };
  });
}

/** In each arc, everyone fires the best that nobody else has. */
function attacksOf(anatomy: Anatomy): Attack[] {
  const attacks: Attack[] = [];
  for (const arc of ARCS) {
    const options = anatomy.volleys.flatMap((volley) => attackInto(anatomy, volley, arc));
    const busy = new Set<Component>();
    for (const { person, guns, attack, harm } of options.sort((a, b) => b.harm - a.harm)) {
      if (harm === 0 || [person, ...guns].some((each) => busy.has(each))) continue;
      for (const each of [person, ...guns]) busy.add(each);
      const like = attacks.find(
        ({ round, needed }) => round === attack.round && needed === attack.needed,
      );
      if (like) like.shots += attack.shots;
      else attacks.push(attack);
    }
  }
  return attacks;
}

/** A part as a mark: the share of a kill that it is `worth`, and its face to each arc's `share` of shots. */
function targetOf({ guns, people, plant }: Anatomy, aimedAt: TargetPart) {
  const toughness = (part: Component) => part.full + sumBy(part.covers, ({ full }) => full);
  const held = guns.filter(({ place }) => place === aimedAt.id);
  const firepower = (some: typeof guns) =>
    sumBy(some, ({ battery }) => (battery.toHit ? averageOf(battery.round) : 0));
  const isBody = aimedAt.id === BODY;
  const inside = INSIDE * Math.sqrt(toughness(plant) * sumBy(people, toughness));
  const faces = ARCS.flatMap((arc) => {
    const modifier = aimedAt.modifier(arc);
    if (modifier === undefined) return [];
    const layers = aimedAt.layers(arc);
    const plates: Plate[] = layers.filter((layer) => !('kind' in layer));
    const dp = isBody ? inside : sumBy(layers, (layer) => ('kind' in layer ? layer.full : 0));
    return { share: FACING[arc], modifier, plates, spread: isBody ? SPREAD : 1, dp };
  });
  const isTyre = aimedAt.soft === 'tyre';
  const worth =
    aimedAt.vital * (isTyre ? ANY_TYRE : 1) + (0.8 * firepower(held)) / (firepower(guns) || 1);
  return { worth, isFoot: !isBody && aimedAt.vital > 0, isTyre, faces };
}

type Target = ReturnType<typeof targetOf>;
type Face = Target['faces'][number];

/** What the estimate needs to know of a design. */
function profileOf(anatomy: Anatomy) {
  const { armour } = anatomy.hulls[0];
  const { weight, hc, acceleration } = anatomy.figures;
  const fireproof = armour.front?.every((plate) => plate.fireproof);
  // A point of metal stops three of a ram.
  const proofAt = (arc: Arc) =>
    sumBy(armour[arc] ?? [], ({ full, metal }) => full * (metal ? 3 : 1));
  return {
    attacks: attacksOf(anatomy),
    targets: anatomy.targetParts.map((aimedAt) => targetOf(anatomy, aimedAt)),
    burning: BURNING[fireproof ? 'fireproof' : anatomy.extinguisher ? 'extinguisher' : 'none'],
    /** The points of its ram, if it has a ramplate, and the points of one that it can stand. */
    ram: anatomy.ramplate ? RAM_POINTS * damageModifier(weight) : 0,
    ramProof: sumBy(ARCS, (arc) => FACING[arc] * proofAt(arc)),
    /** What the way that it moves multiplies its odds by. */
    agility: HANDLING ** hc * ACCELERATION ** (acceleration / 5),
  };
}

type Profile = ReturnType<typeof profileOf>;

/** Metal takes its own value off every hit, and wears as the dice show sixes. */
function hitsThrough({ plates, spread, dp }: Face, attack: Attack): number {
  const { laser, dice, bursts } = attack.round;
  const wear = ((dice?.dice ?? 0) * (bursts ? 2 : 1) * WEAR) / spread || 0.01;
  let [hits, metal, behind] = [0, 0, dp];
  for (const plate of plates) {
    const points = laser && plate.reflective ? 2 * plate.full : plate.full;
    if (plate.metal) metal += points;
    else if (metal > 0) behind += spread * points;
    else hits += (spread * points) / attack.damage;
  }
  const passing = attack.damage + 1 - metal;
  const worn = (Math.sqrt(Math.max(0, passing) ** 2 + 2 * wear * behind) - passing) / wear;
  return hits + Math.max(behind / attack.damage, metal > 0 ? worn : 0);
}

function turnsToKill({ attacks, ram }: Profile, { targets, burning, ramProof }: Profile): number {
  const rateOf = (attack: Attack, { worth, isTyre, faces }: Target) => {
    const heat = (attack.round.fireModifier ?? 0) > 1 ? burning : 1;
    const rate = sumBy(faces, (face) => {
      const pastGuard = isTyre ? PAST_GUARD * (face.dp / attack.damage + 0.5) : Infinity;
      const hits = Math.min(hitsThrough(face, attack), pastGuard);
      return (face.share * chanceOfRolling(attack.needed - face.modifier)) / hits;
    });
    return worth * heat * attack.shots * rate;
  };
  let least = LONGEST;
  for (const target of targets) {
    const rates = attacks.map((attack) => rateOf(attack, target));
    const turns = 1 / sum(rates);
    const loaded = ({ lasts }: Attack) => Math.min(1, lasts / (LONG_FIGHT * turns)) ** RUNNING_DRY;
    const rate = sum(attacks.map((attack, at) => (rates[at] ?? 0) * loaded(attack)));
    if (rate > 0) least = Math.min(least, 1 / rate);
  }
  return 1 / (MISHAPS + 1 / least + (ram && (RAMS * ram) / (ram + ramProof)));
}

/**
 * Gives a design's odds of winning against one of some opponents, taken at random. One that `aimsLow`
 * aims only at what they stand on, where there is any such mark.
 */
export function estimator(opponents: Anatomy[], aimsLow: boolean): (design: Anatomy) => number {
  const foes = opponents.map(profileOf).map((foe) => {
    const feet = foe.targets.filter(({ isFoot }) => isFoot);
    return aimsLow && feet.length > 0 ? { ...foe, targets: feet } : foe;
  });
  return (design) => {
    const own = profileOf(design);
    const odds = (foe: Profile) => (turnsToKill(own, foe) / turnsToKill(foe, own)) ** DECISIVENESS;
    const wins = sumBy(foes, (foe) => 1 / (1 + odds(foe)));
    return (own.agility * wins) / (foes.length - wins);
  };
}
