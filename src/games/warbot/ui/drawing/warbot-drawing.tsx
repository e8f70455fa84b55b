import type { ReactNode } from 'react';
import { clipped, counted } from '@/core/format';
import { shownName } from '@/core/schema';
import { Drawing, DrawnPart, Label, PartClickContext } from '@/ui/drawing';
import type { DrawingProps } from '@/ui/workshop';
import { weaponOn, type HitLocation, type WarbotFigures } from '../../rules/derive';
import { locationTitle, pointsText } from '../../rules/labels';
import { holdsWeapon, type Location } from '../../rules/locations';
import type { Warband, Warbot } from '../../rules/schema';
import { entryField, type WarbandFigures } from '../../rules/warband';
import { BotFigure, fieldOf, seatOf, type DrawnPoint } from './bot-figure';
import { BUILDS, type Build } from './builds';

const GROUND = { x: 255, y: 318 };
/** The labels stand in two columns, this far from the centre line. */
const LABEL_EDGE = 249;
const LABEL_WIDTH = 92;
const LABEL_HEIGHT = 55;
const [TOP_LINE, BOTTOM_LINE] = [-296, -20];

/** Frames the machine alone. */
export const FIGURE_BOX = '-170 -306 340 312';

/** The point that a location's label leads to, if it is drawn. */
function anchorOf(build: Build, id: Location): DrawnPoint | undefined {
  const { chin, headHeight, chest, limbs } = build;
  if (id === 'head') return [chin[0] - 8, chin[1] - headHeight + 6];
  if (id === 'body') return limbs ? [-8, limbs.leg.hip[1] + 2] : [-50, chest[0]];
  if (id === 'legs') return limbs?.leg.knee;
  return seatOf(build, id);
}

/** A location, and the point that its label leads to. */
type Anchored = HitLocation & { x: number; y: number };

/** Each label stands level with what it points at, as far as its neighbours allow. */
function stacked(labels: readonly Anchored[]): (Anchored & { line: number })[] {
  const wanted = ({ id, y }: Anchored) =>
    id === 'head' ? Math.min(y - 20, TOP_LINE + 10) : y - 14;
  let above = TOP_LINE - LABEL_HEIGHT;
  return labels
    .toSorted((a, b) => wanted(a) - wanted(b))
    .map((label, row) => {
      const lowest = BOTTOM_LINE - LABEL_HEIGHT * (labels.length - 1 - row);
      above = Math.min(lowest, Math.max(above + LABEL_HEIGHT, wanted(label)));
      return { ...label, line: above };
    });
}

/** The labels of what is on one side of the centre line. */
function column(figures: WarbotFigures, labels: readonly Anchored[], side: -1 | 1) {
  const own = labels.filter(({ x }) => (x < 0 ? -1 : 1) === side);
  return stacked(own).map(({ id, wounds, x, y, line }) => {
    const weapon = weaponOn(figures, id);
    const edge = { x: side * LABEL_EDGE, textAnchor: side < 0 ? 'start' : 'end' } as const;
    const holding = holdsWeapon(id) && clipped(weapon?.row.name ?? 'empty', 15);
    return (
      <DrawnPart key={id} field={fieldOf(figures, id)} title={locationTitle(id)}>
        <path className="thin" d={`M${edge.x} ${line}h${-side * LABEL_WIDTH}L${x} ${y}`} />
        <Label {...edge} y={line - 4} text={locationTitle(id)} />
        <Label {...edge} y={line + 16} className="note" text={counted(wounds, 'wound')} />
        <Label {...edge} y={line + 33} className={weapon ? '' : 'note'} text={holding} />
      </DrawnPart>
    );
  });
}

export function WarbotDrawing(props: DrawingProps<Warbot, WarbotFigures>): ReactNode {
  const { derived, thumbnail, damage } = props;
  const label = `Drawing of a warbot on the ${derived.chassis.name} chassis`;
  if (thumbnail) {
    return (
      <Drawing label={label} viewBox={FIGURE_BOX}>
        <BotFigure figures={derived} damage={damage} />
      </Drawing>
    );
  }

  const labels = derived.locations.flatMap((location): Anchored[] => {
    const anchor = anchorOf(BUILDS[derived.chassis.id], location.id);
    return anchor ? [{ ...location, x: anchor[0], y: anchor[1] }] : [];
  });
  const undrawn = derived.locations.length - labels.length;
  return (
    <Drawing label={`${label}, from the front with its hit locations`}>
      <g transform={`translate(${GROUND.x} ${GROUND.y})`}>
        <path className="thin" d="M-150 0H150" />
        {column(derived, labels, -1)}
        {column(derived, labels, 1)}
        <BotFigure figures={derived} damage={damage} />
        <DrawnPart field="chassis" title="Chassis">
          <text y={18} textAnchor="middle" className="note">
            {derived.chassis.name}
            {undrawn > 0 && `, with ${counted(undrawn, 'more mounting point')} out of sight`}
          </text>
        </DrawnPart>
      </g>
    </Drawing>
  );
}

const [WIDTH, HEIGHT] = [510, 340];
/** The room that a bot takes at full size. */
const FIGURE = 300;
const CAPTION = 42;
const MOST_DRAWN = 8;
const MOST_IN_THUMBNAIL = 3;

/** One of each kind of bot, on parade. */
export function WarbandDrawing(props: DrawingProps<Warband, WarbandFigures>): ReactNode {
  const { derived, thumbnail } = props;
  const drawn = derived.members.slice(0, thumbnail ? MOST_IN_THUMBNAIL : MOST_DRAWN);
  const undrawn = derived.members.length - drawn.length;
  const rows = drawn.length > 3 ? 2 : 1;
  const columns = Math.max(1, Math.ceil(drawn.length / rows));
  const [width, height] = [WIDTH / columns, (HEIGHT - 12) / rows];
  const scale = Math.min(width, height - CAPTION) / FIGURE;
  const ground = (height - CAPTION + scale * FIGURE) / 2;
  const parade = `0 ${ground - scale * FIGURE} ${WIDTH} ${scale * FIGURE + 6}`;
  const label = `Drawing of a warband of ${counted(derived.size, 'bot')}`;
  return (
    <Drawing label={label} viewBox={thumbnail ? parade : undefined}>
      {drawn.map(({ key, count, bot, figures }, index) => (
        <DrawnPart
          key={key}
          field={entryField(key)}
          title={shownName(bot.name)}
          transform={`translate(${width * ((index % columns) + 0.5)} ${ground + height * Math.floor(index / columns)})`}
        >
          <path className="thin" d={`M${8 - width / 2} 0h${width - 16}`} />
          <g transform={`scale(${scale})`} strokeWidth={1.5 / Math.sqrt(scale)}>
            {/* At this size the whole bot is the part. */}
            <PartClickContext value={undefined}>
              <BotFigure figures={figures} />
            </PartClickContext>
          </g>
          {!thumbnail && (
            <g textAnchor="middle">
              <text y={18}>
                {count} × {clipped(shownName(bot.name), Math.floor(width / 9 - 2))}
              </text>
              <Label y={36} className="note" text={pointsText(count * figures.points)} />
            </g>
          )}
        </DrawnPart>
      ))}
      {drawn.length === 0 && <path className="thin" d={`M60 ${ground}H${WIDTH - 60}`} />}
      {!thumbnail && (drawn.length === 0 || undrawn > 0) && (
        <DrawnPart field="bots" title="Bots">
          <text x={WIDTH / 2} y={undrawn ? 337 : HEIGHT / 2} textAnchor="middle" className="note">
            {undrawn ? `and ${counted(undrawn, 'more kind')} of bot` : 'No bots yet'}
          </text>
        </DrawnPart>
      )}
    </Drawing>
  );
}
