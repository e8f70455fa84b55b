import type { ReactNode } from 'react';
import { counted, figure } from '@/core/format';
import { range, sumBy } from '@/core/numbers';
import { Drawing, DrawnPart } from '@/ui/drawing';
import type { DrawingProps } from '@/ui/workshop';
import { ciwsText, dronesText, toughnessText } from '../../rules/labels';
import type { MissileWalker } from '../../rules/schema';
import { asItStands } from '../../rules/standing';
import { FLOCKS, LAYER_NAMES, SCREENS, type Screen } from '../../rules/terms';
import { inKillingLine } from '../../rules/warheads';
import { LayeredWalker } from './layered-walker';

const COLUMNS = 6;
const PITCH = 18;
const MOST_BATTERIES = 4;
const MOST_ROWS = 8;

/** The batteries from above, with the packages laid into their tubes in order. */
function TubePlan({ walker: { batteries, packages } }: { walker: MissileWalker }): ReactNode {
  const loaded = packages.flatMap(({ key, missiles }) =>
    [...inKillingLine(missiles)].map((letter) => ({ key, letter })),
  );
  const drawn = batteries.slice(0, MOST_BATTERIES);
  const rowsOf = ({ tubes }: { tubes: number }) =>
    Math.min(Math.ceil(tubes / COLUMNS), Math.floor(MOST_ROWS / drawn.length));
  const topOf = (index: number) =>
    sumBy(drawn.slice(0, index), (battery) => rowsOf(battery) * PITCH + 26);
  return (
    <>
      {drawn.map((battery, index) => {
        const { key, tubes } = battery;
        const first = sumBy(batteries.slice(0, index), (earlier) => earlier.tubes);
        const [columns, rows] = [Math.min(tubes, COLUMNS), rowsOf(battery)];
        const shown = Math.min(tubes, rows * COLUMNS);
        return (
          <DrawnPart
            key={key}
            field={`battery.${key}`}
            title={`Battery ${index + 1}`}
            transform={`translate(0 ${topOf(index)})`}
          >
            <text y={-5} className="note">
              {batteries.length > 1 && `${index + 1}: `}
              {counted(tubes, 'tube')}
            </text>
            <rect width={columns * PITCH + 4} height={rows * PITCH + 4} rx={4} />
            {range(0, shown - 1).map((tube) => {
              const missile = loaded[first + tube];
              const [x, y] = [tube % COLUMNS, Math.floor(tube / COLUMNS)];
              return (
                <DrawnPart
                  key={tube}
                  field={missile ? `package.${missile.key}` : 'packages'}
                  title={missile ? 'Loaded tube' : 'Free tube'}
                  transform={`translate(${11 + PITCH * x} ${11 + PITCH * y})`}
                >
                  <circle r={8.5} strokeWidth={1} className={missile && 'marked'} />
                  <text dy="0.35em" textAnchor="middle">
                    {tube === shown - 1 && shown < tubes ? '…' : missile?.letter}
                  </text>
                </DrawnPart>
              );
            })}
          </DrawnPart>
        );
      })}
      {batteries.length > drawn.length && (
        <text y={topOf(drawn.length) - 8} className="note">
          and {batteries.length - drawn.length} more
        </text>
      )}
    </>
  );
}

export function MissileWalkerDrawing(props: DrawingProps<MissileWalker, unknown>): ReactNode {
  const { design, thumbnail, damage } = props;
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
  const power = `${figure(output)} into ${figure(design.capacitors)}`;
  const legend = [
    ...SCREENS.map((screen) => [screen, counted(layersOf(screen), LAYER_NAMES[screen])]),
    ['ciws', ciwsText(now.ciws)],
    ['drones', drones],
  ] as [field: string, text: string][];
  const captions = [
    { x: 6, field: 'hull.size', title: 'Size', value: figure(hull.size) },
    { x: 68, field: 'hull.toughness', title: 'Toughness', value: toughnessText(hull) },
    { x: 216, field: 'capacitors', title: 'Power', value: power },
  ];
  return (
    <Drawing label={`${label}, with its batteries from above`}>
      <g transform="translate(194 314)">
        <LayeredWalker walker={design} damage={damage} />
      </g>
      <g transform="translate(394 24)">
        <TubePlan walker={now} />
      </g>
      {captions.map(({ x, field, title, value }) => (
        <DrawnPart key={field} field={field} title={title}>
          <text x={x} y={334}>
            <tspan className="note">{title} </tspan>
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
