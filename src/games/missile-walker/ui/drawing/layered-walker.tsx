import type { ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { counted, joined } from '@/core/format';
import { clamp, range } from '@/core/numbers';
import { DrawnPart, Stamp } from '@/ui/drawing';
import { dronesText } from '../../rules/labels';
import { LAYER_NAMES, type Screen } from '../../rules/terms';
import { Elevation, type Props } from './elevation';

const MOST_LAYERS: Record<Screen, number> = { shields: 5, cloak: 3 };
const GAP = 4.5;

/** An arch over the walker, `out` beyond the innermost. */
function dome(out: number): string {
  const [x, y] = [160 + out, 272 + out];
  return `M${-x} 0V-120C${-x} ${-y * 0.8} ${-x * 0.58} ${-y} 0 ${-y}S${x} ${-y * 0.8} ${x}-120V0`;
}

function Layers({ screen, layers, inside }: { screen: Screen; layers: number; inside: number }) {
  const arches = range(0, Math.min(layers, MOST_LAYERS[screen]) - 1)
    .map((layer) => dome(GAP * (inside + layer)))
    .join('');
  if (!arches) return null;
  return (
    <DrawnPart field={screen} title={counted(layers, LAYER_NAMES[screen])}>
      <path d={arches} fill="none" stroke="transparent" strokeWidth={12} />
      {screen === 'shields' ? (
        <path d={arches} fill="none" className="stroke-accent" strokeWidth={0.9} />
      ) : (
        <path d={arches} className="thin" strokeDasharray="2 5" />
      )}
    </DrawnPart>
  );
}

const RAVEN = 'M-7 0h14M-10-3h6M4-3h6M-7-3v3M7-3v3M-2.5-1h5l-1 4h-3z';
const WOLF = 'M-7-2h12l3 3l-3 3h-11zM8 1h6M-11-5h20M-1-5v3';

function Drones({ cubes }: { cubes: number }) {
  const flock = (shape: string, places: string[]) =>
    places.map((place) => <path key={place} d={shape} transform={`translate(${place})`} />);
  return (
    <DrawnPart field="drones" title={dronesText(cubes)}>
      <g strokeWidth={1}>
        {flock(RAVEN, ['-166 -262', '-138 -284', '150 -276'])}
        {flock(WOLF, ['-74 -232', '74 -230'])}
      </g>
    </DrawnPart>
  );
}

function Wounds({ hull, criticalHits }: Damage) {
  const wounds = hull ? hull.full - hull.left : 0;
  const criticals = criticalHits?.left ?? 0;
  return (
    <>
      <text className="hurt" y={-44} textAnchor="middle">
        {joined(', ', [
          wounds > 0 && counted(wounds, 'Wound'),
          criticals > 0 && counted(criticals, 'Critical Hit'),
        ])}
      </text>
      <Stamp x={0} y={-100} text={hull?.left === 0 && 'Wrecked'} />
    </>
  );
}

/** The walker on the ground at the origin, inside its layers. It spans 380 by 305. */
export function LayeredWalker({ walker, bare, damage }: Props & { bare?: boolean }): ReactNode {
  const { hull, droneCubes } = walker;
  const shields = damage?.shields?.left ?? walker.shields.layers;
  const cloak = damage?.cloak?.left ?? walker.cloak.layers;
  const outside = Math.min(shields, MOST_LAYERS.shields - 1) + 0.5;
  const scale = clamp(0.66 + 0.028 * hull.size, 0.7, 1.05);
  return (
    <>
      {!bare && (
        <>
          <path className="thin" d="M-190 0H190" />
          <Layers screen="shields" layers={shields} inside={0} />
          <Layers screen="cloak" layers={cloak} inside={outside} />
          {(damage?.flying?.left ?? droneCubes) > 0 && <Drones cubes={droneCubes} />}
        </>
      )}
      <g transform={`scale(${scale})`}>
        <Elevation walker={walker} damage={damage} />
      </g>
      {damage && <Wounds {...damage} />}
    </>
  );
}
