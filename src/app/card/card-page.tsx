import { Check, Dices, ImageDown, Pencil, Printer, Save } from 'lucide-react';
import { domToBlob } from 'modern-screenshot';
import { useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { Machine } from '@/core/game';
import { shownName } from '@/core/schema';
import { findSaved, saveDesign } from '@/garage/designs';
import { useGarage } from '@/garage/storage';
import { Button } from '@/ui/button';
import { download, fileName } from '@/ui/download';
import { tellOfLoadFailure, useLoaded } from '@/ui/loading';
import type { Workshop } from '@/ui/workshop';
import { Problem, useAccent, useTitle } from '../page';
import { joinFight } from '../play/start-fight';
import { TestButton } from '../proving/test-button';
import { openRoute } from '../sources';
import { Card } from './card';

/** Wide enough for the two-column card, which suits a forum post whatever the screen. */
const PICTURE_WIDTH = '960px';

async function savePicture(card: HTMLElement, name: string): Promise<void> {
  const copy = card.cloneNode(true) as HTMLElement;
  const offstage = Object.assign(document.createElement('div'), { inert: true });
  offstage.style.cssText = `position: fixed; right: 100%; top: 0; width: ${PICTURE_WIDTH}`;
  // A picture cannot scroll.
  for (const box of copy.querySelectorAll<HTMLElement>('[data-scrolls]'))
    box.style.maxHeight = 'none';
  offstage.append(copy);
  document.body.append(offstage);
  try {
    download(name, await domToBlob(copy, { scale: 1.5 }));
  } finally {
    offstage.remove();
  }
}

async function openCard(route: string) {
  const { game, design } = await openRoute(route);
  const outline = (await game.loadOutline()).outline(design, game.derive(design));
  return { game, design, outline };
}

/** What a shared link opens. Looking saves nothing. */
export function CardPage(): ReactNode {
  const [route] = useLocation();
  const { value, refusal, stale } = useLoaded(openCard, route);
  const card = useRef<HTMLElement>(null);
  useAccent(value?.game.id);
  if (stale) return null;
  if (!value) return <Problem title="This link cannot be opened">{refusal}</Problem>;
  const name = fileName(value.design.name, 'png');
  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 gap-3 py-3">
      <Actions machine={value} route={route} />
      <Card {...value} ref={card} />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Button
          icon={ImageDown}
          onClick={() => card.current && void savePicture(card.current, name)}
        >
          Download PNG
        </Button>
        <Link href="/" className="link flex min-h-target items-center">
          Design one of your own
        </Link>
      </div>
    </div>
  );
}

function Actions({ machine, route }: { machine: Machine<Workshop>; route: string }): ReactNode {
  const { changes, trouble } = useGarage();
  const { value: savedId } = useLoaded(findSaved, machine, changes);
  useTitle(shownName(machine.design.name));
  const builder = savedId ? `/design/${savedId}` : route.replace('/shared', '/edit');
  return (
    <div className="flex flex-wrap gap-1.5 max-sm:*:grow max-sm:*:px-2 max-[24rem]:[&_svg]:hidden">
      <Button icon={Pencil} tone="primary" onClick={() => navigate(builder)}>
        Edit
      </Button>
      <Button
        icon={savedId ? Check : Save}
        disabled={savedId !== undefined}
        className="sm:min-w-24"
        onClick={() => saveDesign(machine)}
      >
        {savedId && !trouble ? 'Saved' : 'Save'}
      </Button>
      <TestButton game={machine.game.id} builder={builder} />
      <Button icon={Dices} onClick={() => void joinFight(machine).catch(tellOfLoadFailure)}>
        Play
      </Button>
      <Button icon={Printer} onClick={() => navigate(`/sheet${route}`)}>
        Record sheet
      </Button>
    </div>
  );
}
