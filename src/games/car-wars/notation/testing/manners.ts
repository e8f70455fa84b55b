import { capitalised, dollars, figure, joined, listed } from '@/core/format';
import { armourRow, shortName } from '@/games/car-wars/design/catalogue';
import { LOCATIONS } from '@/games/car-wars/kinds/walker/schema';
import { isLinked, isPair, platingOf } from './posts';

// Three ways to write a post, which share no code with the app's own writer.

const LOCATION_NAMES = Object.fromEntries(LOCATIONS.map(({ id, name }) => [id, name]));
const NUMBERS = ['no', 'one', 'two', 'three', 'four'];
const lower = ({ name }) => name.toLowerCase();
const pick = (whim, ...ways) => ways[whim % ways.length];
const plural = (name, count) => (count > 1 ? `${name}s` : name);
const tyreCount = ({ frontTyres, backTyres }) => frontTyres + backTyres;
const abbreviated = (name) =>
  name
    .replace(/extra-heavy/i, 'x-hvy.')
    .replace(/heavy(?!-)/i, 'hvy.')
    .replace(/standard/i, 'std.')
    .replace(/improved/i, 'imp.')
    .replace(/off-road/i, 'OR');

function lettered(armour, order) {
  const locations = Object.keys(armour).toSorted(
    (a, b) => order.indexOf(a[0]) - order.indexOf(b[0]),
  );
  const label = (location) =>
    /Leg/.test(location) ? `${LOCATION_NAMES[location]} ` : location[0].toUpperCase();
  return locations.map((location) => label(location) + armour[location]).join(', ');
}

function rulebookArm(arm, whim) {
  const { row, count, place, ammo, magazine } = arm;
  const name = shortName(row).length > 1 && shortName(row) !== 'SC' ? shortName(row) : lower(row);
  const some = (number, adjective?) =>
    joined(' ', [
      number > 1 && pick(whim, number, NUMBERS[number]),
      isLinked(arm) && 'linked',
      adjective,
      plural(name, number),
    ]);
  const extras = [
    ammo && `${shortName(ammo)} ammo`,
    magazine && (count > 1 || isPair(place) ? 'extra magazines' : 'extra magazine'),
    platingOf(arm) && `${platingOf(arm)} pts. component armor`,
  ].filter(Boolean);
  const placed = {
    turret: pick(
      whim,
      some(count, 'turreted'),
      `${some(count)} in turret`,
      `turret with ${some(count)}`,
    ),
    sides: pick(whim, `${some(count)} each side`, `${some(count)} on each side`),
    sponsons: pick(
      whim,
      `${some(count)} in each of two sponsons`,
      `2 sponsons with ${some(count)} each`,
    ),
    EWPs: pick(whim, `${some(count)} in each of 2 EWPs`, `an EWP on each side with ${some(count)}`),
  }[place];
  const where = place === 'back' ? pick(whim, 'rear', 'back') : place;
  return joined(' ', [placed ?? `${some(count)} ${where}`, extras[0] && `with ${listed(extras)}`]);
}

function rulebook(post, figures) {
  const { frame, body, chassis, suspension, tyre, radial, guards } = post.base;
  const parts = joined(', ', [
    frame ? `${frame.name} walker` : body.name,
    body && body.kind !== 'cycle' && abbreviated(lower(chassis)),
    body && abbreviated(lower(suspension)),
    lower(post.plant) + (post.catalysts ? ' with platinum catalysts' : ''),
    body && joined(' ', [tyreCount(body), shortName(tyre), radial && 'radial', 'tires']),
    body?.kind === 'cycle' ? 'cyclist' : 'driver',
    post.gunner && 'gunner',
    ...post.arms.map((arm) => rulebookArm(arm, post.whim)),
    post.computer && lower(post.computer),
    ...post.accessories.map(lower),
  ]);
  const type =
    post.armourType === 'plastic' ? 'Armor' : `${shortName(armourRow(post.armourType))} armor`;
  const armour = joined(', ', [
    lettered(post.armour, 'frlbtu'),
    guards && `${guards}-pt. wheelguards back`,
  ]);
  const totals =
    figures &&
    `Accel. ${figures.acceleration}, top speed ${figures.topSpeed}, HC ${figures.hc}; ${figure(figures.weight)} lbs., ${dollars(figures.cost)}.`;
  const variant = pick(post.whim, '', '\nOption I – Replace the weapons with two lasers. $40,000.');
  return joined(' ', [`Iron Heron – ${parts}. ${type}: ${armour}.`, totals]) + variant;
}

function garageArm(arm) {
  const { row, count, place, ammo, magazine } = arm;
  const several = count > 1 || isPair(place);
  const where = {
    turret: 'in Turret',
    sides: 'Left and Right',
    sponsons: 'in Sponson Turrets Left and Right',
    EWPs: 'in EWPs Left and Right',
  }[place];
  const extras = joined(' and ', [
    magazine && 'extra magazine',
    ammo && `${row.shots * (magazine ? 2 : 1)} shots ${ammo.name}`,
    platingOf(arm) && `${platingOf(arm)}-pt CA${count > 1 ? ' on the pair' : ''}`,
  ]);
  return joined(' ', [
    count > 1 && count,
    isLinked(arm) && 'Linked',
    row.name + (several ? 's' : ''),
    where ?? capitalised(place),
    extras && `${several ? 'each ' : ''}w/${extras}`,
  ]);
}

function combatGarage(post, figures) {
  const { frame, body, chassis, suspension, tyre, radial, guards } = post.base;
  const lone = body?.backTyres === 1;
  return joined(', ', [
    `Iron Heron -- ${frame ? `${frame.name} Walker` : body.name}`,
    body && body.kind !== 'cycle' && chassis.name,
    body &&
      (body.kind === 'car' ? suspension.name.replace('Improved', 'Standard') : suspension.name),
    post.plant.name + (post.catalysts ? ' w/PC' : ''),
    body &&
      joined(' ', [
        tyreCount(body),
        !/car/.test(body.kind) && 'Motorcycle',
        tyre.name,
        radial && 'Radial',
        'tires',
      ]),
    post.computer ? `Driver w/${shortName(post.computer)}` : 'Driver',
    post.gunner && 'Gunner',
    ...post.arms.map(garageArm),
    ...post.accessories.map(({ name }) => name),
    `${armourRow(post.armourType).name} Armor: ${lettered(post.armour, 'flrbtu')}`,
    guards && (lone ? `${guards}-pt Cycle Wheelguard Back` : `2 ${guards}-pt Wheelguards Back`),
    'Cargo: [2 spaces, 250 lbs. @ Top Speed 95]',
    figures &&
      `Acceleration ${figures.acceleration}, Top Speed ${figures.topSpeed}, HC ${figures.hc}, ${figures.weight} lbs., $${figures.cost}`,
  ]);
}

function chattyArm(arm, whim) {
  const { row, count, place, ammo, magazine } = arm;
  const number = count > 1 ? pick(whim, 'a pair of', 'two', 'a couple of') : 'a';
  const where = {
    front: pick(whim, 'up front', 'in the nose', 'firing forward', 'at the front'),
    back: pick(whim, 'out the back', 'in the rear', 'for anyone behind'),
    turret: pick(whim, 'in a turret', 'in a turret on top', 'up in the turret'),
    sides: 'on each side',
    sponsons: 'in a sponson on each side',
    EWPs: 'in each of its two EWPs',
  }[place];
  const extras = [
    ammo && `${lower(ammo)} ammo`,
    magazine && (count > 1 || isPair(place) ? 'an extra magazine each' : 'an extra magazine'),
    platingOf(arm) && `${platingOf(arm)} points of component armor`,
  ].filter(Boolean);
  const lead = pick(
    whim >> 3,
    'It has',
    'I gave it',
    'There’s also',
    'I also squeezed in',
    'For fun, I threw on',
    'And of course it needed',
  );
  const guns = joined(' ', [
    number,
    isLinked(arm) && 'linked',
    plural(lower(row), count),
    where ?? `on the ${place}`,
  ]);
  return `${lead} ${guns}${extras[0] ? `, with ${listed(extras)}` : ''}.`;
}

function chatty(post, figures) {
  const { base, whim } = post;
  const { frame, body, chassis, suspension, tyre, radial, guards } = base;
  const plant = `a ${lower(post.plant)}${post.catalysts ? ' with PCs' : ''}`;
  const points = Object.entries(post.armour).map(
    ([location, each]) => `${each} ${LOCATION_NAMES[location].toLowerCase()}`,
  );
  const arms = post.arms.map((arm, index) => chattyArm(arm, whim >> index));
  const armour = `The armor is ${lower(armourRow(post.armourType))}: ${listed(points)}.`;
  return joined(' ', [
    'Hi all, here is what I am taking on Saturday.\n\nIron Heron is a',
    frame
      ? `${lower(frame)} walker with ${plant}.`
      : `${lower(body)} with a ${lower(chassis)}, ${lower(suspension)} and ${plant}.`,
    body &&
      `It rides on ${NUMBERS[tyreCount(body)]} ${lower(tyre)} ${radial ? 'radials' : 'tires'}.`,
    `It carries a driver${post.gunner ? ' and a gunner' : ''}.`,
    post.computer && `The driver has a ${lower(post.computer)}.`,
    ...pick(whim >> 8, [...arms, armour], [armour, ...arms]),
    post.accessories[0] && `I added ${listed(post.accessories.map((row) => `a ${lower(row)}`))}.`,
    guards && `It also has ${guards}-point wheelguards at the back.`,
    figures && `It weighs ${figure(figures.weight)} lbs and costs ${dollars(figures.cost)}.`,
    pick(
      whim,
      'What do you think?',
      '\n\nGood against cars with lasers.',
      'Beware of flamethrowers and mines.',
    ),
  ]);
}

/** Each takes a post and, if its totals are to be printed, its figures. */
export const MANNERS = { rulebook, 'Combat Garage': combatGarage, chatty };
