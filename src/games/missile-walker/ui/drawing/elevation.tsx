import type { ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { clamp } from '@/core/numbers';
import { DrawnPart } from '@/ui/drawing';
import { Limb, type Joint } from '@/ui/limb';
import { hullName } from '../../rules/labels';
import type { MissileWalker } from '../../rules/schema';
import { Batteries, Ciws, DeckEquipment, DroneCubes, Mast } from './fittings';

// Seen from its right, facing right. The origin is on the ground below the middle of the hull.
const HULL = 'M-126-152H104L140-144L112-116L84-100H-96L-120-116z';
const BRIDGE = 'M-30-152l5-30h10l3-12h30l12 13l-3 7l9 22z';

type Leg = readonly [hip: Joint, knee: Joint, ankle: Joint];

const FAR_LEGS: readonly Leg[] = [
  [
    [-58, -106, 10],
    [-26, -66, 7],
    [-46, -17, 4],
  ],
  [
    [50, -106, 10],
    [22, -62, 7],
    [48, -17, 4],
  ],
];
const NEAR_LEGS: readonly Leg[] = [
  [
    [-72, -104, 13],
    [-116, -70, 9],
    [-104, -17, 5],
  ],
  [
    [66, -104, 13],
    [112, -72, 9],
    [106, -17, 5],
  ],
];

function LegView({ leg: [hip, knee, ankle], sleeve }: { leg: Leg; sleeve: number }) {
  const shin: Joint = [(knee[0] + ankle[0]) / 2, (knee[1] + ankle[1]) / 2 + 4, knee[2] - 1.5];
  return (
    <>
      <Limb from={knee} to={ankle} grow={-1} />
      <path
        transform={`translate(${ankle[0]} 0)`}
        d="M-19 0l4-8l8-6h14l8 6l4 8zM-15-8h30M-6-8v8M6-8v8"
      />
      <Limb from={knee} to={shin} grow={sleeve} className={sleeve > 0 ? 'marked' : ''} />
      <Limb from={hip} to={knee} />
      {[hip, knee, ankle].map(([x, y, radius]) => (
        <circle key={y} cx={x} cy={y} r={radius * 0.55} />
      ))}
    </>
  );
}

interface Props {
  walker: MissileWalker;
  damage?: Damage;
}

/** What a cutaway of the hull would show: reactors aft, capacitors amidships. */
function Plant({ walker: { reactors, capacitors }, damage }: Props) {
  const cells = clamp(Math.ceil(capacitors / 6), 0, 9);
  return (
    <>
      {reactors.slice(0, 3).map(({ key }, index) => (
        <DrawnPart
          key={key}
          field={`reactor.${key}`}
          title="Reactor"
          lost={damage?.[`reactor.${key}`]?.left === 0}
          transform={`translate(${-56 - 23 * index} -138)`}
        >
          <circle r={9.5} />
          <circle r={4} className="marked" />
          <path className="thin" d="M0-4v-5.5M3.5 2l4.7 2.75M-3.5 2l-4.7 2.75" />
        </DrawnPart>
      ))}
      <DrawnPart field="capacitors" title="Capacitors">
        {Array.from({ length: cells }, (_, cell) => (
          <rect
            key={cell}
            x={-36 + 8 * cell}
            y={-145}
            width={5}
            height={14}
            rx={1.5}
            strokeWidth={1}
          />
        ))}
      </DrawnPart>
    </>
  );
}

export function Elevation({ walker, damage }: Props): ReactNode {
  const { hull } = walker;
  const belt = hull.armour > 0 ? clamp(2 + hull.armour * 0.7, 3, 14) : 0;
  const legs = (set: readonly Leg[], sleeve: number) => (
    <DrawnPart field="hull.pace" title={`Legs: Pace ${hull.pace}`}>
      {set.map((leg, index) => (
        <LegView key={index} leg={leg} sleeve={sleeve} />
      ))}
    </DrawnPart>
  );
  return (
    <>
      {legs(FAR_LEGS, 0)}
      <DeckEquipment equipment={walker.equipment} />
      <Mast sensors={walker.sensors} />
      <Batteries batteries={walker.batteries} damage={damage} />
      <DroneCubes cubes={walker.droneCubes} />
      <Ciws ciws={walker.ciws} left={damage?.ciws?.left} />
      <DrawnPart field="crew" title="Crew">
        <path d={BRIDGE} />
        <path className="marked" d="M2-189h14l7 8H2z" strokeWidth={1} />
        <path className="thin" d="M-25-174H27M-18-152v-15h9v15M2-164h5M12-164h5M22-164h5" />
      </DrawnPart>
      <DrawnPart field="hull" title={hullName(hull)}>
        <path d="M-50-100l8 9h76l8-9z" />
        <path d={HULL} />
        <path
          className="thin"
          d="M-121-124H120M-42-152v28M40-152v28M98-152l-8 28M52-140h26M52-135h26M108-142h12"
        />
      </DrawnPart>
      {belt > 0 && (
        <DrawnPart field="hull.armour" title={`Armour ${hull.armour}`}>
          <path className="marked" d={`M-122-124H121l${-belt} ${belt}H${-122 + belt * 0.4}z`} />
        </DrawnPart>
      )}
      <Plant walker={walker} damage={damage} />
      {legs(NEAR_LEGS, belt * 0.3)}
    </>
  );
}
