import type { ReactNode } from 'react';
import { figure, joined, multiple, signed } from '@/core/format';
import { isLost } from '@/ui/drawing';
import type { SheetProps } from '@/ui/sheet/kit';
import { SheetBlock, SheetColumns, SheetPage, SheetTable } from '@/ui/sheet/sheet-page';
import { TickBoxes } from '@/ui/sheet/tick-boxes';
import { perkName, traitRow, weaponRow } from '../../rules/catalogue';
import { thresholdsText, type GearFigures } from '../../rules/derive';
import { ratingTexts, skillRows, skillText } from '../../rules/facts';
import type { Gear } from '../../rules/schema';
import { speedText } from '../../rules/speed';
import { BACKUPS, MODE_NAMES, MODES, TRAIT_LISTS } from '../../rules/terms';
import { totals } from '../../rules/totals';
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
/** Three lines of boxes. */
const MOST_ROUNDS = 75;

const ROUGH_GROUND =
  'On the SMS, rough ground is a Piloting test. A failure’s margin comes off this turn’s rolls. A Fumble is a fall: the turn’s actions are lost, and getting up takes one.';

type Props = SheetProps<Gear, GearFigures>;

function DamageBlock({ design: gear, damage }: Props) {
  const left = asItStands(gear, damage);
  const absorbers = absorberCount(left);
  const penalty = damage?.modifier?.left ?? 0;
  const backups = BACKUPS.filter((perk) => has(gear, perk));
  const haywire = haywirePenalty(gear);
  return (
    <SheetBlock title="Damage">
      <div className="space-y-[1.5mm]">
        <p>
          <b>Armour {gear.armour}</b> <TickBoxes id="armour" full={gear.armour} />
        </p>
        <p>
          <b>Modifier, −1 each</b>{' '}
          <TickBoxes full={Math.max(PENALTY_BOXES, penalty)} marked={penalty} round />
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
                  <TickBoxes id={`perks.${perk}`} full={1} />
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

function WeaponsBlock({ design: gear }: Props) {
  const { gunnery, perception } = gear.pilot;
  const attack = (accuracy: number) => (
    <b className="whitespace-nowrap">
      {skillText(gunnery, perception + gear.fireControl + accuracy)}
    </b>
  );
  const weapons = gear.weapons.map((weapon) => {
    const row = weaponRow(weapon.part);
    const details = joined(', ', [loadText(weapon), qualitiesText(row)]);
    return [
      <div className="w-[42mm]">
        {multiple(weapon.count, row.name)} <span className="text-[7pt] font-normal">{details}</span>
      </div>,
      signed(row.accuracy),
      attack(row.accuracy),
      <span className="whitespace-nowrap">×{row.multiplier}</span>,
      row.rof,
      <span className="whitespace-nowrap">{rangeText(row)}</span>,
      <TickBoxes id={`weapons.${weapon.key}`} full={fullLoad(weapon) ?? 0} most={MOST_ROUNDS} />,
    ];
  });
  const unarmed = blows(gear).map(({ name, multiplier }) => {
    return [name, 0, attack(0), `×${multiplier}`, 0, 'close', ''];
  });
  return (
    <SheetTable
      title="Weapons"
      head={['Weapon', 'Acc.', 'Attack', 'Damage', 'ROF', 'Ranges', 'Rounds spent']}
      figures={[1, 3, 4]}
      rows={[...weapons, ...unarmed]}
      note="“Attack” is the Gunnery roll with Perception, Fire Control and accuracy counted. Range, speed, cover and damage are still to add."
    />
  );
}

function TraitsBlock({ design: gear, damage }: Props) {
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

export function RecordSheet(props: Props): ReactNode {
  const { design, derived, damage } = props;
  const figures = [
    ...totals(design, derived).slice(0, 1),
    { label: 'Size', text: figure(design.size) },
    ...MODES.map((mode) => ({ label: MODE_NAMES[mode], text: speedText(design.topSpeed[mode]) })),
    ...skillRows(design).map(([label, text]) => ({ label, text })),
  ];
  return (
    <SheetPage
      {...props}
      subtitle="Heavy Gear, roleplaying scale"
      totals={figures}
      drawing={<GearDrawing {...props} />}
      conditions={[isLost(damage, 'gear') && 'Destroyed', isLost(damage, 'upright') && 'Fallen']}
    >
      <SheetColumns>
        <div className="space-y-[3mm]">
          <SheetBlock title="Chassis">{ratingTexts(design).join(', ')}</SheetBlock>
          <DamageBlock {...props} />
        </div>
        <SheetBlock title="Speed" note={ROUGH_GROUND}>
          <SpeedTable size={design.size} topSpeed={design.topSpeed} />
        </SheetBlock>
      </SheetColumns>
      <WeaponsBlock {...props} />
      <TraitsBlock {...props} />
    </SheetPage>
  );
}
