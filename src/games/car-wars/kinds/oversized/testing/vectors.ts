import { edited } from '@/core/findings';
import { armourOf, fieldsOf } from '@/games/car-wars/design/testing/vectors';
import { bodyRow, isTrailer } from '../catalogue';
import { setBody } from '../edits';
import { busRules, trailerRules, truckRules } from '../game';

const CONVERSIONS = ['reefer', 'tanker', 'dumper'];
const WHEEL_ARMOUR = { wheelguards: 'guards', 'armoured-wheel-hubs': 'hubs' };

/** A vehicle or carrier of the vectors as a design's fields, with its wheels apart. */
function hullOf({ body, armour, box = [], parts }) {
  const wheels = { front: {}, back: {} };
  const common = [];
  let converted = body;
  for (const part of parts) {
    const { kind, id, position } = part;
    if (kind === 'tyres')
      Object.assign(wheels[position], {
        part: id.replace('truck-', ''),
        options: Object.keys(part.options ?? {}),
      });
    else if (id in WHEEL_ARMOUR)
      wheels[position][WHEEL_ARMOUR[id]] = { points: part.armour.points };
    else if (CONVERSIONS.includes(id)) converted = body.replace('van', id);
    else
      common.push(
        kind === 'accessory' && part.armour ? { ...part, count: part.armour.points } : part,
      );
  }
  const layers = armour.map((layer, index) => ({ ...layer, ...box[index] }));
  return { wheels, fields: { ...fieldsOf(common), body: converted, armour: armourOf(layers) } };
}

export function rulesFor(body) {
  const row = bodyRow(body);
  return isTrailer(row) ? trailerRules : row.kind === 'bus' ? busRules : truckRules;
}

/** The design that an entry of designs.json means. Its fifth-wheel armour is plain, whatever the vehicle wears. */
export function designOf(design) {
  const { fields, wheels } = hullOf(design);
  const { name, chassis, carrier } = design;
  for (const each of fields.accessories)
    if (each.part === 'fifth-wheel-armour') each.armourType = 'plastic';
  return rulesFor(design.body).schema.parse({
    name,
    chassis,
    ...fields,
    wheels,
    ...(carrier && { carrier: hullOf(carrier).fields }),
  });
}

/** A legal, bare vehicle on a body, with some fields replaced. */
export function build(body, fields = {}) {
  const { blank, schema } = rulesFor(body);
  return schema.parse({ ...edited(blank, (draft) => setBody(draft, body)), ...fields });
}
