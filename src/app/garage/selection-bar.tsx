import { Columns3, Printer, Swords, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { create } from 'zustand';
import { counted } from '@/core/format';
import { toggled } from '@/core/parts';
import { listingOf } from '@/garage/listing';
import { designs } from '@/garage/shelf';
import { useGarage } from '@/garage/storage';
import { Button, IconButton } from '@/ui/button';
import { canCompare } from '../compare/comparison';
import { startFight } from '../play/start-fight';
import { openRoute, routeList } from '../sources';
import { orNotify, removeWithUndo } from '../stored-entry';

/** The routes of the ticked designs. One selection serves the garage and the stock, so that a fight can take from both. */
const useTicked = create<string[]>(() => []);
const clear = () => useTicked.setState([], true);

/** A deleted design has no game, and so is ticked no longer. */
function gameOf(route: string): string {
  const [, kind, first = ''] = route.split('/');
  return kind === 'example' ? first : listingOf(first, designs.read(first) ?? '').game;
}

export function SelectBox({ route, name }: { route: string; name: string }): ReactNode {
  const tick = (on: boolean) =>
    useTicked.setState((all) => toggled(all.filter(gameOf), route, on), true);
  return (
    <label className="absolute top-0 right-0 grid size-11 cursor-pointer place-items-center">
      <input
        type="checkbox"
        aria-label={`Select ${name}`}
        title="Select, to fight, compare or print"
        className="size-4 accent-accent"
        checked={useTicked((routes) => routes.includes(route))}
        onChange={({ target }) => tick(target.checked)}
      />
    </label>
  );
}

export function SelectionBar(): ReactNode {
  // A ticked design may be deleted, here or in another tab.
  useGarage(({ changes }) => changes);
  const routes = useTicked().filter(gameOf);
  if (routes.length === 0) return null;
  const list = routeList(routes);
  const comparable = canCompare(routes.map(gameOf));
  const fight = (apart: boolean) =>
    orNotify(async () => {
      await startFight(await Promise.all(routes.map(openRoute)), apart);
      clear();
    });
  const own = routes.flatMap((route) => /^\/design\/(.+)/.exec(route)?.[1] ?? []);
  const ownDesigns = counted(own.length, 'design');
  const remove = () => {
    clear();
    removeWithUndo(designs, own, `Deleted ${ownDesigns}.`);
  };
  return (
    <section
      aria-label="Selected designs"
      className="panel sticky bottom-2 z-10 mx-auto flex max-w-full flex-wrap items-center gap-x-2 border-accent p-2 pl-3 lifted max-sm:w-full max-sm:pt-0"
    >
      <p className="w-0 grow font-medium sm:w-auto">
        {routes.length} selected
        {!comparable && (
          <span className="block text-xs font-normal text-muted">
            Compare takes 2 to 4 of one game
          </span>
        )}
      </p>
      {own.length > 0 && (
        <IconButton
          label={`Delete ${ownDesigns}`}
          icon={Trash2}
          className="sm:order-1"
          onClick={remove}
        />
      )}
      <IconButton label="Clear selection" icon={X} className="sm:order-1" onClick={clear} />
      <div className="flex flex-wrap gap-2 *:grow max-sm:w-full max-sm:*:px-2">
        <Button tone="primary" icon={Swords} onClick={() => void fight(false)}>
          Start a fight
        </Button>
        {routes.length > 2 && <Button onClick={() => void fight(true)}>Free-for-all</Button>}
        <Button icon={Printer} onClick={() => navigate(`/sheet/${list}`)}>
          Print
        </Button>
        <Button icon={Columns3} disabled={!comparable} onClick={() => navigate(`/compare/${list}`)}>
          Compare
        </Button>
      </div>
    </section>
  );
}
