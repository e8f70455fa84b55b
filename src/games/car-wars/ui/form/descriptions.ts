import descriptions from '@data/car-wars/descriptions.json';
import { capitalised } from '@/core/format';
import { cite } from '@/core/rulings';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import type { AmmoRow, MountRow, Row } from '@/games/car-wars/design/rows';
import { MOUNT_TYPE_NAMES, type MountType } from '@/games/car-wars/design/terms';

const BY_ID = new Map(
  descriptions.flatMap(({ ids, does, suggested }) =>
    ids.map(
      (id) =>
        [id, suggested ? cite('part-effects', `${does} (Suggested reading.)`) : does] as const,
    ),
  ),
);

/** What a part does in play, as far as is known. */
export function description(
  row: Row & { note?: string },
  unknown: string = 'What it does in play is not known.',
): string {
  return BY_ID.get(row.id) ?? row.note ?? unknown;
}

export const weaponDescription = (row: Row): string =>
  description(row, 'No other effect is known.');

export function ammoDescription(row: AmmoRow): string {
  const usual = row.id === weaponRow(row.weapon ?? '').defaultAmmo;
  return description(row, usual ? 'The weapon’s usual load.' : undefined);
}

/** "Turrets". */
export const mountGroup = ({ type }: MountRow): string => `${capitalised(MOUNT_TYPE_NAMES[type])}s`;

export const MOUNT_DESCRIPTIONS: Record<MountType, string> = {
  turret: 'Fires all round.',
  'pop-up-turret': 'A turret that hides in the body until it is raised.',
  cupola: 'A turret with its gunner inside.',
  'pop-up-cupola': 'A cupola that hides in the body until it is raised.',
  sponson: 'Sweeps the half circle on its side.',
  ewp: 'A pod outside the body, fixed to fire forwards or back. It takes armour of its own.',
  'rocket-ewp': 'A pod outside the body, for one-shot rockets only.',
  'rocket-platform': 'A bare rack that turns, for one-shot rockets and a targeting laser.',
  'pintle-mount': 'A gun post, fired through a sunroof or an open top.',
};
