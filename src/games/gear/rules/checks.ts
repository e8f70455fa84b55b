import { cure, error, warning, type Cure, type Finding } from '@/core/findings';
import { counted, listed, signed } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { perkName, traitRow, weaponRow } from './catalogue';
import type { GearFigures } from './derive';
import { addTrait } from './edits';
import { MOST_PARTS, type Gear, type Trait, type Weapon } from './schema';
import {
  BOOSTERS,
  MULTIPLIED,
  RATING_NAMES,
  TRAIT_LISTS,
  TRAIT_NOUNS,
  type TraitList,
} from './terms';
import { absorberCount, detailChoices, has, traitCost } from './traits';
import { startingRounds } from './weapons';

type Findings = Generator<Finding<Gear>>;

const unknownMessage = (id: string) =>
  `This version’s catalogue has no “${id}”. It is kept, and counts for nothing.`;

function* checkWeapon(gear: Gear, { key, part, rounds }: Weapon): Findings {
  const row = weaponRow(part);
  const field = `weapons.${key}`;
  const load = (count: number) =>
    cure<Gear>(`Load ${count}`, (draft) => (withKey(draft.weapons, key).rounds = count));
  if (row.origin === 'unknown') {
    const remove = cure<Gear>('Remove it', (draft) => {
      draft.weapons = withoutKey(draft.weapons, key);
    });
    yield warning('unknown', field, unknownMessage(row.id), remove);
  }
  if (row.minSize > gear.size) {
    const message = `${row.name} needs a Gear of Size ${row.minSize}, and this one is Size ${gear.size}.`;
    const grow = cure<Gear>(`Make it Size ${row.minSize}`, (draft) => (draft.size = row.minSize));
    yield has(gear, 'stabiliser-mount')
      ? warning('weapon-size', field, `${message} It must spend an action bracing to fire.`, grow)
      : error('weapon-size', field, message, grow);
  }
  if (row.tvPerRound > 0 && rounds === 0) {
    yield warning('unloaded', field, `${row.name} has no ammunition.`, load(startingRounds(row)));
  }
  if (row.kind === 'rocket' && row.usualRounds && rounds > row.usualRounds) {
    yield warning(
      'overloaded',
      field,
      `${row.name} holds ${row.usualRounds} rockets. The other ${rounds - row.usualRounds} count as reloads.`,
      load(row.usualRounds),
    );
  }
}

/** Of a trait's like on its facing or in its mode, the one that counts. */
function bestOn(traits: readonly Trait[], { part, detail }: Trait): Trait {
  return traits
    .filter((other) => other.part === part && other.detail === detail)
    .reduce((best, other) => (other.rating > best.rating ? other : best));
}

function* checkTrait(gear: Gear, list: TraitList, trait: Trait): Findings {
  const { key, part, count, rating } = trait;
  const row = traitRow(list, part);
  const { id, name, origin, repeats, maxRating } = row;
  const field = `${list}.${key}`;
  const change = (label: string, figures: Partial<Trait>): Cure<Gear> =>
    cure(label, (draft) => Object.assign(withKey(draft[list], key), figures));
  const remove = cure<Gear>(`Remove the ${TRAIT_NOUNS[list]}`, (draft) => {
    draft[list] = withoutKey(draft[list], key);
  });
  if (origin === 'unknown') {
    yield warning('unknown', field, unknownMessage(id), remove);
    return;
  }
  const keepOne = count > 1 && change('Keep one', { count: 1 });
  if (!repeats && gear[list].find((other) => other.part === part) !== trait) {
    yield error('repeated', field, `${name} is listed twice. A Gear has it once.`, remove);
  } else if (!repeats && keepOne) {
    yield error('repeated', field, `A Gear has ${name} once, not ${count} times.`, keepOne);
  }
  const surplus = detailChoices(row) && (bestOn(gear[list], trait) === trait ? keepOne : remove);
  if (surplus) {
    const message = `Only one ${name} counts on one ${row.appliesTo} (${trait.detail}), but each is paid for.`;
    yield error('repeated', field, message, surplus);
  }
  if (maxRating && rating > maxRating) {
    const message = `${name} is rated from 1 to ${maxRating}, not ${rating}.`;
    yield error('rating', field, message, change(`Rate it ${maxRating}`, { rating: maxRating }));
  }
  const opposite = row.opposites?.find((perk) => has(gear, perk));
  if (opposite) {
    yield error('opposites', field, `${name} contradicts ${perkName(opposite)}.`, remove);
  }
  if (BOOSTERS.some((booster) => booster === id) && absorberCount(gear) === 0) {
    yield warning(
      'idle-backup',
      field,
      `${name} does nothing at this scale without Backup Fire Control, Reinforced Chassis or Reinforced Crew Compartment.`,
      gear.perks.length < MOST_PARTS
        ? cure('Add Reinforced Crew Compartment', (draft) =>
            addTrait(draft, 'perks', 'reinforced-crew-compartment'),
          )
        : remove,
    );
  }
}

function* checkEstimate(gear: Gear, { multipliers }: GearFigures): Findings {
  const unpriced = TRAIT_LISTS.flatMap((list) =>
    gear[list]
      .filter((trait) => traitCost(list, trait) === undefined)
      .map(({ key, part }) => ({ ...traitRow(list, part), field: `${list}.${key}.cost` }))
      .filter(({ origin }) => origin !== 'unknown'),
  );
  if (unpriced[0]) {
    const names = listed([...new Set(unpriced.map(({ name }) => name))]);
    yield warning(
      'unpriced',
      unpriced[0].field,
      `No cost is known for ${names}, so the estimate counts 0. Enter one if you have the book.`,
    );
  }
  for (const of of MULTIPLIED) {
    if (multipliers[of].source !== 'nearest') continue;
    yield warning(
      'multiplier',
      `multipliers.${of}`,
      `No multiplier is known for ${RATING_NAMES[of]} ${signed(gear[of])}, so the estimate uses the nearest, ×${multipliers[of].text}. Enter one if you have the book.`,
    );
  }
}

function* checkSpeed({ topSpeed: { walker, ground } }: Gear): Findings {
  if (walker > 0) return;
  const message =
    ground > 0
      ? `It cannot walk, so every stretch of rough ground is a test, at up to ${counted(ground, 'hex', 'hexes')} a turn.`
      : 'It cannot move: both of its speeds are 0.';
  yield warning('cannot-walk', 'speed.walker', message);
}

export function check(gear: Gear, figures: GearFigures): Finding<Gear>[] {
  return [
    ...gear.weapons.flatMap((weapon) => [...checkWeapon(gear, weapon)]),
    ...TRAIT_LISTS.flatMap((list) =>
      gear[list].flatMap((each) => [...checkTrait(gear, list, each)]),
    ),
    ...checkSpeed(gear),
    ...checkEstimate(gear, figures),
  ];
}
