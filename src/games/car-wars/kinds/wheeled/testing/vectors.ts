import { armourOf, fieldsOf } from '@/games/car-wars/design/testing/vectors';
import { bodyRow } from '../catalogue';
import { carSchema, cycleSchema, trikeSchema } from '../schema';

const FLAGS = {
  'carbon-aluminium-frame': 'carbonFrame',
  streamlining: 'streamlined',
  'sloped-armour': 'sloped',
  'six-wheel-chassis': 'sixWheels',
};
const WHEEL_ARMOUR = {
  wheelguards: 'guards',
  'cycle-wheelguards': 'guards',
  'armoured-wheel-hubs': 'hubs',
  'cycle-wheel-hubs': 'hubs',
};
/** The vectors list these with the plant. A design counts them, so they are accessories. */
const COUNTED = ['nitrous-oxide', 'improved-supercharger-capacitor'];

/** A vehicle or sidecar of the vectors as a design's fields. Wheel armour is of the vehicle's own type. */
function hullOf({ body, suspension, armour, parts }) {
  const own = {};
  const wheels = { front: {}, back: {} };
  const spares = [];
  const common = [];
  for (const part of parts) {
    const { kind, id, count, position = 'back' } = part;
    const options = Object.entries(part.options ?? {});
    const tyre = { part: id, options: options.map(([option]) => option) };
    if (kind === 'tyres' && position === 'spare') spares.push({ ...tyre, count });
    else if (kind === 'tyres') Object.assign(wheels[position], tyre);
    else if (id in WHEEL_ARMOUR)
      wheels[position][WHEEL_ARMOUR[id]] = { points: part.armour.points };
    else if (id in FLAGS) own[FLAGS[id]] = true;
    else if (id === 'windshell-armour') common.push({ kind, id, count: part.armour.points });
    else if (kind === 'plant') {
      const counted = options.filter(([option]) => COUNTED.includes(option));
      common.push(
        { ...part, options: Object.fromEntries(options.filter((each) => !counted.includes(each))) },
        ...counted.map(([id, count]) => ({ kind: 'accessory', id, count })),
      );
    } else common.push(part);
  }
  const grade = suspension.replace(/^(car|cycle)-/, '');
  const fields = { ...own, ...fieldsOf(common), body, suspension: grade, armour: armourOf(armour) };
  return { fields, wheels, spares };
}

export function schemaFor(body) {
  const { kind } = bodyRow(body);
  if (kind === 'cycle') return cycleSchema;
  return kind.endsWith('trike') ? trikeSchema : carSchema;
}

/** The design that an entry of designs.json means. */
export function designOf(design) {
  const { fields, wheels, spares } = hullOf(design);
  const side = design.sidecar && hullOf(design.sidecar);
  const sidecar = side && { ...side.fields, wheel: side.wheels.back };
  const { name, chassis } = design;
  return schemaFor(design.body).parse({
    name,
    chassis,
    ...fields,
    wheels,
    spares,
    ...(sidecar && { sidecar }),
  });
}
