import { joined, listed } from '@/core/format';
import { withKey } from '@/core/parts';
import { weaponRow } from './catalogue';
import { crewLabel, mountLabel, placeLabel, weaponLabel } from './labels';
import type { Hull } from './schema';

interface Entry {
  name: string;
  /** Where it is or what it is tied to, and how to say that this has changed. */
  tie?: string;
  retied?: string;
}

function inventory(hull: Hull): Map<number, Entry> {
  const { crew, mounts, weapons, links } = hull;
  return new Map([
    ...mounts.map((mount): [number, Entry] => [mount.key, { name: `the ${mountLabel(mount)}` }]),
    ...weapons.map((weapon): [number, Entry] => [
      weapon.key,
      {
        name: `the ${weaponLabel(hull, weapon)}`,
        tie: String(weapon.place),
        retied: `The ${weaponRow(weapon.part).name} is now at the ${placeLabel(hull, weapon)}.`,
      },
    ]),
    ...links.map(({ key, smart }): [number, Entry] => [
      key,
      { name: smart ? 'a smart link' : 'a link' },
    ]),
    ...crew.flatMap((member): [number, Entry][] => {
      const { key, cupola, aims } = member;
      const name = crewLabel(crew, member);
      const seat = cupola === undefined ? 'body' : mountLabel(withKey(mounts, cupola));
      const retied = `${name}’s computer has lost the weapon chosen for it.`;
      return [
        [
          key,
          {
            name: `a ${member.role}`,
            tie: String(cupola),
            retied: `${name} now sits in the ${seat}.`,
          },
        ],
        // Keys are positive, so this stands for the person's choice of weapon.
        [-key, { name: '', tie: String(aims), retied }],
      ];
    }),
  ]);
}

/** Makes a change to the part with this key, and says what it did to any other. */
export function sideEffects(hull: Hull, key: number | undefined, change: () => void): string {
  const before = inventory(hull);
  change();
  const after = inventory(hull);
  const others = (parts: typeof before) => [...parts].filter(([other]) => Math.abs(other) !== key);
  const onlyIn = (parts: typeof before, rest: typeof before) =>
    others(parts).flatMap(([other, { name }]) => (rest.has(other) || !name ? [] : name));
  const [removed, added] = [onlyIn(before, after), onlyIn(after, before)];
  const retied = others(after).map(
    ([other, { tie, retied }]) => before.has(other) && before.get(other)?.tie !== tie && retied,
  );
  return joined(' ', [
    removed.length > 0 && `Also removed: ${listed(removed)}.`,
    added.length > 0 && `Also added: ${listed(added)}.`,
    ...new Set(retied),
    removed.length > 0 && 'Undo brings everything back.',
  ]);
}
