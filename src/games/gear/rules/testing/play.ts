import { playEvent } from '@/core/testing/table';
import { playRules } from '../play/rules';
import { hunterWith } from './gears';

/** A Hunter in play, with changes to its design and its state. */
export function inPlay(changes = {}, state = {}) {
  const design = hunterWith(changes);
  return { design, state: { ...playRules.start(design), ...state } };
}

export function play(machine, event, faces = []) {
  return playEvent(playRules, machine, event, faces);
}

export const hit = (damage, ...qualities) => ({ type: 'hit', damage, facing: 'front', qualities });

/** A single shot from the first weapon, at short range. */
export const shot = (changes = {}) => ({
  means: '1',
  range: 'short',
  burst: 0,
  cover: 0,
  facing: 'front',
  ...changes,
});

/** The pilot of the house rules' worked example. */
export const DUELIST = { pilot: { piloting: 4, agility: 1 } };
export const FLAT_OUT = { mode: 'ground', pace: 'top' };
