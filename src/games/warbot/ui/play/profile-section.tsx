import type { ReactNode } from 'react';
import { joined } from '@/core/format';
import { SelectField } from '@/ui/fields/select-field';
import { STATS } from '../../rules/catalogue';
import { placeText, statText, weaponText } from '../../rules/labels';
import { canMove, lostWeapons, type Bot } from '../../rules/play/state';
import type { BotProps } from './props';

function Stats({ bot }: { bot: Bot }) {
  const stats = { ...bot.figures.stats, ...(!canMove(bot) && { MOV: 0 }) };
  return (
    <dl className="grid grid-cols-5 text-center">
      {STATS.map((stat) => (
        <div key={stat}>
          <dt className="caption">{stat}</dt>
          <dd className="text-xl font-semibold">{statText(stat, stats[stat])}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ProfileSection({ bot, moves }: BotProps): ReactNode {
  const { chassis, weapons, addOns } = bot.figures;
  const lost = lostWeapons(bot);
  const abilities = addOns.filter(({ row }) => row.origin ?? !row.repeats);
  const forfeits = [
    { value: undefined, label: 'Not chosen yet' },
    ...weapons.map((weapon) => ({
      value: weapon.key,
      label: `${weapon.row.name} (${placeText(weapon).toLowerCase()})`,
    })),
  ];
  return (
    <>
      <p className="text-muted">
        {bot.label}: {chassis.name}
      </p>
      <Stats bot={bot} />
      <ul aria-label="Weapons and abilities" className="divide-y divide-line empty:hidden">
        {weapons.map((weapon) => (
          <li key={weapon.key} className="py-1.5">
            <p className="flex justify-between gap-3">
              <span className={lost.includes(weapon) ? 'text-muted line-through' : 'font-semibold'}>
                {weapon.row.name}
              </span>{' '}
              <span className={`text-xs ${lost.includes(weapon) ? 'text-danger' : 'text-muted'}`}>
                {joined(' · ', [lost.includes(weapon) && 'Lost', placeText(weapon)])}
              </span>
            </p>
            <p className="text-xs text-muted">{weaponText(weapon)}</p>
          </li>
        ))}
        {abilities.map(({ key, row }) => (
          <li key={`add-on ${key}`} className="py-1.5">
            <p className="font-semibold">{row.name}</p>
            <p className="text-xs text-muted">{row.effect}</p>
          </li>
        ))}
      </ul>
      {bot.state.forfeit !== undefined && (
        <SelectField
          label="Given up with the head"
          value={bot.state.forfeit}
          options={forfeits}
          onChange={(weapon) => moves.setForfeit({ ...bot.which, weapon })}
        />
      )}
    </>
  );
}
