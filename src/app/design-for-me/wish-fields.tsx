import { useCallback, type ReactNode } from 'react';
import { toggled } from '@/core/parts';
import { KINDS } from '@/games/car-wars/kinds/search';
import { divisionOf } from '@/games/car-wars/design/budget';
import { limits } from '@/games/car-wars/design/schema';
import { keepableParts } from '@/games/car-wars/search/brief';
import { barredText, BookFields } from '@/games/car-wars/ui/form/limits-section';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { ChoiceField } from '@/ui/fields/choice-field';
import { NumberField, OptionalNumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { SelectField, type Option } from '@/ui/fields/select-field';
import { Disclosure } from '@/ui/section';
import { useLoaded } from '@/ui/use-loaded';
import { designOptions } from '../design-options';
import { openContender, useDesk, wish, wishFor } from './wishes';

/** The design whose builder led here. */
export interface Origin extends Option<string> {
  game: (typeof KINDS)[number];
}

export function WishFields({ origin }: { origin?: Origin }): ReactNode {
  const { kind, budget, speed, books, opponent, keep } = useDesk((desk) => desk.wishes);
  return (
    <>
      {origin && <OriginField origin={origin} />}
      <ChoiceField
        label="Kind"
        className="[&>div]:grid [&>div]:grid-cols-2"
        value={kind}
        options={wordOptions(KINDS)}
        onChange={wishFor}
      />
      <div className="grid grid-cols-2 items-start gap-3">
        <NumberField
          label="Budget"
          hint={`In $: Division ${divisionOf(budget)}`}
          value={budget}
          schema={limits.cost}
          onChange={(value) => wish({ budget: value })}
        />
        <OptionalNumberField
          label="Least speed"
          hint="Top speed, in mph"
          placeholder="Any"
          value={speed}
          schema={limits.speed}
          onChange={(value) => wish({ speed: value })}
        />
      </div>
      <DesignField
        label="Opponent"
        none="The stock of that Division"
        {...{ origin, value: opponent }}
        onChange={(route) => wish({ opponent: route })}
      />
      <DesignField
        label="Keep parts of"
        none="No design"
        {...{ origin, kind, value: keep }}
        onChange={(route) => wish({ keep: route, parts: [] })}
      />
      {keep && <PartFields route={keep} />}
      <Disclosure label="Books" summary={barredText(books) || 'All'}>
        <BookFields books={books} onChange={(allowed) => wish({ books: allowed })} />
      </Disclosure>
    </>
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

function DesignField({ none, origin, kind, value, ...field }: DesignFieldProps) {
  const load = useCallback(() => designOptions(kind ? [kind] : KINDS), [kind]);
  const known = useLoaded(load).value;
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

function PartFields({ route }: { route: string }) {
  const parts = useDesk((desk) => desk.wishes.parts);
  const { value, refusal } = useLoaded(useCallback(() => openContender(route), [route]));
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
