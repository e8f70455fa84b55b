import type { Damage } from '@/core/fight/fight';
import type { Machine } from '@/core/game';
import { Refusal } from '@/core/refusal';
import { openDesign, type Saved } from '@/garage/designs';
import { designs } from '@/garage/shelf';
import type { Workshop } from '@/ui/workshop';
import { loadGame } from './games';

export interface Opened extends Machine<Workshop> {
  saved?: Saved;
  note?: string;
  /** Of a machine in a fight. */
  damage?: Damage;
  variants?: string[];
}

/** The routes that open a builder. `/shared` names a design too, and opens its card. */
export const DESIGN_ROUTE: RegExp = /^\/(new|example|design|edit)(\/.*)?$/s;

export function openSaved(id: string, text: string): Promise<Opened> {
  return openDesign({ id, text }, loadGame);
}

/** Opens the design that a route names. It saves nothing. Throws a `Refusal`. */
export async function openRoute(route: string): Promise<Opened> {
  const [, kind, ...rest] = route.split('/');
  const [first = '', second] = rest;
  if (kind === 'shared' || kind === 'edit') {
    const { readLinkCode } = await import('@/garage/link');
    return readLinkCode(rest.join('/'), loadGame);
  }
  if (kind === 'play') return (await import('./play/open-fight')).openMachine(first, second);
  if (kind === 'design') {
    const text = designs.read(first);
    if (text !== undefined) return openSaved(first, text);
    throw new Refusal(
      'It is not in this browser’s garage. To pass a design to another browser, use Share: the address of a saved design works only where it was saved.',
    );
  }
  const game = await loadGame(first);
  if (kind === 'new') return { game, design: game.blank };
  const named = ({ id }: { id: string }) => id === second;
  const example =
    (await game.loadExamples()).find(named) ?? (await game.loadStock?.())?.find(named);
  if (!example) throw new Refusal('There is no such example.');
  return { game, design: example.design, note: example.note };
}

/** Several routes as the tail of one: `/sheet/design/1a2b,example/gear/hunter`. */
export function routeList(routes: readonly string[]): string {
  return routes.map((route) => route.slice(1)).join(',');
}

export function routesIn(list: string): string[] {
  return list
    .split(',')
    .filter(Boolean)
    .map((route) => `/${route}`);
}
