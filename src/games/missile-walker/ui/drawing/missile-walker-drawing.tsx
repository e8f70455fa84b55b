import type { ReactNode } from 'react';
import { counted, figure } from '@/core/format';
import { range, sumBy } from '@/core/numbers';
import { Drawing, DrawnPart, Label } from '@/ui/drawing';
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

/** One tube from above, with the key of any salvo that it holds. */
function Tube({ place, salvo, text }: { place: number; salvo?: number; text?: string }) {
  const loaded = salvo !== undefined;
  const [x, y] = [place % COLUMNS, Math.floor(place / COLUMNS)];
  return (
    <DrawnPart
      field={loaded ? `package.${salvo}` : 'packages'}
      title={loaded ? 'Loaded tube' : 'Free tube'}
      transform={`translate(${11 + PITCH * x} ${11 + PITCH * y})`}
    >
      <circle r={8.5} strokeWidth={1} className={loaded ? 'marked' : undefined} />
      <Label dy="0.35em" textAnchor="middle" text={text} />
    </DrawnPart>
  );
}

/** The batteries from above, with the packages laid into their tubes in order. */
function TubePlan({ batteries, packages }: MissileWalker) {
  const loaded = packages.flatMap(({ key, missiles }) =>
    [...inKillingLine(missiles)].map((letter) => ({ key, letter })),
  );
  const drawn = batteries.slice(0, MOST_BATTERIES);
  const rowsOf = (tubes: number) =>
    Math.min(Math.ceil(tubes / COLUMNS), Math.floor(MOST_ROWS / drawn.length));
  const topOf = (index: number) =>
    sumBy(drawn.slice(0, index), ({ tubes }) => rowsOf(tubes) * PITCH + 26);
  const plans = drawn.map(({ key, tubes }, index) => {
    const first = sumBy(batteries.slice(0, index), (earlier) => earlier.tubes);
    const [columns, rows] = [Math.min(tubes, COLUMNS), rowsOf(tubes)];
    const shown = Math.min(tubes, rows * COLUMNS);
    const [field, title] = [`battery.${key}`, `Battery ${index + 1}`];
    const number = batteries.length > 1 ? `${index + 1}: ` : '';
    return (
      <DrawnPart key={key} field={field} title={title} transform={`translate(0 ${topOf(index)})`}>
        <Label y={-5} className="note" text={number + counted(tubes, 'tube')} />
        <rect width={columns * PITCH + 4} height={rows * PITCH + 4} rx={4} />
        {range(0, shown - 1).map((place) => {
          const missile = loaded[first + place];
          const text = place === shown - 1 && shown < tubes ? '…' : missile?.letter;
          return <Tube key={place} place={place} salvo={missile?.key} text={text} />;
        })}
      </DrawnPart>
    );
  });
  const more = batteries.length > drawn.length && `and ${batteries.length - drawn.length} more`;
  return (
    <g transform="translate(394 24)">
      {plans}
      <Label y={topOf(drawn.length) - 8} className="note" text={more} />
    </g>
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
      <TubePlan {...now} />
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
          <Label x={506} y={280 + 18 * line} textAnchor="end" className="note" text={text} />
        </DrawnPart>
      ))}
    </Drawing>
  );
}
