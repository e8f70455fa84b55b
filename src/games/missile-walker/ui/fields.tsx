import { useMemo, type ReactNode } from 'react';
import type { FieldProps } from '@/ui/fields/field';
import { SelectField } from '@/ui/fields/select-field';
import { parserOf, TypedField } from '@/ui/fields/typed-field';
import type { Edit, FormProps } from '@/ui/workshop';
import type { MissileWalkerFigures } from '../rules/derive';
import { dieText } from '../rules/labels';
import { readDamage, readMissiles } from '../rules/notation/typed';
import type { CustomWarhead, DamageDice, MissileWalker } from '../rules/schema';
import { SKILL_DICE, UNTRAINED, type SkillDie } from '../rules/terms';
import { diceText, lettersText, WARHEADS } from '../rules/warheads';

export type WalkerFormProps = FormProps<MissileWalker, MissileWalkerFigures>;

/** A section takes only the slices that it shows, so that typing elsewhere does not render it. */
export type SliceProps<Key extends keyof MissileWalker = never> = Pick<MissileWalker, Key> & {
  edit: Edit<MissileWalker>;
};

interface ValueProps<Value> extends FieldProps {
  value: Value;
  onChange: (value: Value) => void;
}

/** A salvo typed as letters. It comes back in killing-line order. */
export function MissilesField({
  customWarheads,
  ...field
}: ValueProps<string> & { customWarheads: readonly CustomWarhead[] }): ReactNode {
  const parser = useMemo(() => {
    const letters = [...WARHEADS, ...customWarheads].map(({ letter }) => letter);
    return parserOf((typed) => readMissiles(typed, letters));
  }, [customWarheads]);
  const input = { placeholder: 'Such as HHHFFE', autoCapitalize: 'characters', spellCheck: false };
  return <TypedField parser={parser} format={lettersText} input={input} {...field} />;
}

const damageParser = parserOf(readDamage);
const optionalDamageParser = parserOf<DamageDice | undefined>((typed) =>
  typed.trim() ? readDamage(typed) : { value: undefined },
);
const optionalDiceText = (damage?: DamageDice) => (damage ? diceText(damage) : '');

export function DamageField(props: ValueProps<DamageDice>): ReactNode {
  return <TypedField parser={damageParser} format={diceText} {...props} />;
}

export function OptionalDamageField(props: ValueProps<DamageDice | undefined>): ReactNode {
  const input = { placeholder: 'None' };
  return (
    <TypedField parser={optionalDamageParser} format={optionalDiceText} input={input} {...props} />
  );
}

const DIE_OPTIONS = SKILL_DICE.map((die) => ({
  value: die,
  label: die === UNTRAINED ? 'None' : dieText(die),
}));

export function DieField(props: ValueProps<SkillDie>): ReactNode {
  return <SelectField options={DIE_OPTIONS} {...props} />;
}
