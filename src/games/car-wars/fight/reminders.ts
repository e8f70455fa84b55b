import { signed } from '@/core/format';
import type { KindRules, Unit } from './combat';

const COMMON: KindRules['reminders'] = {
  moving: [
    'In each phase: change speed (once a turn), move with the fastest first, then fire.',
    'A crash result is shown on the next move. Its loss of speed and its damage are taken at once.',
    'Check each counter of spikes or mines once. Smoke lasts 60 turns, paint through the next turn, and flaming oil lights after a phase and burns for five turns.',
  ],
  firing: [
    'Each person has one firing action a turn, and each weapon fires once.',
    'All fire in a phase is simultaneous: a weapon or a person lost to it may still fire until the phase ends.',
    'A weapon on automatic fires straight out as the turn ends. Without a map, dial its target, or “Nothing” if its line is clear.',
    'An area weapon may sweep several pedestrians within 1″ of each other, for half damage each; a flamethrower does them full damage.',
    'A link fires its weapons only: work any equipment on it by hand. A fake does nothing. Settle a grenade’s scatter and blast, and a power pack’s extra shots, by hand.',
    'Pedestrians move ¼″ a phase, fire once a turn and then stay put. They never set off mines.',
  ],
  damage: [
    'A person is wounded by 1 point, with every skill at −2, knocked out by 2 and killed by 3.',
    'Ten damage in a phase drops debris. Twenty, or the loss of a wheel or of metal, drops an obstacle.',
  ],
  collisions: ['One roll serves both, and each inflicts it times its own damage modifier.'],
};

export function remindersOf({ anatomy }: Unit, topic: keyof KindRules['reminders']): string[] {
  return [...anatomy.reminders[topic], ...COMMON[topic]];
}

/** "To hit it: 0 from the side and −1 from the front or back". */
export function sizeText(part: string, side: number, frontOrBack: number): string {
  return `To hit ${part}: ${signed(side)} from the side and ${signed(frontOrBack)} from the front or back`;
}
