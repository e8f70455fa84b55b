import { cure, error, warning, type Finding } from '@/core/findings';
import { withKey, withoutKey } from '@/core/parts';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { moveCure, takeOff } from '@/games/car-wars/design/checks/finding';
import type { HullFigures } from '@/games/car-wars/design/derive';
import { isDropped } from '@/games/car-wars/design/options';
import { weaponRoom } from '@/games/car-wars/design/room';
import type { Hull } from '@/games/car-wars/design/schema';
import { facingAt } from '@/games/car-wars/design/terms';
import { bodyName } from '../body';
import { bodyRow } from '../catalogue';
import type { Sidecar, Wheeled } from '../schema';

const DRAGSTER_FRONT_SPACES = 2;

function* checkPeople({ crew, body }: Wheeled | Sidecar): Generator<Finding<Hull>> {
  const row = bodyRow(body);
  const others = crew.filter(({ role }) => role !== 'driver');
  const seats = row.id === 'can-am' ? 1 : 0;
  for (const member of row.kind === 'race-car' ? others.slice(seats) : []) {
    yield error(
      'race-crew',
      `crew.${member.key}`,
      `The ${bodyName(row)} carries its driver ${seats ? 'and one more' : 'alone'}.`,
      cure(
        `Remove the ${member.role}`,
        (draft) => (draft.crew = withoutKey(draft.crew, member.key)),
      ),
    );
  }
  if (row.kind !== 'cycle' && row.kind !== 'sidecar') return;
  for (const { key } of crew.filter((member) => member.options.includes('safety-seat'))) {
    yield error(
      'safety-seat',
      `crew.${key}`,
      'A cycle or sidecar cannot have a safety seat.',
      cure('Remove the safety seat', (draft) => takeOff(withKey(draft.crew, key), 'safety-seat')),
    );
  }
}

function* checkArms({ weapons, body }: Wheeled | Sidecar): Generator<Finding<Hull>> {
  let forward = 0;
  for (const weapon of weapons) {
    const { key, place } = weapon;
    const { id, name } = weaponRow(weapon.part);
    const field = `weapon.${key}`;
    if (id === 'tank-gun' || id === 'rapid-fire-tank-gun') {
      yield warning(
        'tank-gun',
        field,
        `Many referees keep the ${name} for oversized vehicles (suggested reading).`,
      );
    }
    if (body !== 'dragster' || typeof place === 'number' || facingAt(place) !== 'front') continue;
    forward += weaponRoom(weapon).weapons;
    if (forward > DRAGSTER_FRONT_SPACES) {
      const message = `A dragster has room for ${DRAGSTER_FRONT_SPACES} spaces of weapons at the front.`;
      yield error('dragster', field, message, moveCure(weapon, 'back', 'it'));
    }
  }
}

export function* checkSidecarLink(design: Wheeled): Generator<Finding<Wheeled>> {
  const drops = ({ weapons }: Hull) => weapons.some(({ part }) => isDropped(weaponRow(part)));
  if (!design.sidecar?.linked || (drops(design) && drops(design.sidecar))) return;
  yield error(
    'sidecar-link',
    'sidecar',
    'A link between a cycle and its sidecar can join only dropped weapons, and needs one on each.',
    cure('Remove the link', ({ sidecar }) => sidecar && (sidecar.linked = false)),
  );
}

export function checkOccupants(hull: Wheeled | Sidecar): Finding<Hull>[] {
  return [...checkPeople(hull), ...checkArms(hull)];
}

export function cycleLacks(
  { sidecar }: Wheeled,
  id: string,
  { body }: HullFigures,
): string | false {
  if (id === 'cycle-windshell') return sidecar !== undefined && 'cannot be used with a sidecar';
  return (
    id === 'autopilot' &&
    body.noun === 'cycle' &&
    !sidecar &&
    'cannot balance a cycle with no sidecar'
  );
}
