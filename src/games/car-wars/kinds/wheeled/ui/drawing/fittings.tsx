import type { ReactNode } from 'react';
import { DrawnPart } from '@/ui/drawing';
import { fieldIn } from '@/games/car-wars/design/derive';
import { thickness } from '@/games/car-wars/ui/drawing/armour';
import { isLost } from '@/games/car-wars/ui/drawing/view';
import type { DrawnHull } from './drawn-hull';

type Anchor = 'front' | 'back' | 'deck' | 'roof' | 'floor';

/** The accessories that show, by a word of their ids. Those at an end point outwards from it. */
const FITTINGS: [word: string, anchor: Anchor, outline: string][] = [
  ['ramplate', 'front', 'M0-24h5L20 6H0zM4-12h7M4-3h11'],
  ['spikes', 'front', 'M0-12l15 3l-15 3zM0-5l15 3l-15 3z'],
  ['brushcutter', 'front', 'M0 2h18l-3-4l-3 2l-3-4l-3 2l-6-5z'],
  ['airdam', 'front', 'M-20 0H0l5 8h-22z'],
  ['tow-bar', 'front', 'M0-3h16v3H0zM16-5h5v7h-5z'],
  ['booster', 'back', 'M0-9h8l10-4v14l-10-4H0z'],
  ['chute', 'back', 'M0-32h9q5 6 0 12H0z'],
  ['spoiler', 'deck', 'M10 0L6-11h5L17 0zM-4-18l28 5v3H-2z'],
  ['carrier', 'roof', 'M-34 0v-9q0-5 6-5H-4q12 2 14 14z'],
  ['sunroof', 'roof', 'M-12 0l-8-7l2-2L8 0z'],
  ['blades', 'floor', 'M-26-6h52q-12 9-62 9z'],
  ['jump-jets', 'floor', 'M-18 0h8l3 9h-14zM10 0h8l3 9h-14z'],
  ['side-door', 'floor', 'M-34-6v-26h16v26z'],
  ['windshell', 'floor', 'M50-62Q44-136-4-132Q34-122 42-62z'],
];

export function Fittings({ view, shape }: DrawnHull): ReactNode {
  const [half, floor, nose, tail] = shape.size;
  const [from, to, roof] = shape.roof;
  const bumper = -Math.max(floor, nose - 40);
  const places: Record<Anchor, string> = {
    front: `translate(${half + thickness(view, 'front')} ${bumper})`,
    back: `translate(${-half - thickness(view, 'back')} ${bumper}) scale(-1 1)`,
    deck: `translate(${-half} ${from < 20 - half ? -roof : -tail})`,
    roof: `translate(${(from + to) / 2} ${-roof - thickness(view, 'top')})`,
    floor: `translate(0 ${-floor})`,
  };
  return view.hull.accessories.map(({ key, part, position }) => {
    const { id, name, origin } = view.body.accessoryRow(part);
    const [, anchor, outline] = FITTINGS.find(([word]) => !origin && id.includes(word)) ?? [];
    return (
      anchor && (
        <DrawnPart
          key={key}
          field={fieldIn(view.id, `accessory.${key}`)}
          title={name}
          lost={isLost(view, `${key}.1`)}
          transform={places[position === 'front' || position === 'back' ? position : anchor]}
        >
          <path className="marked" d={outline} />
        </DrawnPart>
      )
    );
  });
}
