import type { ReactNode } from 'react';
import { capitalised, figure } from '@/core/format';
import { range } from '@/core/numbers';
import { DataTable } from '@/ui/data-table';
import { SheetBlock, SheetPage } from '@/ui/sheet/sheet-page';
import { TickBoxes } from '@/ui/sheet/tick-boxes';
import { bought, type Carried, type WarbotFigures } from '../../rules/derive';
import {
  addOnName,
  attacksText,
  distanceText,
  locationTitle,
  lossText,
  placeText,
  pointsText,
  printedPower,
} from '../../rules/labels';
import type { Warbot } from '../../rules/schema';
import { totals } from '../../rules/totals';
import { WarbotDrawing } from '../drawing/warbot-drawing';

/** Copies stand side by side, as many as the page's width takes. */
const COPIES_ACROSS = 5;

function Wounds({ figures, copies }: { figures: WarbotFigures; copies: number }) {
  return range(0, Math.ceil(copies / COPIES_ACROSS) - 1).map((band) => {
    const numbers = range(band * COPIES_ACROSS + 1, Math.min(copies, (band + 1) * COPIES_ACROSS));
    return (
      <DataTable
        key={band}
        label={band === 0 ? 'Wounds' : `Wounds from copy ${numbers[0]}`}
        head={[
          'Location',
          ...numbers.map((number) => (copies > 1 ? `No. ${number}` : 'Wounds')),
          'When all are lost',
        ]}
        rows={figures.locations.map((location) => [
          locationTitle(location.id),
          ...numbers.map((number) => <TickBoxes key={number} count={location.wounds} />),
          lossText(figures, location),
        ])}
      />
    );
  });
}

function weaponCells(weapon: Carried): ReactNode[] {
  const { row, power } = weapon;
  return [
    row.name,
    placeText(weapon),
    capitalised(distanceText(row)),
    row.kind === 'close' ? `${power} (${printedPower(row)})` : power,
    attacksText(row),
    row.keywords,
    figure(row.cost),
  ];
}

interface BotPageProps {
  bot: Warbot;
  figures: WarbotFigures;
  /** What it is, or whose: "Splinter warbot". */
  heading: string;
  copies?: number;
  link?: string;
  /** A warband's roster, on its first page. */
  children?: ReactNode;
}

export function BotPage(props: BotPageProps): ReactNode {
  const { bot, figures, heading, copies = 1, link, children } = props;
  const { chassis, weapons, addOns } = figures;
  return (
    <SheetPage
      name={bot.name}
      subtitle={`${heading} · ${chassis.name} (chassis: ${pointsText(chassis.cost)})`}
      totals={totals(bot, figures)}
      drawing={<WarbotDrawing design={bot} derived={figures} />}
      link={link}
    >
      <SheetBlock title="Wounds">
        <Wounds figures={figures} copies={copies} />
        <p className="mt-[1mm] text-[7.5pt]">
          A shooter may aim at any part that is more than half in sight. The head then needs 5+, and
          the vitals (the body) a 6.
          {bought(bot, 'om-nom') > 0 && ' Draw in a box for each wound that Om nom gains.'}
        </p>
      </SheetBlock>
      {weapons.length > 0 && (
        <SheetBlock title="Weapons">
          <DataTable
            label="Weapons"
            head={['Weapon', 'Mounted on', 'Reach or range', 'Power', 'Attacks', 'Type', 'Cost']}
            figures={[6]}
            rows={weapons.map(weaponCells)}
          />
        </SheetBlock>
      )}
      {addOns.length > 0 && (
        <SheetBlock title="Add-ons">
          <DataTable
            label="Add-ons"
            head={['Add-on', 'Effect', 'Cost']}
            figures={[2]}
            rows={addOns.map(({ row, location, count }) => [
              `${addOnName({ row, location })}${count > 1 ? ` × ${count}` : ''}`,
              row.raises ? `Counted in ${row.raises} above.` : row.effect,
              figure(count * row.cost),
            ])}
          />
        </SheetBlock>
      )}
      {children}
    </SheetPage>
  );
}
