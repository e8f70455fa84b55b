import type { ReactNode } from 'react';
import { counted, listed, mph } from '@/core/format';
import { toggled } from '@/core/parts';
import { KINDS, KITS } from '@/games/car-wars/kinds/search';
import { divisionOf } from '@/games/car-wars/design/budget';
import { limits } from '@/games/car-wars/design/schema';
import { keepableParts, QUICK } from '@/games/car-wars/search/brief';
import { FIGHTING_STYLES } from '@/games/car-wars/search/kit';
import { barredText, BookFields } from '@/games/car-wars/ui/form/limits-section';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { ChoiceField } from '@/ui/fields/choice-field';
import { NumberField, OptionalNumberField } from '@/ui/fields/number-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { Disclosure } from '@/ui/section';
import { useLoaded } from '@/ui/loading';
import { designOptions } from '../design-options';
import { openEntrant, useDesk, wish, wishFor, type Origin, type Wishes } from './wishes';

const ACCELERATIONS = [undefined, ...QUICK].map((value) => ({
  value,
  label: value ? mph(value) : 'Any',
}));

export function WishFields({ origin }: { origin?: Origin }): ReactNode {
  const wishes = useDesk((desk) => desk.wishes);
  const { kind, kinds = KINDS, style, budget, books, keep } = wishes;
  const { styles, leastSpeed } = KITS[kind];
  const field = <Key extends keyof Wishes>(key: Key) => ({
    value: wishes[key],
    onChange: (value: Wishes[Key]) => wish({ [key]: value }),
  });
  return (
    <>
      {origin && <OriginField origin={origin} />}
      <FurtherLimits {...wishes} />
      <ChoiceField
        label="Kind"
        className="[&>div]:grid [&>div]:grid-cols-2"
        value={kind}
        options={wordOptions(kinds)}
        onChange={wishFor}
      />
      <div className="grid grid-cols-2 items-start gap-3">
        <NumberField
          label="Budget"
          hint={`In $: Division ${divisionOf(budget)}`}
          schema={limits.cost}
          {...field('budget')}
        />
        <SelectField
          label="Style"
          hint={style && FIGHTING_STYLES[style].text}
          options={[
            { value: undefined, label: 'One of each' },
            ...styles.map((id) => ({ value: id, label: FIGHTING_STYLES[id].name })),
          ]}
          {...field('style')}
        />
        <OptionalNumberField
          label="Least speed"
          hint="Top speed, in mph"
          placeholder={String(leastSpeed ?? 'Any')}
          schema={limits.speed}
          {...field('speed')}
        />
        <SelectField
          label="Least acceleration"
          options={ACCELERATIONS}
          {...field('acceleration')}
        />
      </div>
      <DesignField
        label="Opponent"
        none="The stock of that Division"
        origin={origin}
        {...field('opponent')}
      />
      <DesignField
        label="Keep parts of"
        none="No design"
        {...{ origin, kind, value: keep }}
        onChange={(route) => wish({ keep: route, parts: [] })}
      />
      {keep && <PartFields route={keep} parts={wishes.parts} />}
      <Disclosure label="Books" summary={barredText(books) || 'All'}>
        <BookFields books={books} onChange={(allowed) => wish({ books: allowed })} />
      </Disclosure>
    </>
  );
}

/** Those that came with an event or a design, and have no field here. */
function FurtherLimits({ kinds, skillLimit, banned = [] }: Wishes) {
  const rules = [
    kinds !== undefined && kinds.length < KINDS.length && 'only these kinds',
    skillLimit !== undefined && `no skill above ${skillLimit}`,
    banned.length > 0 && counted(banned.length, 'banned part'),
  ].filter((rule) => rule !== false);
  if (rules.length === 0) return null;
  return (
    <div className="flex items-center justify-between gap-3">
      <p className="text-sm">Further limits: {listed(rules)}.</p>
      <Button onClick={() => wish({ kinds: undefined, skillLimit: undefined, banned: undefined })}>
        Lift them
      </Button>
    </div>
  );
}

function OriginField({ origin: { value: route, label, game } }: { origin: Origin }) {
  const { opponent, keep } = useDesk((desk) => desk.wishes);
  return (
    <ChoiceField
      className="[&>div]:grid [&>div]:grid-cols-2"
      label={`Starting from ${label}`}
      value={keep === route ? 'keep' : opponent === route ? 'beat' : ''}
      options={[
        { value: 'beat', label: 'Beat it' },
        { value: 'keep', label: 'Build on it' },
      ]}
      onChange={(use) =>
        wish(
          use === 'beat'
            ? { opponent: route, keep: undefined, parts: [] }
            : { opponent: undefined, keep: route, parts: ['body'], kind: game },
        )
      }
    />
  );
}

interface DesignFieldProps {
  label: string;
  none: string;
  origin?: Origin;
  /** Any, unless given. */
  kind?: string;
  value?: string;
  onChange: (route?: string) => void;
}

const optionsOf = (kind?: string) => designOptions(kind ? [kind] : KINDS);

function DesignField({ none, origin, kind, value, ...field }: DesignFieldProps) {
  const known = useLoaded(optionsOf, kind).value;
  const first = origin && (!kind || kind === origin.game) ? [origin] : [];
  const options = [...first, ...(known ?? []).filter((each) => each.value !== first[0]?.value)];
  // A shared link's design, or one deleted since, is in no list.
  const unlisted = value && options.every((each) => each.value !== value);
  const chosen = unlisted ? [{ value, label: known ? 'The design chosen before' : '' }] : [];
  return (
    <SelectField
      {...field}
      value={value}
      options={[{ value: undefined, label: none }, ...chosen, ...options]}
    />
  );
}

function PartFields({ route, parts }: { route: string; parts: string[] }) {
  const { value, refusal } = useLoaded(openEntrant, route);
  if (refusal) return <Callout tone="error">{refusal}</Callout>;
  return (
    <fieldset className="min-w-0">
      <legend className="text-xs font-medium text-muted">Tick what must stay</legend>
      {value &&
        keepableParts(value).map(({ id, name }) => (
          <CheckField
            key={id}
            label={name}
            checked={parts.includes(id)}
            onChange={(on) => wish({ parts: toggled(parts, id, on) })}
          />
        ))}
    </fieldset>
  );
}
