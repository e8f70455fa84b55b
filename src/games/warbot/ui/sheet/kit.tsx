import type { ReactNode } from 'react';
import { figure, joined } from '@/core/format';
import { shownName } from '@/core/schema';
import { DataTable } from '@/ui/data-table';
import type { SheetKit, SheetProps } from '@/ui/sheet/kit';
import { SheetBlock, SheetPage } from '@/ui/sheet/sheet-page';
import type { WarbotFigures } from '../../rules/derive';
import { pointsText } from '../../rules/labels';
import type { Warband, Warbot } from '../../rules/schema';
import type { WarbandFigures } from '../../rules/warband';
import { BotPage } from './bot-page';

export const warbotSheet: SheetKit<Warbot, WarbotFigures> = {
  Sheet: ({ design, derived, link }) => (
    <BotPage bot={design} figures={derived} heading="Splinter warbot" link={link} />
  ),
};

type WarbandProps = SheetProps<Warband, WarbandFigures>;

function Roster({ design: { name, limit }, derived: { ledger, points } }: WarbandProps) {
  const total = joined(' of ', [limit ? figure(points) : '', pointsText(limit ?? points)]);
  return (
    <SheetBlock title={`Roster of ${shownName(name)}: ${total}`}>
      <DataTable
        label="Roster"
        head={['Unit', 'Chassis', 'Number', 'Each', 'Cost']}
        figures={[2, 3, 4]}
        rows={ledger.map(({ name: unit, detail, count = 1, amounts: { points: cost = 0 } }) => [
          unit,
          detail,
          count,
          figure(cost / count),
          figure(cost),
        ])}
      />
    </SheetBlock>
  );
}

function WarbandSheet(props: WarbandProps): ReactNode {
  const { design, derived, link } = props;
  if (derived.members.length === 0) {
    return (
      <SheetPage name={design.name} subtitle="Splinter warband">
        <Roster {...props} />
      </SheetPage>
    );
  }
  return derived.members.map(({ key, count, bot, figures }, page) => (
    <BotPage
      key={key}
      bot={bot}
      figures={figures}
      heading={`${count} in ${shownName(design.name)}`}
      copies={count}
      link={link}
    >
      {page === 0 && <Roster {...props} />}
    </BotPage>
  ));
}

export const warbandSheet: SheetKit<Warband, WarbandFigures> = { Sheet: WarbandSheet };
