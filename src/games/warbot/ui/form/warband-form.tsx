import { Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { clipped, counted, joined } from '@/core/format';
import { withKey, withoutKey } from '@/core/parts';
import { shownName } from '@/core/schema';
import { DialogButton } from '@/ui/dialog-button';
import { CheckField } from '@/ui/fields/check-field';
import { OptionalNumberField } from '@/ui/fields/number-field';
import { Pairs } from '@/ui/fields/pairs';
import { CountField } from '@/ui/fields/part-fields';
import { TextField } from '@/ui/fields/text-field';
import { onDemand } from '@/ui/loading';
import { Disclosure, PartCard, Section } from '@/ui/section';
import { bound, within, type Edit, type FormProps } from '@/ui/workshop';
import { derive } from '../../rules/derive';
import { setTechnologist } from '../../rules/edits';
import { pointsText, profileText } from '../../rules/labels';
import { buildText } from '../../rules/notation/write';
import { limits, type WarbandEntry, type Warband } from '../../rules/schema';
import { entryField, type WarbandFigures } from '../../rules/warband';
import { WarbotForm } from './warbot-form';

const BotPicker = onDemand(async () => (await import('./bot-picker')).BotPicker);

export function WarbandForm(props: FormProps<Warband, WarbandFigures>): ReactNode {
  const { design, derived, edit } = props;
  const { limit, technologist, entries } = design;
  return (
    <>
      <Section title="Warband" field="warband">
        <Pairs>
          <OptionalNumberField
            label="Limit"
            field="limit"
            hint="The most points it may cost"
            placeholder="None"
            schema={limits.pointsLimit}
            {...bound(design, 'limit', edit)}
          />
          {technologist && (
            <OptionalNumberField
              label="Technologist’s cost"
              field="technologist.cost"
              hint="From the main Splinter rules"
              value={technologist.cost}
              schema={limits.cost}
              onChange={(cost) => edit((band) => (band.technologist = { cost }))}
            />
          )}
        </Pairs>
        <CheckField
          label="Take a technologist"
          hint="needed unless every bot has Advanced AI"
          field="technologist"
          checked={technologist !== undefined}
          onChange={(on) => edit((band) => setTechnologist(band, on))}
        />
      </Section>
      <Section title="Bots" field="bots" summary={counted(derived.size, 'bot')}>
        {entries.map((entry) => (
          <EntryCard key={entry.key} entry={entry} edit={edit} />
        ))}
        <DialogButton
          icon={Plus}
          className="justify-self-start"
          dialog={(close) => (
            <BotPicker pointsLeft={limit && limit - derived.points} edit={edit} onClose={close} />
          )}
        >
          Add bot
        </DialogButton>
        <p className="text-xs text-muted">
          The warband keeps its own copy of each bot. Changes here do not reach your garage.
        </p>
      </Section>
    </>
  );
}

const EntryCard = memo(function EntryCard({
  entry,
  edit,
}: {
  entry: WarbandEntry;
  edit: Edit<Warband>;
}) {
  const { key, count, bot } = entry;
  const [figures, field] = [derive(bot), entryField(key)];
  const editEntry = within(edit, (band) => withKey(band.entries, key));
  const editBot = within(editEntry, (draft) => draft.bot);
  return (
    <PartCard
      title={shownName(bot.name)}
      field={field}
      summary={joined(' · ', [
        count > 1 ? `${pointsText(figures.points)} each` : pointsText(figures.points),
        profileText(figures.stats),
      ])}
      aside={
        <CountField label="Copies" schema={limits.copies} {...bound(entry, 'count', editEntry)} />
      }
      onRemove={() => edit((band) => (band.entries = withoutKey(band.entries, key)))}
    >
      <Disclosure
        label="Edit"
        summary={clipped(buildText(figures), 160)}
        open={figures.ledger.length === 1}
      >
        <TextField label="Bot is called" {...bound(bot, 'name', editBot)} />
        <WarbotForm design={bot} derived={figures} edit={editBot} prefix={`${field}.`} />
      </Disclosure>
    </PartCard>
  );
});
