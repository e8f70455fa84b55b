import { Columns3, Printer, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { Button, IconButton } from '@/ui/button';
import { routeList } from '../sources';

export function SelectionBar({
  routes,
  comparable,
  onClear,
}: {
  routes: string[];
  comparable: boolean;
  onClear: () => void;
}): ReactNode {
  const list = routeList(routes);
  return (
    <section
      aria-label="Selected designs"
      className="panel sticky bottom-2 z-10 mx-auto flex items-center gap-2 border-accent p-2 pl-3 shadow-lg"
    >
      <p className="font-medium">
        {routes.length} selected
        {!comparable && (
          <span className="block text-xs font-normal text-muted">
            Compare takes 2 to 4 of one game
          </span>
        )}
      </p>
      <Button icon={Printer} className="shrink-0" onClick={() => navigate(`/sheet/${list}`)}>
        Print
      </Button>
      <Button
        icon={Columns3}
        className="shrink-0"
        disabled={!comparable}
        onClick={() => navigate(`/compare/${list}`)}
      >
        Compare
      </Button>
      <IconButton label="Clear selection" icon={X} onClick={onClear} />
    </section>
  );
}
