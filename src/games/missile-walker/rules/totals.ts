import { counted, figure, signed } from '@/core/format';
import type { Total } from '@/core/game';
import { columnWorking } from '@/core/ledger';
import { ALERTS } from './catalogue';
import {
  budget,
  chargeAt,
  isFitted,
  lastsText,
  refillText,
  type Drain,
  type MissileWalkerFigures,
} from './derive';
import { hullName, toughnessText } from './labels';
import type { MissileWalker } from './schema';

/** "12 used, 0 free". */
export function tubesText({ used, free }: MissileWalkerFigures): string {
  return `${figure(used)} used, ${free < 0 ? `${figure(-free)} too many` : `${figure(free)} free`}`;
}

function netPower(
  label: string,
  drain: Drain,
  walker: MissileWalker,
  figures: MissileWalkerFigures,
): Total {
  const turn = budget(figures, [drain]);
  const drawn = (amount: number) => figure(-amount);
  const endurance = turn.lasts === undefined ? 'power a turn' : `a turn, for ${lastsText(turn)}`;
  return {
    label,
    value: turn.net,
    text: signed(turn.net),
    remark: isFitted(walker, drain) ? endurance : 'not fitted',
    working: () => [
      ...columnWorking(figures.ledger, 'output', signed),
      ...columnWorking(figures.ledger, 'always', drawn),
      ...columnWorking(figures.ledger, drain, drawn),
    ],
  };
}

export function totals(walker: MissileWalker, figures: MissileWalkerFigures): Total[] {
  const { hull } = walker;
  const { ledger, tubes, storage } = figures;
  return [
    {
      label: 'Tubes',
      value: tubes,
      text: figure(tubes),
      remark: `(${tubesText(figures)})`,
      headline: counted(tubes, 'tube'),
      working: () => [
        ...columnWorking(ledger, 'tubes', figure),
        ...columnWorking(ledger, 'used', (used) => `uses ${figure(used)}`),
      ],
    },
    {
      label: 'Toughness',
      value: hull.toughness,
      text: toughnessText(hull),
      headline: `Toughness ${toughnessText(hull)}`,
      working: () => [
        { label: hullName(hull), value: figure(hull.toughness - hull.armour), field: 'hull' },
        { label: 'Armour, which AP cancels', value: figure(hull.armour), field: 'hull.armour' },
      ],
    },
    {
      label: 'Capacitors',
      value: storage,
      text: figure(storage),
      remark: `refill: ${refillText(figures, budget(figures, []))}`,
      working: () =>
        ALERTS.map((alert) => ({
          label: `At ${alert.name}, ${alert.percent}%`,
          value: figure(chargeAt(alert, storage)),
          field: 'capacitors',
        })),
    },
    netPower('Under cloak', 'cloak', walker, figures),
    netPower('Under shields', 'shields', walker, figures),
    netPower('Running', 'running', walker, figures),
  ];
}

export function headroom(walker: MissileWalker, figures: MissileWalkerFigures): string {
  const screen = isFitted(walker, 'shields') ? 'shields' : 'cloak';
  const turn = budget(figures, [screen, 'running']);
  const under = isFitted(walker, screen) ? ` under ${screen}` : '';
  return `Can run${under} ${turn.lasts === undefined ? '' : 'for '}${lastsText(turn)}`;
}
