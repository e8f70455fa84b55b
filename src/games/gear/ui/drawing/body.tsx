import type { ReactNode } from 'react';
import { clamp, range } from '@/core/numbers';
import { DrawnPart, Limb, Mirrored } from '@/ui/drawing';
import type { Gear } from '../../rules/schema';
import { armRating, has, ratingOf } from '../../rules/traits';

// Seen from the front. The origin is on the ground between the feet.

/** How far the plates stand out. */
const bulk = ({ armour }: Gear) => clamp((armour - 6) * 0.6, 0, 13);

export function Engine(gear: Gear): ReactNode {
  return (
    <DrawnPart field="chassis" title="Chassis">
      <Mirrored>
        <g transform="translate(22 -208) rotate(24)">
          <rect x={-9} y={-34} width={18} height={36} rx={3} />
          <path className="thin" d="M-9-28h18M-9-24h18M-9-20h18" />
        </g>
        {has(gear, 'jump-jets') && <path className="marked" d="M36-180h14l7 34h-26z" />}
      </Mirrored>
    </DrawnPart>
  );
}

export function Legs(gear: Gear): ReactNode {
  const t = bulk(gear);
  const knee = `M${25 - t / 3}-88l5-6h7l5 6h${(2 * t) / 3}l2 ${16 + t / 2}l-8 10H${31 - t / 3}l-7-10z`;
  const wheel = clamp(7 + gear.topSpeed.ground * 0.55, 8, 18);
  return (
    <Mirrored>
      {gear.topSpeed.ground > 0 && (
        <DrawnPart field="speed.ground" title="SMS wheels" transform={`translate(66 ${-wheel})`}>
          <circle r={wheel} />
          <circle r={wheel * 0.55} className="marked" />
          <circle r={1.5} />
        </DrawnPart>
      )}
      <DrawnPart field="speed.walker" title="Legs">
        <Limb from={[22, -124, 13]} to={[33, -82, 11]} />
        <Limb from={[35, -50, 8]} to={[38, -22, 8]} />
        <path d="M21-80h26l9 36v14l-8 3H24l-6-3v-14z" />
        <path className="thin" d="M27-56l-2 26M44-56l4 26M28-42h17M28-38h17" />
        <path d="M13 0l3-13l11-10h22l11 10l3 13zM28 0l1-13h18l1 13M16-13h44" />
      </DrawnPart>
      <DrawnPart field="armour" title="Armour">
        <path className="marked" d={knee} />
      </DrawnPart>
    </Mirrored>
  );
}

export function Torso(gear: Gear): ReactNode {
  const t = bulk(gear);
  const skirt = `M17-141h22l${6 + t / 2} ${18 + t / 2}L17 ${-117 + t / 2}z`;
  const hatch = ratingOf(gear, 'reinforced-armour', 'front') ? 'marked' : undefined;
  return (
    <>
      <DrawnPart field="chassis" title="Chassis">
        <path d="M-23-154h46v16h-46z" />
        <path className="thin" d="M-23-146h46" />
        <path d="M-14-140h28l-2 26l-7 8h-10l-7-8z" />
        <path d="M-28-151h56l16-25v-32l-11-10h-66l-11 10v32z" />
        <Mirrored>
          <path className="thin" d="M26-178h17M27-173l-4 14M32-173l-5 14" />
        </Mirrored>
      </DrawnPart>
      <DrawnPart field="armour" title="Armour">
        <Mirrored>
          <path className="marked" d={skirt} />
        </Mirrored>
      </DrawnPart>
      <DrawnPart field="pilot" title="Cockpit">
        <path className={hatch} d="M-17-212h34l5 28l-10 26h-24l-10-26z" />
        <path className="thin" d="M-22-184h44M-8-204h16v6h-16zM-6-172h12M-5-167h10" />
        {has(gear, 'reinforced-crew-compartment') && (
          <path fill="none" strokeWidth={3} d="M-22-214l-4 30l11 29h30l11-29l-4-30" />
        )}
      </DrawnPart>
    </>
  );
}

export function Head(gear: Gear): ReactNode {
  const aerial = clamp(20 + 6 * gear.communications, 6, 36);
  const lens = clamp(6 + gear.sensors * 0.8, 3, 9);
  const aerials =
    Number(!has(gear, 'no-communication')) + Number(has(gear, 'backup-communications'));
  return (
    <>
      <DrawnPart field="communications" title="Communications">
        {range(1, aerials).map((index) => (
          <path key={index} d={`M${19 - 5 * index}-236l${7 - 3 * index} ${-aerial - 4}`} />
        ))}
      </DrawnPart>
      <DrawnPart field="sensors" title="Sensors">
        <path d="M-18-216v-14q0-16 18-16t18 16v14l-7 5h-22z" />
        <path className="thin" d="M-18-234h36M-18-222h36" />
        {!has(gear, 'no-sensors') && (
          <>
            <circle cy={-228} r={lens} className="marked" />
            <circle cy={-228} r={lens * 0.35} />
          </>
        )}
        {has(gear, 'backup-sensors') && <circle cx={-12.5} cy={-228} r={2.5} className="marked" />}
      </DrawnPart>
    </>
  );
}

/** With no arm bought, the shoulders end in bare weapon mounts. */
export function Arms(gear: Gear): ReactNode {
  const t = bulk(gear);
  const arm = armRating(gear);
  const girth = clamp(6 + arm * 0.7, 7, 14);
  const forearm = `M${72 - girth * 0.8}-152h${girth * 1.6}l${girth * 0.2 + 4} 34h${-2 * girth}z`;
  return (
    <Mirrored>
      <DrawnPart field="perks" title={arm > 0 ? 'Arms' : 'Weapon mounts'}>
        <Limb from={[60, -190, 8]} to={[70, -156, 7]} />
        {arm > 0 && <path d={forearm} />}
        <circle cx={70} cy={-156} r={7.5} />
        <circle cx={70} cy={-156} r={2.5} />
        {has(gear, 'manipulator-arm') && (
          <path d="M67-118h18l1 11l-4 6h-12l-4-6zM73-109v8M79-109v8" />
        )}
      </DrawnPart>
      <DrawnPart field="armour" title="Armour">
        <path className="marked" d={`M44-214h${20 + t}l10 10v${16 + t / 2}l-5 5H48l-4-5z`} />
        <path className="thin" d={`M44 ${-194 + t / 2}h${30 + t}`} />
      </DrawnPart>
    </Mirrored>
  );
}
