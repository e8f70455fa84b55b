import { playEvent } from '@/core/testing/table';
import { NO_EXTRAS } from '../play/crew';
import { playRules } from '../play/rules';
import { twelveTube } from './designs';

/** The keys of the Twelve-Tube Walker's crew. */
export const CREW = { skipper: 1, xo: 2, guns: 3, slinger: 4, nav: 5, nose: 6, operator: 7 };

export const NEXT_TURN = { type: 'turn', steps: { reactors: true, layer: true } };
export const AIM = { crew: CREW.guns, actions: 1, extras: NO_EXTRAS, inSight: true };

/** The Twelve-Tube Walker in play, with changes to its state and design. */
export function inPlay(state: object = {}, changes: object = {}) {
  const design = twelveTube(changes);
  return { design, state: { ...playRules.start(design), ...state } };
}

/** In turn 2, with a salvo launched in turn 1. */
export function withSalvo(missiles: string, state: object = {}, changes: object = {}) {
  const salvos = [{ key: 1, name: 'Salvo', missiles, launchedOn: 1 }];
  return inPlay({ turn: 2, salvos, ...state }, changes);
}

export function after(machine, event, ...faces: number[]) {
  return playEvent(playRules, machine, event, faces);
}
