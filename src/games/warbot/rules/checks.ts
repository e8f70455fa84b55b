import { cure, error, warning, type Cure, type Finding } from '@/core/findings';
import { counted, listed } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { withKey } from '@/core/parts';
import { addOnRow } from './catalogue';
import {
  fits,
  isBarred,
  lacksRanged,
  type Carried,
  type Fitted,
  type WarbotFigures,
} from './derive';
import { addAddOn, moveWounds, removeAddOn, removeWeapon } from './edits';
import { addOnName, pointsText } from './labels';
import { locationName } from './locations';
import type { Warbot } from './schema';

type Findings = Generator<Finding<Warbot>>;

function withoutWeapon({ key, row }: Carried): Cure<Warbot> {
  return cure(`Take off the ${row.name}`, (bot) => removeWeapon(bot, key));
}

function withoutAddOn({ key, row }: Fitted): Cure<Warbot> {
  return cure(`Take off ${row.name}`, (bot) => removeAddOn(bot, key));
}

function unknownPart(id: string, field: string, remedy: Cure<Warbot>): Finding<Warbot> {
  const message = `“${id}” is not in this version’s catalogue. It is kept, but its cost is not counted.`;
  return error('unknown', field, message, remedy);
}

/** A weapon that the chassis cannot take has to come off, so no mount is asked for it. */
function* checkSlots(figures: WarbotFigures): Findings {
  const { slots } = figures;
  const weapons = figures.weapons.filter(({ row }) => !isBarred(figures, row));
  const needed = sumBy(weapons, ({ row }) => row.hands);
  const short = needed - slots.length;
  if (short <= 0) return;
  const left = weapons.filter((weapon) => !fits(weapon)).map(({ row }) => `the ${row.name}`);
  const cost = pointsText(short * addOnRow('mounting-point').cost);
  yield error(
    'mounting-points',
    'weapons',
    `Too few mounting points: the weapons need ${needed} and the bot has ${slots.length}, so there is no room for ${listed(left)}. Another ${short} would cost ${cost}.`,
    cure(`Buy ${counted(short, 'more mount')}`, (bot) => addAddOn(bot, 'mounting-point', short)),
  );
}

function* checkWeapons(figures: WarbotFigures): Findings {
  const { chassis, weapons } = figures;
  for (const weapon of weapons) {
    const { row } = weapon;
    const field = `weapons.${weapon.key}`;
    if (row.origin === 'unknown') yield unknownPart(row.id, field, withoutWeapon(weapon));
    if (isBarred(figures, row)) {
      const message = `${chassis.name} takes ranged weapons only, and ${row.name} is a close combat weapon.`;
      yield error('ranged-only', field, message, withoutWeapon(weapon));
    } else if (lacksRanged(row, weapons)) {
      const message = `${row.name} needs a ranged weapon, and the bot has none.`;
      yield error('needs-ranged', field, message, withoutWeapon(weapon));
    }
  }
}

function* checkAddOns({ chassis, addOns, locations }: WarbotFigures): Findings {
  for (const addOn of addOns) {
    const { key, row, count, location } = addOn;
    const field = `add-ons.${key}`;
    if (row.origin === 'unknown') yield unknownPart(row.id, field, withoutAddOn(addOn));
    if (count > 1 && !row.repeats) {
      yield error(
        'once',
        field,
        `${row.name} can be bought only once, and the bot has ${count}.`,
        cure('Keep one', (bot) => (withKey(bot.addOns, key).count = 1)),
      );
    }
    if (chassis.emplaced && row.moves) {
      const message = `${chassis.name} cannot move, so it cannot take ${row.name}.`;
      yield error('immobile', field, message, withoutAddOn(addOn));
    }
    if (chassis.emplaced && row.id === 'travel') {
      const message = `${chassis.name} takes nothing that makes it move. Check in the main Splinter rules whether Travel does.`;
      yield warning('travel', field, message, withoutAddOn(addOn));
    }
    if (location && !locations.some(({ id }) => id === location)) {
      yield error(
        'no-such-location',
        field,
        `${addOnName(addOn)} adds nothing, as this bot has no ${locationName(location)}.`,
        cure('Move it to the body', (bot) => moveWounds(bot, key, 'body')),
      );
    }
  }
}

function* checkShields({ addOns }: WarbotFigures): Findings {
  const shields = addOns.filter(({ row }) => row.cover);
  const best = shields.at(-1);
  if (!best || shields.length === 1) return;
  yield error(
    'shields',
    `add-ons.${best.key}`,
    `A bot carries one shield at most, and this one has ${listed(shields.map(addOnName))}.`,
    cure(`Keep only ${best.row.name}`, (bot) => {
      for (const { key } of shields.slice(0, -1)) removeAddOn(bot, key);
    }),
  );
}

export function check(_bot: Warbot, figures: WarbotFigures): Finding<Warbot>[] {
  const checks = [checkSlots, checkWeapons, checkAddOns, checkShields];
  return checks.flatMap((rule) => [...rule(figures)]);
}
