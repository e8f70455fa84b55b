import multipliers from '@data/gear/multipliers.json';
import speeds from '@data/gear/speed-modifiers.json';
import { ifGiven, labelled, span, type Compendium, type Part } from '@/core/compendium';
import { capitalised, counted, figure, signed } from '@/core/format';
import { cite } from '@/core/rulings';
import { PILOTS, TRAITS, WEAPONS, type TraitRow, type WeaponRow } from '../rules/catalogue';
import { tableMultiplier } from '../rules/derive';
import { RATING_NAMES, type Multiplied } from '../rules/terms';
import { priceText, scaleEffect } from '../rules/traits';
import { qualitiesText, rangeText, takesRounds } from '../rules/weapons';

function weapon(row: WeaponRow): Part {
  return {
    name: row.name,
    aliases: [row.code],
    group: `${capitalised(row.kind)} weapons`,
    does: capitalised(qualitiesText(row)),
    figures: labelled({
      Damage: `×${figure(row.multiplier)}`,
      Accuracy: signed(row.accuracy),
      ROF: row.rof,
      'Range, hexes': rangeText(row),
      TV: figure(row.tv),
    }),
    details: labelled({
      'TV a round': takesRounds(row) && row.tvPerRound,
      'Usual load': ifGiven(row.usualRounds, (rounds) => counted(rounds, 'round')),
      'Minimum Size': row.minSize,
      Book: row.book,
    }),
  };
}

function trait(row: TraitRow): Part {
  const atScale = scaleEffect({ perks: [], flaws: [] }, row.id);
  return {
    name: row.name,
    aliases: row.aliases,
    does: atScale ? cite('haywire', atScale) : row.effect,
    figures: labelled({ Points: cite('threat-value', priceText(row)) }),
    details: labelled({
      'In the tactical game': atScale && row.effect,
      Rating: row.rated && (ifGiven(row.maxRating, (most) => span(1, most)) ?? 'Any'),
      'Taken for': row.appliesTo && `One ${row.appliesTo}`,
      Repeats: row.repeats && 'May be taken more than once',
    }),
  };
}

export const heavyGear: Compendium = {
  rules: 'Heavy Gear',
  pages: /^gear/,
  lists: [
    {
      title: 'Weapons',
      note: 'Ranges are short, medium, long and extreme.',
      parts: WEAPONS.map(weapon),
    },
    { title: 'Perks', parts: TRAITS.perks.map(trait) },
    { title: 'Flaws', parts: TRAITS.flaws.map(trait) },
  ],
  tables: [
    {
      title: 'Standard crews',
      head: ['Crew', 'Piloting', 'Agility', 'Gunnery', 'Perception', 'Tactical TV'],
      rows: PILOTS.map((row) => [
        row.name,
        row.piloting,
        signed(row.agility),
        row.gunnery,
        signed(row.perception),
        `×${figure(row.tvFactor)}`,
      ]),
    },
    {
      title: 'Defence by speed',
      head: ['Hexes moved', 'Modifier'],
      rows: speeds.map(({ fromHexes, modifier }, index) => [
        ifGiven(speeds[index + 1], (next) => span(fromHexes, next.fromHexes - 1)) ??
          `${fromHexes} or more`,
        signed(modifier),
      ]),
    },
    {
      title: 'Threat Value multipliers',
      note: cite('threat-value', 'Each is an estimate.'),
      head: ['Rating', 'Multiplier'],
      rows: (multipliers as { of: Multiplied; rating: number }[]).map(({ of, rating }) => [
        `${RATING_NAMES[of]} ${signed(rating)}`,
        `×${tableMultiplier(of, rating).text}`,
      ]),
    },
  ],
};
