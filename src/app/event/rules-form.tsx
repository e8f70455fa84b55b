import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '@/core/format';
import { toggled } from '@/core/parts';
import { BANNABLE, bannedName } from '@/games/car-wars/kinds/bans';
import { ARENAS } from '@/games/car-wars/fight/map/arenas';
import { barredText, BookFields } from '@/games/car-wars/ui/form/limits-section';
import { SKILL_LEVELS } from '@/games/car-wars/ui/form/shared-fields';
import { BLANK_EVENT, eventLimits, type EventRecord, type EventRules } from '@/garage/events';
import { AddPart } from '@/ui/add-part';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { OptionalNumberField } from '@/ui/fields/number-field';
import { rowOptions, SelectField } from '@/ui/fields/select-field';
import { NotesField, TextField } from '@/ui/fields/text-field';
import { Disclosure, Section } from '@/ui/section';
import { bound, ticked, within, type Edit } from '@/ui/workshop';
import { RULE_SETS } from '../play/rule-sets';
import { booksOf, BUDGETS, isCarWars, kindsOf } from './judge';

interface RulesProps {
  rules: EventRules;
  edit: Edit<EventRules>;
}

function Kinds({ rules, edit }: RulesProps) {
  const all = kindsOf({ ruleSet: rules.ruleSet });
  const allowed = kindsOf(rules).map(({ id }) => id);
  const allow = (id: string, on: boolean) => {
    const kinds = toggled(allowed, id, on);
    edit((draft) => (draft.kinds = kinds.length < all.length ? kinds : undefined));
  };
  if (all.length < 2) return null;
  return (
    <fieldset>
      <legend className="text-xs font-medium text-muted">Kinds allowed</legend>
      <div className="flex flex-wrap gap-x-5">
        {all.map(({ id, noun }) => (
          <CheckField
            key={id}
            label={capitalised(noun)}
            checked={allowed.includes(id)}
            onChange={(on) => allow(id, on)}
          />
        ))}
      </div>
    </fieldset>
  );
}

function Bans({ rules: { banned }, edit }: RulesProps) {
  const ban = (id: string, on: boolean) =>
    edit((draft) => (draft.banned = toggled(draft.banned, id, on)));
  const choices = () =>
    [...BANNABLE.values()].map(({ id, name, aliases, group }) => ({
      ...{ id, name, aliases, group, figures: '' },
      add: () => ban(id, true),
    }));
  return (
    <div className="flex flex-wrap gap-2">
      <AddPart title="Ban a part" choices={choices} />
      {banned.map((id) => (
        <Button key={id} tone="quiet" icon={X} onClick={() => ban(id, false)}>
          <span className="sr-only">Lift the ban on</span> {bannedName(id)}
        </Button>
      ))}
    </div>
  );
}

export function RulesForm(props: { event: EventRecord; edit: Edit<EventRecord> }): ReactNode {
  const { event, edit: editEvent } = props;
  const [{ rules }, edit] = [event, within(editEvent, (draft) => draft.rules)];
  const budget = BUDGETS[rules.ruleSet];
  const changeGame = (ruleSet: string) =>
    editEvent((draft) => {
      draft.rules = { ...BLANK_EVENT.rules, ruleSet };
      // Only Car Wars has repairs to tick.
      draft.carriesDamage = isCarWars(draft.rules);
    });
  return (
    <Section title="Rules">
      <TextField label="Name" {...bound(event, 'name', editEvent)} />
      <NotesField
        label="Notes"
        placeholder="When, where, and any house rules"
        {...bound(event, 'notes', editEvent)}
      />
      <div className="grid grid-cols-2 gap-3">
        <SelectField
          label="Game"
          value={rules.ruleSet}
          // Its fights are scored by its game's rules.
          options={rowOptions(
            RULE_SETS.filter(({ id }) => !event.rounds[0] || id === rules.ruleSet),
          )}
          onChange={changeGame}
        />
        {budget && (
          <OptionalNumberField
            label={budget.label}
            placeholder={isCarWars(rules) ? 'Any, in $' : 'Any'}
            schema={eventLimits.budget}
            {...bound(rules, 'budget', edit)}
          />
        )}
        {isCarWars(rules) && (
          <>
            <SelectField
              label="Skill limit"
              options={[{ value: undefined, label: 'None' }, ...SKILL_LEVELS]}
              {...bound(rules, 'skillLimit', edit)}
            />
            <SelectField
              label="Arena"
              options={[{ value: undefined, label: 'No map' }, ...rowOptions(ARENAS)]}
              {...bound(rules, 'arena', edit)}
            />
          </>
        )}
      </div>
      <Kinds {...{ rules, edit }} />
      {isCarWars(rules) && (
        <>
          <Bans {...{ rules, edit }} />
          <CheckField label="Allow military equipment" {...ticked(rules, 'allowMilitary', edit)} />
          <Disclosure label="Books" summary={barredText(booksOf(rules))}>
            <BookFields
              books={booksOf(rules)}
              onChange={(books) => edit((draft) => (draft.books = books))}
            />
          </Disclosure>
        </>
      )}
    </Section>
  );
}
