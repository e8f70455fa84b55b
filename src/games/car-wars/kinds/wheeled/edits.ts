import { mountRow } from '@/games/car-wars/design/catalogue';
import { newKey, removeMount, sideEffects } from '@/games/car-wars/design/edits';
import type { BodyChoice } from '@/games/car-wars/design/kind';
import { partSchemas } from '@/games/car-wars/design/schema';
import { bodyChoicesAmong, bodyName } from '@/games/car-wars/kinds/road/body';
import type { ChassisId } from '@/games/car-wars/kinds/road/catalogue';
import {
  BODIES,
  bodyRow,
  chassisFor,
  suspensionRow,
  suspensionsFor,
  type BodyRow,
} from './catalogue';
import { sidecarSchema, type Sidecar, type Wheeled } from './schema';

const LARGER_SIDECARS: Record<string, string> = {
  'light-sidecar': 'heavy-sidecar',
  'turret-sidecar-1': 'turret-sidecar-2',
};

/** The rest is kept, but for a suspension that the new body cannot take. Returns what to say of that. */
export function setBody(design: Wheeled, id: string): string {
  const [body, old] = [bodyRow(id), suspensionRow(bodyRow(design.body), design.suspension)];
  const allowed = suspensionsFor(body).map((row) => row.id);
  design.body = id;
  if (allowed.includes(old.id)) return '';
  design.suspension = allowed.includes('racing') ? 'racing' : 'heavy';
  const now = suspensionRow(body, design.suspension).name.toLowerCase();
  return `The ${bodyName(body)} cannot have ${old.name.toLowerCase()}, so it now has ${now}.`;
}

/** Adds a sidecar, changes its body and keeps the rest, or with no id removes it. Returns what else changed. */
export function setSidecar(design: Wheeled, id: string | undefined): string {
  if (id === undefined) {
    delete design.sidecar;
    return 'The sidecar went with all that it held. Undo brings it back.';
  }
  const { part, options } = design.wheels.back;
  design.sidecar ??= sidecarSchema.parse({ body: id, wheel: { part, options } });
  const { sidecar } = design;
  const { builtInMount } = bodyRow(id);
  const turret = sidecar.mounts.find((mount) => mountRow(mount.part).builtIn);
  sidecar.body = id;
  return sideEffects(sidecar, undefined, () => {
    if (turret && builtInMount) turret.part = builtInMount;
    else if (turret) removeMount(sidecar, turret.key);
    else if (builtInMount) {
      const key = newKey(sidecar);
      sidecar.mounts.push(partSchemas.mount.parse({ key, part: builtInMount, position: 'top' }));
    }
  });
}

export function needsSixWheels(body: BodyRow, chassis: ChassisId): boolean {
  return body.sixWheels === 'required-if-extra-heavy' && chassis === 'extra-heavy';
}

/** Bodies of the same kind only: a race car or a reversed trike is another idea of a vehicle. */
export function bodyChoices(design: Wheeled): BodyChoice<Wheeled>[] {
  const bodies = BODIES.filter(({ kind }) => kind === bodyRow(design.body).kind);
  const choices = bodyChoicesAmong(design, bodies, chassisFor, (body, chassis) => {
    const six = needsSixWheels(body, chassis) || (design.sixWheels && body.sixWheels !== 'no');
    if (six === design.sixWheels) return undefined;
    return { name: `${six ? 'six' : 'four'} wheels`, fit: (draft) => (draft.sixWheels = six) };
  });
  const larger = LARGER_SIDECARS[design.sidecar?.body ?? ''];
  if (larger)
    choices.push({ name: bodyName(bodyRow(larger)), fit: (draft) => setSidecar(draft, larger) });
  return choices;
}

/** Its weapons stay on its outer side. */
export function setSidecarSide(sidecar: Sidecar, onLeft: boolean): void {
  const [inner, outer] = onLeft ? (['right', 'left'] as const) : (['left', 'right'] as const);
  sidecar.onLeft = onLeft || undefined;
  for (const weapon of sidecar.weapons) if (weapon.place === inner) weapon.place = outer;
}
