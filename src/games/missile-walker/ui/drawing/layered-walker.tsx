import type { ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { counted, joined } from '@/core/format';
import { clamp, range } from '@/core/numbers';
import { DrawnPart, isLost, Label, Limb, Stamp, type Joint } from '@/ui/drawing';
import { equipmentRow, sensorRows } from '../../rules/catalogue';
import { ciwsText, dronesText, hullName } from '../../rules/labels';
import type { MissileWalker } from '../../rules/schema';
import { emptyIn } from '../../rules/standing';
import { LAYER_NAMES, type Screen } from '../../rules/terms';

interface Props {
  walker: MissileWalker;
  damage?: Damage;
}

// What stands on the deck, which is at y = −152.

const FOREDECK = { x: 38, width: 66 };
const MOST_BATTERIES = 4;

/** Raked launchers on the foredeck, with a nose cone for each pair of loaded tubes. */
function Batteries({ walker: { batteries }, damage }: Props) {
  const drawn = batteries.slice(0, MOST_BATTERIES);
  const pitch = Math.min(44, FOREDECK.width / drawn.length);
  return drawn.map(({ key, tubes }, index) => {
    const columns = Math.min(Math.ceil(tubes / 2), Math.floor((pitch - 4) / 6));
    const width = Math.min(9, (pitch - 4) / columns);
    const half = width / 2 - 1.5;
    const cone = `M1.5-30v-5q0-6 ${half}-10q${half} 4 ${half} 10v5z`;
    const cones = columns * (1 - emptyIn(batteries, index, damage) / tubes);
    return (
      <DrawnPart
        key={key}
        field={`battery.${key}`}
        title={counted(tubes, 'tube')}
        transform={`translate(${FOREDECK.x + pitch * index} -152) skewX(-16)`}
      >
        {range(0, columns - 1).map((column) => (
          <g key={column} transform={`translate(${width * column} 0)`}>
            {column < cones && <path className="marked" d={cone} />}
            <rect y={-30} width={width} height={30} strokeWidth={1} />
          </g>
        ))}
        <rect x={-1} y={-31} width={width * columns + 2} height={5} />
        <rect x={-1} y={-9} width={width * columns + 2} height={9} />
      </DrawnPart>
    );
  });
}

const CIWS_SEATS = [
  'translate(122 -147)',
  'translate(-36 -152) scale(-1 1)',
  'translate(100 -109) rotate(150) scale(-1 1)',
  'translate(-108 -108) rotate(-146)',
];

function Ciws({ walker: { ciws }, damage }: Props) {
  const left = damage?.ciws?.left ?? ciws.count;
  const barrel =
    ciws.kind === 'laser' ? 'M0-1h21v2h-21zM13-3.5v7M17-3.5v7' : 'M0-2.5h19v5h-19zM0 0h22M15-3.5v7';
  return CIWS_SEATS.slice(0, ciws.count).map((seat, index) => (
    <DrawnPart key={seat} field="ciws" title={ciwsText(ciws)} transform={seat} lost={index >= left}>
      <path d={barrel} transform="translate(0 -10) rotate(-32)" strokeWidth={1} />
      <path d="M-8 3v-12a7 7 0 0 1 14-1l2 13z" />
      <circle cy={-9} cx={-1} r={2} strokeWidth={1} />
    </DrawnPart>
  ));
}

const SENSOR_SHAPES: Record<string, string> = {
  radar: 'M-13-238q13 9 26-4zM0-236l-2-11',
  electromagnetic: 'M-12-222h24M-12-222v-10M12-222v-10',
  optical: 'M2-214h10l3-2v9l-3-2h-10z',
  thermal: 'M-12-215h10v6h-10z',
  gravimetric: 'M10-194a6 6 0 1 1 8 0z',
  sound: 'M-2-201l-11-4v8z',
  magic: 'M0-262l4 6l-4 6l-4-6z',
};

function Mast({ sensors }: Pick<MissileWalker, 'sensors'>): ReactNode {
  if (sensors.length === 0) return null;
  return (
    <>
      <DrawnPart field="sensors" title="Sensors">
        <path d="M-4-194l3-42h2l3 42z" />
      </DrawnPart>
      {sensorRows(sensors).map(({ id, name }) => (
        <DrawnPart key={id} field={`sensors.${id}`} title={name}>
          {Object.hasOwn(SENSOR_SHAPES, id) && <path d={SENSOR_SHAPES[id]} strokeWidth={1.2} />}
        </DrawnPart>
      ))}
    </>
  );
}

function DroneCubes({ cubes }: { cubes: number }): ReactNode {
  return (
    <DrawnPart field="drones" title={counted(cubes, 'drone cube')}>
      {range(0, Math.min(cubes, 3) - 1).map((cube) => (
        <g key={cube} transform={`translate(-76 ${-166 - 14 * cube})`}>
          <rect width={15} height={14} />
          <path className="thin" d="M5 0v14M10 0v14M0 7h15" />
        </g>
      ))}
    </DrawnPart>
  );
}

const EQUIPMENT_SHAPES: Record<string, string> = {
  crane: 'M-90-152v-30h8v30zM-84-186l-44-26l-2 3l42 32zM-128-210v18m0 0a3 3 0 1 1-3 3',
  'flight-deck': 'M-148-158h54v6h-54zM-140-152l17 18M-148-158v-4',
  'heat-sinks': 'M-30-91v9h4v-9zM-18-91v12h4v-12zM-6-91v12h4v-12zM6-91v12h4v-12zM18-91v9h4v-9z',
};
const POD = 'M-14-92h22l3 4v7h-28v-7z';

/** Any part without a shape of its own is a pod under the keel. */
function DeckEquipment({ equipment }: Pick<MissileWalker, 'equipment'>): ReactNode {
  return equipment.map(({ key, part }) => {
    const { id, name } = equipmentRow(part);
    return (
      <DrawnPart key={key} field={`equipment.${key}`} title={name}>
        <path d={Object.hasOwn(EQUIPMENT_SHAPES, id) ? EQUIPMENT_SHAPES[id] : POD} />
      </DrawnPart>
    );
  });
}

// Seen from its right, facing right. The origin is on the ground below the middle of the hull.
const HULL = 'M-126-152H104L140-144L112-116L84-100H-96L-120-116z';
const SEAMS = 'M-121-124H120M-42-152v28M40-152v28M98-152l-8 28M52-140h26M52-135h26M108-142h12';
const FOOT = 'M-19 0l4-8l8-6h14l8 6l4 8zM-15-8h30M-6-8v8M6-8v8';
const BRIDGE = 'M-30-152l5-30h10l3-12h30l12 13l-3 7l9 22z';

type Leg = Record<'hip' | 'knee' | 'ankle', Joint>;

const FAR_LEGS: readonly Leg[] = [
  { hip: [-58, -106, 10], knee: [-26, -66, 7], ankle: [-46, -17, 4] },
  { hip: [50, -106, 10], knee: [22, -62, 7], ankle: [48, -17, 4] },
];
const NEAR_LEGS: readonly Leg[] = [
  { hip: [-72, -104, 13], knee: [-116, -70, 9], ankle: [-104, -17, 5] },
  { hip: [66, -104, 13], knee: [112, -72, 9], ankle: [106, -17, 5] },
];

function LegView({ hip, knee, ankle, sleeve }: Leg & { sleeve: number }) {
  const shin: Joint = [(knee[0] + ankle[0]) / 2, (knee[1] + ankle[1]) / 2 + 4, knee[2] - 1.5];
  return (
    <>
      <Limb from={knee} to={ankle} grow={-1} />
      <path transform={`translate(${ankle[0]} 0)`} d={FOOT} />
      <Limb from={knee} to={shin} grow={sleeve} className={sleeve > 0 ? 'marked' : ''} />
      <Limb from={hip} to={knee} />
      {[hip, knee, ankle].map(([x, y, radius]) => (
        <circle key={y} cx={x} cy={y} r={radius * 0.55} />
      ))}
    </>
  );
}

/** What a cutaway of the hull would show: reactors aft, capacitors amidships. */
function Plant({ walker: { reactors, capacitors }, damage }: Props) {
  const cells = range(1, Math.min(Math.ceil(capacitors / 6), 9)).map((cell) => 8 * cell - 44);
  return (
    <>
      {reactors.slice(0, 3).map(({ key }, index) => (
        <DrawnPart
          key={key}
          field={`reactor.${key}`}
          title="Reactor"
          lost={isLost(damage, `reactor.${key}`)}
          transform={`translate(${-56 - 23 * index} -138)`}
        >
          <circle r={9.5} />
          <circle r={4} className="marked" />
          <path className="thin" d="M0-4v-5.5M3.5 2l4.7 2.75M-3.5 2l-4.7 2.75" />
        </DrawnPart>
      ))}
      <DrawnPart field="capacitors" title="Capacitors">
        {cells.map((x) => (
          <rect key={x} x={x} y={-145} width={5} height={14} rx={1.5} strokeWidth={1} />
        ))}
      </DrawnPart>
    </>
  );
}

function Elevation(props: Props) {
  const { hull, equipment, sensors, droneCubes } = props.walker;
  const belt = hull.armour > 0 ? clamp(2 + hull.armour * 0.7, 3, 14) : 0;
  const legs = (set: readonly Leg[], sleeve: number) => (
    <DrawnPart field="hull.pace" title={`Legs: Pace ${hull.pace}`}>
      {set.map((leg, index) => (
        <LegView key={index} {...leg} sleeve={sleeve} />
      ))}
    </DrawnPart>
  );
  return (
    <>
      {legs(FAR_LEGS, 0)}
      <DeckEquipment equipment={equipment} />
      <Mast sensors={sensors} />
      <Batteries {...props} />
      <DroneCubes cubes={droneCubes} />
      <Ciws {...props} />
      <DrawnPart field="crew" title="Crew">
        <path d={BRIDGE} />
        <path className="marked" d="M2-189h14l7 8H2z" strokeWidth={1} />
        <path className="thin" d="M-25-174H27M-18-152v-15h9v15M2-164h5M12-164h5M22-164h5" />
      </DrawnPart>
      <DrawnPart field="hull" title={hullName(hull)}>
        <path d="M-50-100l8 9h76l8-9z" />
        <path d={HULL} />
        <path className="thin" d={SEAMS} />
      </DrawnPart>
      {belt > 0 && (
        <DrawnPart field="hull.armour" title={`Armour ${hull.armour}`}>
          <path className="marked" d={`M-122-124H121l${-belt} ${belt}H${-122 + belt * 0.4}z`} />
        </DrawnPart>
      )}
      <Plant {...props} />
      {legs(NEAR_LEGS, belt * 0.3)}
    </>
  );
}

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

function harmText({ hull, criticalHits }: Damage = {}): string {
  const wounds = hull ? hull.full - hull.left : 0;
  const criticals = criticalHits?.left ?? 0;
  return joined(', ', [
    wounds > 0 && counted(wounds, 'Wound'),
    criticals > 0 && counted(criticals, 'Critical Hit'),
  ]);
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
      <Label className="hurt" y={-44} textAnchor="middle" text={harmText(damage)} />
      <Stamp x={0} y={-100} text={isLost(damage, 'hull') && 'Wrecked'} />
    </>
  );
}
