import type { ReactNode } from 'react';
import { capitalised, joined, signed } from '@/core/format';
import type { Total } from '@/core/game';
import { lineLabel } from '@/core/ledger';
import { range } from '@/core/numbers';
import { isLost } from '@/ui/drawing';
import type { SheetProps } from '@/ui/sheet/kit';
import { SheetBlock, SheetColumns, SheetPage } from '@/ui/sheet/sheet-page';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import type { Person } from '@/games/car-wars/fight/anatomy/components';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import { detachableOf } from '@/games/car-wars/fight/record';
import { WORST_STATUS } from '@/games/car-wars/fight/tables';
import { isPowered, type Vehicle } from '@/games/car-wars/design/schema';
import {
  ArmourBlock,
  FeetBlock,
  PartsBlock,
  WeaponsBlock,
  WheelsBlock,
  type WheelTracks,
} from './blocks';

const MPH_A_BOX = 5;

/** What a kind of vehicle tells its record sheet. */
export interface Particulars {
  anatomy: Anatomy;
  totals: readonly Total[];
  /** What it is, unless that is its bodies' names. */
  kind?: string;
  /** The highest that its handling status can be. */
  bestHc: number;
  /** How a hit finds its parts, unless it passes through them in order. */
  partsNote?: string;
  /** What its kind must remember of whatever it moves on. */
  feetNote: string;
  /** Given these, its tyres are listed by the wheel. */
  wheels?: readonly WheelTracks[];
}

type Props = SheetProps<Vehicle, VehicleFigures> & Particulars & { drawing: ReactNode };

/** The record sheet of any vehicle. */
export function RecordSheet(props: Props): ReactNode {
  const { design, derived, damage, anatomy, wheels } = props;
  const torn = detachableOf({ anatomy }).filter(({ id }) => isLost(damage, id));
  const skills = anatomy.people
    .filter(({ member }) => member.role !== 'passenger')
    .map((person) => skillsText(person, anatomy.skill))
    .join(' ');
  const abreast = wheels !== undefined && derived.hulls.length > 1;
  const armour = derived.hulls.map((hull) => (
    <ArmourBlock key={hull.id} figures={hull} half={abreast} />
  ));
  const kind = props.kind ?? derived.hulls.map(({ body }) => body.name).join(' with ');
  const conditions = [
    isLost(damage, 'upright') && 'It has fallen over',
    isLost(damage, 'unburnt') && 'On fire or blown up',
    ...torn.map(({ name }) => `${capitalised(name)} torn off`),
  ];
  const speeds = range(0, Math.floor(derived.topSpeed / MPH_A_BOX)).map((box) => MPH_A_BOX * box);
  const statuses = range(WORST_STATUS, props.bestHc).map((status) => signed(status));
  return (
    <SheetPage {...props} subtitle={`Car Wars · ${kind}`} conditions={conditions}>
      {abreast ? <SheetColumns>{armour}</SheetColumns> : armour}
      <SheetColumns>
        <PartsBlock anatomy={anatomy} note={props.partsNote} />
        {skills && <SheetBlock title="Skills">{skills}</SheetBlock>}
        {isPowered(design) && (
          <SheetBlock title="Speed and handling">
            <Scale label="Speed" steps={speeds} />
            <Scale label="Status" steps={statuses.reverse()} />
          </SheetBlock>
        )}
        {!wheels && <FeetBlock anatomy={anatomy} note={props.feetNote} />}
      </SheetColumns>
      {wheels && <WheelsBlock wheels={wheels} note={props.feetNote} />}
      <WeaponsBlock anatomy={anatomy} />
      <SheetBlock title="Equipment" note={equipmentOf(anatomy).join(' · ')} />
    </SheetPage>
  );
}

/** All that was bought, less the detail that the weapons' table has already given. */
function equipmentOf({ figures, guns }: Anatomy): string[] {
  const weapons = new Set(guns.map(({ battery }) => battery.weapon && battery.type));
  const loads = new Set(
    guns.flatMap((gun) => gun.loads.map(({ round }) => `${round.kind} ammunition`)),
  );
  const others = figures.ledger.filter(({ name }) => !weapons.has(name) && !loads.has(name));
  const ammunition = figures.ledger.flatMap(({ name }) => (loads.has(name) ? name : []));
  return [...others.map(lineLabel), ...new Set(ammunition)];
}

function skillsText({ name, member, skill }: Person, driving: string): string {
  const drives = skill === null ? `no ${driving} skill` : `${driving} skill ${signed(skill)}`;
  return `${name}: ${joined(', ', [member.role === 'driver' && drives, `Gunner skill ${signed(member.gunnerSkill)}`])}.`;
}

function Scale({ label, steps }: { label: string; steps: (string | number)[] }) {
  return (
    <p className="mb-[1mm] flex flex-wrap items-center gap-[2px] pl-[11mm]">
      <span className="-mr-[2px] -ml-[11mm] w-[11mm] font-medium">{label}</span>
      {steps.map((step) => (
        <span key={step} className="w-[5.6mm] border border-ink py-[0.4mm] text-center text-[7pt]">
          {step}
        </span>
      ))}
    </p>
  );
}
