import type { ReactNode } from 'react';
import { withKey } from '@/core/parts';
import type { PartChoice } from '@/ui/part-choice';
import { PartPicker } from '@/ui/part-picker';
import type { Body } from '@/games/car-wars/design/body';
import { addMount } from '@/games/car-wars/design/buying';
import { addAccessory } from '@/games/car-wars/design/edits';
import { addPairedWeapon } from '@/games/car-wars/design/pairs';
import { partSchemas, type Hull } from '@/games/car-wars/design/schema';
import {
  accessoryChoices,
  ammoChoices,
  gearChoices,
  loadWith,
  mountChoices,
  ofNewPart,
  weaponChoices,
  type Shop,
} from './choices';
import { useHull, type Wanted } from './props';

/** What is on offer, and how a part of the player's own is bought. */
interface Shelf {
  choices: (shop: Shop) => PartChoice[];
  custom: (draft: Hull, name: string) => void;
}

function shelfOf(wanted: Wanted, body: Body): Shelf {
  const { customPart, customMount, customWeapon, customAmmo, gear } = partSchemas;
  switch (wanted.part) {
    case 'accessory':
      return {
        choices: accessoryChoices,
        custom: (draft, name) => addAccessory(draft, customPart.parse({ name })),
      };
    case 'mount':
      return {
        choices: mountChoices,
        custom: (draft, name) => addMount(draft, body, customMount.parse({ name })),
      };
    case 'weapon': {
      const place = wanted.mount?.key ?? 'front';
      return {
        choices: (shop) => weaponChoices(shop, wanted.mount),
        custom: (draft, name) =>
          addPairedWeapon(draft, body, customWeapon.parse({ name, spaces: 1 }), place),
      };
    }
    case 'ammo':
      return {
        choices: (shop) => ammoChoices(shop, wanted.weapon),
        custom: (draft, name) => loadWith(draft, body, wanted.weapon, customAmmo.parse({ name })),
      };
    case 'gear':
      return {
        choices: (shop) => gearChoices(shop, wanted.member),
        custom: (draft, name) =>
          withKey(draft.crew, wanted.member.key).gear.push(gear.parse({ part: { name } })),
      };
  }
}

export function Picker(props: Wanted & { title: string; onClose: () => void }): ReactNode {
  const { body, edit, form } = useHull();
  const { choices, custom } = shelfOf(props, body);
  return (
    <PartPicker
      title={props.title}
      choices={async () => {
        const signposts = await form().loadSignposts?.();
        return choices({ ...form(), signposts });
      }}
      onCustom={(name) => edit(ofNewPart((draft) => custom(draft, name)))}
      onClose={props.onClose}
    />
  );
}
