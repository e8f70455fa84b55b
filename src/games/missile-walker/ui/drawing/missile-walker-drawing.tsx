import type { ReactNode } from 'react';
import { counted, figure } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { Drawing, DrawnPart } from '@/ui/drawing';
import type { DrawingProps } from '@/ui/workshop';
import type { MissileWalkerFigures } from '../../rules/derive';
import { ciwsText, dronesText, toughnessText } from '../../rules/labels';
import type { MissileWalker } from '../../rules/schema';
import { asItStands } from '../../rules/standing';
import { FLOCKS, LAYER_NAMES, SCREENS, type Screen } from '../../rules/terms';
import { LayeredWalker } from './layered-walker';
import { TubePlan } from './tube-plan';

const CAPTIONS_AT = [6, 68, 216];

export function MissileWalkerDrawing({
  design,
  thumbnail,
  damage,
}: DrawingProps<MissileWalker, MissileWalkerFigures>): ReactNode {
  const { hull } = design;
  const label = `Drawing of a Size ${hull.size} missile walker`;
  if (thumbnail) {
    return (
      <Drawing label={label} viewBox="-160 -272 320 280">
        <LayeredWalker walker={design} bare />
      </Drawing>
    );
  }

  const now = asItStands(design, damage);
  const layersOf = (screen: Screen) => damage?.[screen]?.left ?? design[screen].layers;
  const drones =
    damage && design.droneCubes > 0
      ? FLOCKS.map((flock) => `${flock} ${damage[flock]?.left}`).join(', ')
      : dronesText(design.droneCubes).replace(' and', ',');
  const output = sumBy(now.reactors, (reactor) => reactor.output);
  const legend = [
    ...SCREENS.map((screen) => [screen, counted(layersOf(screen), LAYER_NAMES[screen])]),
    ['ciws', ciwsText(now.ciws)],
    ['drones', drones],
  ] as [field: string, text: string][];
  const captions: [field: string, caption: string, value: string][] = [
    ['hull.size', 'Size', figure(hull.size)],
    ['hull.toughness', 'Toughness', toughnessText(hull)],
    ['capacitors', 'Power', `${figure(output)} into ${figure(design.capacitors)}`],
  ];
  return (
    <Drawing label={`${label}, with its batteries from above`} viewBox="0 0 510 340">
      <g transform="translate(194 314)">
        <LayeredWalker walker={design} damage={damage} />
      </g>
      <g transform="translate(394 24)">
        <TubePlan walker={now} />
      </g>
      {captions.map(([field, caption, value], index) => (
        <DrawnPart key={field} field={field} title={caption}>
          <text x={CAPTIONS_AT[index]} y={334}>
            <tspan className="note">{caption} </tspan>
            <tspan>{value}</tspan>
          </text>
        </DrawnPart>
      ))}
      {legend.map(([field, text], line) => (
        <DrawnPart key={field} field={field} title={text}>
          <text x={506} y={280 + 18 * line} textAnchor="end" className="note">
            {text}
          </text>
        </DrawnPart>
      ))}
    </Drawing>
  );
}
