import { sumBy } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { newHit, type Play, type Unit } from '../combat';
import { isAfoot, isDestroyed } from '../crew';
import { nextLoad } from '../gunnery/plan';
import { spreadExplosion } from '../map/blasts';
import { happensOn } from '../rolls';
import { BODY } from '../state';
import { strikePart, throughPlates } from './damage';
import { afterHit, fireTrace } from './hits';

export function ignite(
  { verdict }: Play,
  { anatomy, state, label }: Unit,
  place: string = BODY,
): void {
  if (state.fires.includes(place)) return;
  state.fires.push(place);
  const foot = anatomy.feet.find(({ id }) => id === place);
  verdict(() => `${label}${foot ? `’s ${foot.name.toLowerCase()}` : ''} catches fire.`);
}

function rollToIgnite(play: Play, unit: Unit): void {
  const { state, label } = unit;
  for (const [place, heat] of groupBy(state.heat, ({ on }) => on)) {
    const most = Math.floor(sumBy(heat, ({ modifier }) => modifier));
    if (most < 2 || state.fires.includes(place)) continue;
    const rolled = play.total(2, 6, `${label}: fire on ${most} or less`);
    play.say(() => `${label} has fire modifiers of ${most}: rolled ${rolled}.`);
    if (rolled <= most) ignite(play, unit, place);
  }
  state.heat = state.heat.filter((heat) => heat.turns-- > 0);

  const { ignition } = state.thisTurn;
  if (ignition === 0 || state.fires.includes(BODY)) return;
  if (happensOn(play, `${label}, hit where it can ignite, catches fire`, ignition))
    ignite(play, unit);
}

function extinguishes(play: Play, { anatomy, state, label }: Unit): boolean {
  const { extinguisher, plant } = anatomy;
  if (extinguisher === 0 || isDestroyed(state, plant)) return false;
  return happensOn(play, `The extinguisher of ${label} works`, extinguisher);
}

function scorch(play: Play, unit: Unit): void {
  const { anatomy, state, label } = unit;
  const whole = state.fires.includes(BODY);
  const hit = newHit(play, unit, 'burning', 'underbody');
  hit.hushed = true;
  const parts = [...anatomy.components, ...anatomy.feet].filter(
    (part) =>
      (whole || state.fires.includes(part.id)) && !part.fireproof && !isDestroyed(state, part),
  );
  play.verdict(() => `${label} burns: 1 to ${whole ? 'everything' : 'each tyre on fire'}.`);
  for (const part of parts) strikePart(hit, part, 1);
  for (const { locations, armour } of whole ? anatomy.hulls : []) {
    for (const { id, apart } of locations) {
      if (!apart) throughPlates(hit, armour[id] ?? [], 1);
    }
  }
  afterHit(hit);
  const burntOut = anatomy.feet.filter((foot) => isDestroyed(state, foot)).map(({ id }) => id);
  state.fires = state.fires.filter((place) => !burntOut.includes(place));
}

function rollToExplode(play: Play, unit: Unit): void {
  const { anatomy, state, label } = unit;
  const armed = anatomy.guns.some(
    (gun) => nextLoad(unit, gun)?.round.explosive && !state.gone.includes(gun.place),
  );
  if (!armed || !state.fires.includes(BODY)) return;
  if (!happensOn(play, `With what it carries, ${label} explodes`, 1)) return;
  play.verdict('It explodes. All aboard die, and anything within 2″ takes 1d.');
  for (const person of anatomy.people) if (!isAfoot(state, person)) state.left[person.id] = 0;
  Object.assign(state, { exploded: true, speed: 0, fires: [], heat: [], waiting: [] });
  spreadExplosion(play, unit);
}

/** As the turn ends: catching fire, putting it out, burning and exploding. */
export function burn(play: Play, unit: Unit): void {
  const { state, label } = unit;
  if (state.exploded) return;
  if (state.heat.length > 0 || state.thisTurn.ignition > 0) rollToIgnite(play, unit);
  if (state.fires.length === 0) return;
  if (extinguishes(play, unit)) {
    state.fires = [];
    return play.verdict(() => `${label} puts the fire out.`);
  }
  play.dealtBy(fireTrace(unit), () => {
    scorch(play, unit);
    rollToExplode(play, unit);
  });
}
