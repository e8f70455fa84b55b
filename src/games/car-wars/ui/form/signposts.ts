import { cite } from '@/core/rulings';
import type { PartChoice } from '@/ui/part-choice';
import type { Body } from '@/games/car-wars/design/body';
import { ACCESSORIES, HAND_GEAR, optionRow, WEAPONS } from '@/games/car-wars/design/catalogue';
import { hullFiguresOf } from '@/games/car-wars/design/derive';
import { TANKS } from '@/games/car-wars/design/options';
import type { Host } from '@/games/car-wars/design/rows';
import { description } from './descriptions';
import type { Shop, Signpost } from './shop';

const fitting = (host: Host) => ACCESSORIES.filter(({ fits }) => fits.includes(host));

/** The first to name a part is the one shown. */
function commonSignposts(body: Body): Signpost[] {
  const underOptions = (card: string) => `Found under “More options” on ${card}.`;
  return [
    {
      rows: ['link', 'smart-link'].map(optionRow),
      where: 'Tick “Linked” on a group of weapons, or use “Add link” under Weapons.',
    },
    {
      rows: ['component-armour', 'fire-retardant-insulator'].map(optionRow),
      where: 'Found among the further options of the part that it covers.',
    },
    { rows: [optionRow('rocket-magazine')], where: underOptions('a one-shot rocket’s card') },
    { rows: fitting('laser'), where: underOptions('a laser’s card') },
    { rows: fitting('weapon'), where: underOptions('a weapon’s card') },
    { rows: fitting('ammo'), where: underOptions('a weapon’s card, with its ammunition') },
    { rows: fitting('mount'), where: 'Found on a mount’s card, under Turrets and pods.' },
    { rows: fitting('crew'), where: 'Found on a person’s card, under Crew.' },
    { rows: HAND_GEAR, where: 'Found under “Seat, gear and armour” on a person’s card.' },
    { rows: TANKS, where: 'Found under Power plant, once it is a gas engine.' },
    {
      rows: [...body.plants, ...body.plants.flatMap(body.plantOptions)],
      where: 'Found under Power plant.',
    },
    { rows: WEAPONS, where: 'Found with “Add weapon”.' },
    { rows: body.mounts, where: 'Found with “Add mount”.' },
    { rows: body.accessories, where: 'Found with “Add accessory”.' },
  ];
}

/** Adds, for a search to find, every part that is bought somewhere else or not at all. */
export function withSignposts(shop: Shop, choices: readonly PartChoice[]): PartChoice[] {
  const { body } = hullFiguresOf(shop.derived, shop.id);
  const all = new Map(choices.map((choice) => [choice.id, choice]));
  const add = (choice: PartChoice) => all.has(choice.id) || all.set(choice.id, choice);
  for (const { rows, where } of [...(shop.signposts ?? []), ...commonSignposts(body)]) {
    for (const row of rows) {
      const { id, name, aliases } = row;
      const note = description(row, '');
      add({ id, name, aliases, note, group: '', figures: '', elsewhere: where });
    }
  }
  for (const { id, name, aliases } of body.banned) {
    const banned = cite('walker-bans', `Not allowed: ${body.banOf(id)}.`);
    add({ id, name, aliases, banned, group: '', figures: '', rare: true });
  }
  return [...all.values()];
}
