import { memo, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { createStore, type StoreApi } from 'zustand';
import { dollars, joined } from '@/core/format';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { OptionalNumberField } from '@/ui/fields/number-field';
import { RefusedContext } from '@/ui/fields/field-form';
import { SelectField } from '@/ui/fields/select-field';
import { Disclosure, Section } from '@/ui/section';
import { bound, ticked, type Edit } from '@/ui/workshop';
import { DIVISIONS, DOLLARS_PER_DIVISION } from '@/games/car-wars/design/budget';
import { limits, type Vehicle } from '@/games/car-wars/design/schema';
import { BOOK_NAMES, BOOKS, type Book } from '@/games/car-wars/design/terms';
import type { VehicleProps } from './props';
import { SKILL_LEVELS } from './shared-fields';

/** Whether the form's Budget holds text that cannot be used. Fit armour, in the toolbar, asks. */
export const budgetRefused: StoreApi<boolean> = createStore<boolean>(() => false);

/** For a `RefusedContext` round that field. */
function reportBudgetRefused(): () => void {
  budgetRefused.setState(true, true);
  return () => budgetRefused.setState(false, true);
}

const BUDGETS = DIVISIONS.map((division) => ({
  value: division * DOLLARS_PER_DIVISION,
  label: `Division ${division}`,
}));

type Props = Pick<Vehicle, 'budget' | 'books' | 'skillLimit' | 'allowMilitary'> & {
  /** Design for me does not offer its kind. */
  unsearched?: boolean;
  edit: Edit<Vehicle>;
};

export function LimitsSection({
  design,
  edit,
  unsearched,
}: VehicleProps & Pick<Props, 'unsearched'>): ReactNode {
  const { budget, books, skillLimit, allowMilitary } = design;
  return <LimitFields {...{ budget, books, skillLimit, allowMilitary, unsearched, edit }} />;
}

const LimitFields = memo(function LimitFields(props: Props) {
  const { edit, ...shown } = props;
  const { budget, books, skillLimit } = shown;
  const budgetField = bound(shown, 'budget', edit);
  const isOwnFigure = budget !== undefined && BUDGETS.every(({ value }) => value !== budget);
  const folded = joined(', ', [
    barredText(books),
    skillLimit !== undefined && `skills up to ${skillLimit}`,
  ]);

  return (
    <Section title="Limits">
      <div className="fields">
        <RefusedContext value={reportBudgetRefused}>
          <OptionalNumberField
            label="Budget"
            field="budget"
            placeholder="Any, in $"
            schema={limits.cost}
            {...budgetField}
          />
        </RefusedContext>
        <SelectField
          label="Division"
          options={[
            { value: undefined, label: 'None' },
            ...(isOwnFigure ? [{ value: budget, label: dollars(budget) }] : []),
            ...BUDGETS,
          ]}
          {...budgetField}
        />
        <div className="col-span-2 sm:mt-5">
          <CheckField
            label="Allow military equipment"
            field="military"
            {...ticked(props, 'allowMilitary', edit)}
          />
        </div>
      </div>
      <Disclosure label="Books and skills" summary={folded}>
        <BookFields
          books={books}
          onChange={(allowed) => edit((draft) => (draft.books = allowed))}
        />
        <SelectField
          label="Skill limit"
          hint="The highest level that anyone may have in any skill"
          field="skillLimit"
          className="[&>select]:max-w-40"
          options={[{ value: undefined, label: 'None' }, ...SKILL_LEVELS]}
          {...bound(shown, 'skillLimit', edit)}
        />
      </Disclosure>
      {!props.unsearched && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <Button onClick={() => navigate(`/design-for-me${location.hash.slice(1)}`)}>
            Design for me
          </Button>
          <p className="text-xs text-muted">Find designs that beat this one, or build on it.</p>
        </div>
      )}
    </Section>
  );
});

/** "not Pyramid, not Other". */
export function barredText(books: readonly Book[] = BOOKS): string {
  return BOOKS.flatMap((book) => (books.includes(book) ? [] : `not ${BOOK_NAMES[book]}`)).join(
    ', ',
  );
}

interface BookFieldsProps {
  /** Absent means all. */
  books?: readonly Book[];
  onChange: (books?: Book[]) => void;
}

export function BookFields({ books = BOOKS, onChange }: BookFieldsProps): ReactNode {
  const allow = (book: Book, on: boolean) => {
    const allowed = BOOKS.filter((each) => (each === book ? on : books.includes(each)));
    onChange(allowed.length < BOOKS.length ? allowed : undefined);
  };
  return (
    <fieldset data-field="books">
      <legend className="text-xs font-medium text-muted">Books allowed</legend>
      <div className="flex flex-wrap gap-x-5">
        {BOOKS.map((book) => (
          <CheckField
            key={book}
            label={BOOK_NAMES[book]}
            checked={books.includes(book)}
            onChange={(on) => allow(book, on)}
          />
        ))}
      </div>
    </fieldset>
  );
}
