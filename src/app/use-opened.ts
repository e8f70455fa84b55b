import { fights } from '@/garage/drawers';
import { designs } from '@/garage/shelf';
import { useGarage } from '@/garage/storage';
import { useLoaded, type Loaded } from '@/ui/loading';
import { openRoute, routesIn, type Opened } from './sources';

export interface OpenedAt extends Opened {
  route: string;
}

function openAll(list: string): Promise<OpenedAt[]> {
  return Promise.all(routesIn(list).map(async (route) => ({ route, ...(await openRoute(route)) })));
}

function versionOf(route: string): string | undefined {
  const [, kind, id = ''] = route.split('/');
  return kind === 'play' ? fights.stamp(id) : designs.read(id);
}

/** Opens every design in a `routeList`, and again when one is edited, in this tab or another. */
export function useOpened(list: string): Loaded<OpenedAt[]> {
  const versions = useGarage(() => routesIn(list).map(versionOf).join());
  return useLoaded(openAll, list, versions);
}
