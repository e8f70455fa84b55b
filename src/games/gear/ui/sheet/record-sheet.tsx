import type { ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { figure, joined, multiple, signed } from '@/core/format';
import { DataTable } from '@/ui/data-table';
import { isLost, type SheetProps } from '@/ui/sheet/kit';
import { SheetBlock, SheetColumns, SheetNote, SheetPage } from '@/ui/sheet/sheet-page';
import { Gauge, TickBoxes } from '@/ui/sheet/tick-boxes';
import { perkName, traitRow, weaponRow } from '../../rules/catalogue';
import { thresholdsText, type GearFigures } from '../../rules/derive';
import { skillText } from '../../rules/facts';
import type { Gear } from '../../rules/schema';
import { speedText } from '../../rules/speed';
import { BACKUPS, MODE_NAMES, MODES, RATING_NAMES, RATINGS, TRAIT_LISTS } from '../../rules/terms';
import {
  absorberCount,
  asItStands,
  blows,
  effectOf,
  has,
  haywirePenalty,
  traitLabel,
} from '../../rules/traits';
import { fullLoad, loadText, qualitiesText, rangeText } from '../../rules/weapons';
import { GearDrawing } from '../drawing/gear-drawing';
import { SpeedTable } from '../speed-table';

const PENALTY_BOXES = 10;
/** Three lines of them. */
const MOST_ROUND_BOXES = 75;

interface Props {
  gear: Gear;
  damage?: Damage;
}

function DamageBlock({ gear, damage }: Props) {
  const left = asItStands(gear, damage);
  const absorbers = absorberCount(left);
  const penalty = damage?.modifier?.left ?? 0;
  const backups = BACKUPS.filter((perk) => has(gear, perk));
  const haywire = haywirePenalty(gear);
  return (
    <SheetBlock title="Damage">
      <div className="space-y-[1.5mm]">
        <p>
          <b>Armour {gear.armour}</b> <Gauge id="armour" full={gear.armour} />
        </p>
        <p>
          <b>Modifier, −1 each</b>{' '}
          <TickBoxes count={Math.max(PENALTY_BOXES, penalty)} marked={penalty} round />
        </p>
        <p className="text-[7.5pt]">
          {thresholdsText(left.armour)}: once, twice and three times the armour left. Light costs 1
          armour and −1; Heavy, 2 and −2. Haywire adds {haywire > 0 ? `−${haywire}` : 'nothing'}
          {haywire !== 1 && ' (suggested)'}.
          {absorbers > 0 && ` Before any penalty, make the backup roll: ${absorbers} or less.`}
        </p>
        {backups.length > 0 && (
          <ul className="grid grid-cols-2 gap-[0.5mm]">
            {backups.map((perk) => (
              <li key={perk} className="flex items-center gap-[1mm] text-[7.5pt]">
                <span className="shrink-0">
                  <Gauge id={`perks.${perk}`} full={1} />
                </span>
                {perkName(perk)}
              </li>
            ))}
          </ul>
        )}
      </div>
    </SheetBlock>
  );
}

function WeaponsBlock({ gear }: Props) {
  const { gunnery, perception } = gear.pilot;
  const attack = (accuracy: number) => (
    <b key="attack" className="whitespace-nowrap">
      {skillText(gunnery, perception + gear.fireControl + accuracy)}
    </b>
  );
  const weapons = gear.weapons.map((weapon) => {
    const row = weaponRow(weapon.part);
    const load = fullLoad(weapon);
    return [
      <div key="name" className="w-[42mm]">
        {multiple(weapon.count, row.name)}{' '}
        <span className="text-[7pt] font-normal">
          {joined(', ', [loadText(weapon), qualitiesText(row)])}
        </span>
      </div>,
      signed(row.accuracy),
      attack(row.accuracy),
      <span key="damage" className="whitespace-nowrap">
        ×{row.multiplier}
      </span>,
      row.rof,
      <span key="range" className="whitespace-nowrap">
        {rangeText(row)}
      </span>,
      <Gauge key="boxes" id={`weapons.${weapon.key}`} full={load ?? 0} most={MOST_ROUND_BOXES} />,
    ];
  });
  const unarmed = blows(gear).map(({ name, multiplier }) => [
    name,
    0,
    attack(0),
    `×${multiplier}`,
    0,
    'close',
    '',
  ]);
  return (
    <SheetBlock title="Weapons">
      <DataTable
        label="Weapons"
        head={['Weapon', 'Acc.', 'Attack', 'Damage', 'ROF', 'Ranges', 'Rounds spent']}
        figures={[1, 3, 4]}
        rows={[...weapons, ...unarmed]}
      />
      <SheetNote>
        “Attack” is the Gunnery roll with Perception, Fire Control and accuracy counted. Range,
        speed, cover and damage are still to add.
      </SheetNote>
    </SheetBlock>
  );
}

function TraitsBlock({ gear, damage }: Props) {
  if (gear.perks.length + gear.flaws.length === 0) return null;
  const left = asItStands(gear, damage);
  return (
    <SheetBlock title="Perks and flaws">
      <ul className="columns-2 gap-[6mm] text-[7.5pt]">
        {TRAIT_LISTS.flatMap((list) =>
          gear[list].map((trait) => (
            <li key={`${list} ${trait.key}`} className="mb-[1mm] break-inside-avoid">
              <b>{traitLabel(list, trait)}</b>
              {list === 'flaws' && ', a flaw'}.{' '}
              {left[list].includes(trait) ? effectOf(left, traitRow(list, trait.part)) : 'Lost.'}
            </li>
          )),
        )}
      </ul>
    </SheetBlock>
  );
}

export function RecordSheet({
  design,
  derived,
  link,
  damage,
}: SheetProps<Gear, GearFigures>): ReactNode {
  const { pilot, printedTv } = design;
  const totals = [
    {
      label: 'Threat value',
      text: figure(derived.threatValue),
      remark: joined('; ', ['estimate', printedTv !== undefined && `printed ${figure(printedTv)}`]),
    },
    { label: 'Size', text: figure(design.size) },
    ...MODES.map((mode) => ({ label: MODE_NAMES[mode], text: speedText(design.topSpeed[mode]) })),
    { label: 'Piloting', text: skillText(pilot.piloting, pilot.agility) },
    { label: 'Gunnery', text: skillText(pilot.gunnery, pilot.perception) },
  ];
  return (
    <SheetPage
      named={design}
      subtitle="Heavy Gear, roleplaying scale"
      totals={totals}
      drawing={<GearDrawing design={design} derived={derived} damage={damage} />}
      link={link}
      damage={damage}
      conditions={[isLost(damage, 'gear') && 'Destroyed', isLost(damage, 'upright') && 'Fallen']}
    >
      <SheetColumns>
        <div className="space-y-[3mm]">
          <SheetBlock title="Chassis">
            {RATINGS.map((rating) => `${RATING_NAMES[rating]} ${signed(design[rating])}`).join(
              ', ',
            )}
          </SheetBlock>
          <DamageBlock gear={design} damage={damage} />
        </div>
        <SheetBlock title="Speed">
          <SpeedTable size={design.size} topSpeed={design.topSpeed} />
          <SheetNote>
            On the SMS, rough ground is a Piloting test. A failure’s margin comes off this turn’s
            rolls. A Fumble is a fall: the turn’s actions are lost, and getting up takes one.
          </SheetNote>
        </SheetBlock>
      </SheetColumns>
      <WeaponsBlock gear={design} />
      <TraitsBlock gear={design} damage={damage} />
    </SheetPage>
  );
}
