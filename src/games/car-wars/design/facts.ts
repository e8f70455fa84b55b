import { bracketed, capitalised, counted, dollars, figure, joined, multiple } from '@/core/format';
import { factGroup, type Fact, type FactRow } from '@/core/game';
import { sumBy } from '@/core/numbers';
import { withKey } from '@/core/parts';
import { drivingSkill } from './body';
import { ammoRow, armourRow, gearRow, mountRow, tankRow, weaponRow } from './catalogue';
import { wordsIn, type HullFigures, type VehicleFigures } from './derive';
import { ARCS, servedWeapon } from './firepower';
import { gearDetails } from './hand-weapons';
import { damageInto, unrated } from './hitting';
import {
  accessoryName,
  crewLabel,
  mountLabel,
  placeLabel,
  pointsText,
  weaponLabel,
} from './labels';
import { armourPoints, layersWorn, layerType, strayLocations } from './armour';
import { optionRows } from './ledger';
import { equipmentName, linkedEquipment } from './links';
import { boosterWeight, CELLS, cellSets, platingLayers, quantity } from './room';
import type { Row } from './rows';
import type { CrewMember, Hull, Plating, Vehicle, Weapon } from './schema';
import { BOOK_NAMES, BOOKS, LAYERS, positionName, type Layer } from './terms';

/** A custom part's figures, which are all that tell it from another of its name. */
function customFigures(part: string | object): string[] {
  if (typeof part === 'string') return [];
  return Object.entries(part)
    .filter(([field, value]) => field !== 'name' && value !== undefined && value !== '')
    .map(([field, value]) => `${field.replace(/[A-Z]/g, ' $&').toLowerCase()} ${String(value)}`);
}

/** A part's name, with a custom one's figures. */
export function partText(row: Row, part: string | object): string {
  return bracketed(row.name, customFigures(part));
}

const names = (rows: readonly Row[]) => rows.map(({ name }) => name);

function platingText(plating: Plating, name = 'component armour'): string | false {
  const layers = platingLayers(plating).map(
    ({ type, points }) => `${points} ${armourRow(type).name.toLowerCase()}`,
  );
  return layers.length > 0 && `${name} ${layers.join(' over ')}`;
}

function weaponText(hull: Hull, weapon: Weapon): string {
  return joined(', ', [
    `${weapon.count} ${placeLabel(hull, weapon)}`,
    ...customFigures(weapon.part),
    ...weapon.ammo.map(({ part, shots, options }) =>
      bracketed(`${shots} × ${partText(ammoRow(part), part)}`, names(optionRows(options))),
    ),
    ...optionRows(Object.keys(weapon.options)).map(({ id, name }) =>
      multiple(quantity(weapon, id), name),
    ),
    platingText(weapon.componentArmour),
  ]);
}

function memberText({ hull, body }: HullFigures, member: CrewMember): string {
  const served = servedWeapon(hull, member);
  const skill = drivingSkill(body, member);
  return joined(', ', [
    (member.role === 'driver' || skill !== 0) &&
      `${body.skill?.name ?? 'Driver'} ${skill ?? 'unskilled'}`,
    `Gunner ${member.gunnerSkill}`,
    member.cupola !== undefined && `in the ${mountLabel(withKey(hull.mounts, member.cupola))}`,
    ...names(optionRows(member.options)),
    served && `aiming the ${weaponLabel(hull, served)}${member.aims ? '' : ' by default'}`,
    ...member.gear.map((gear) =>
      multiple(gear.count, bracketed(partText(gearRow(gear.part), gear.part), gearDetails(gear))),
    ),
    platingText(member.componentArmour),
  ]);
}

function hullFacts(figures: HullFigures): Fact[] {
  const { id, hull, body } = figures;
  const { armour, crew, cargo } = hull;
  const group = (name: string, rows: FactRow[]) => factGroup(capitalised(wordsIn(id, name)), rows);
  const typeOf = (layer: Layer) => partText(layerType(armour, layer), armour[`${layer}Type`]);
  const types = layersWorn(armour).map(typeOf);
  // Fittings may be made of a type of which no points are worn.
  const unworn = LAYERS.filter(
    (layer) => !layersWorn(armour).includes(layer) && armour[`${layer}Type`] !== layer,
  );
  const crewArmour = platingText(hull.crewArmour);
  const stray = strayLocations(armour, body).map((at) => ({ id: at, name: capitalised(at) }));
  const armoured = [...body.locations, ...stray];
  return [
    ...group('armour', [
      [
        'Type',
        bracketed(
          types.join(' over ') || 'None',
          unworn.map((layer) => `no points of ${typeOf(layer)}`),
        ),
      ],
      ['Points', figure(armourPoints(armour))],
      ...armoured.map(({ id: at, name }): FactRow => [name, pointsText(armour, at)]),
    ]),
    ...group(
      'weapons',
      hull.weapons.map((weapon) => [weaponRow(weapon.part).name, weaponText(hull, weapon)]),
    ),
    ...group('mounts and links', [
      ...hull.mounts.map(({ part, position, facing, options, armour, booster }): FactRow => [
        capitalised(positionName(position)),
        joined(', ', [
          partText(mountRow(part), part),
          facing === 'back' && 'facing back',
          ...names(optionRows(options)),
          platingText(armour, 'armour'),
          booster &&
            `${body.accessoryRow(booster.part).name} ${boosterWeight(booster)} lb ${booster.position}`,
        ]),
      ]),
      ...hull.links.map((link): FactRow => [
        link.smart ? 'Smart link' : 'Link',
        [
          ...link.weapons.map((key) => weaponLabel(hull, withKey(hull.weapons, key))),
          ...linkedEquipment(hull, link).map((item) => equipmentName(body, item)),
        ].join(' + ') || 'idle',
      ]),
    ]),
    ...group('crew', [
      ...crew.map((member): FactRow => [crewLabel(crew, member), memberText(figures, member)]),
      ...(crewArmour ? [['Whole crew', crewArmour] satisfies FactRow] : []),
    ]),
    ...group(
      'accessories',
      hull.accessories.map((accessory) => {
        const { part, count, withPlant, position, armourType } = accessory;
        return [
          accessoryName(body, accessory),
          joined(', ', [
            body.accessoryRow(part).per === '10-lb'
              ? `${boosterWeight(accessory)} lb`
              : figure(count),
            ...customFigures(part),
            position,
            armourType && armourRow(armourType).name.toLowerCase(),
            withPlant && 'with the plant',
          ]),
        ];
      }),
    ),
    ...group('inside', [
      ['Front to back', hull.interior.join(', ')],
      ['Cargo reserved', `${counted(cargo.spaces, 'space')}, ${figure(cargo.weight)} lb`],
    ]),
  ];
}

function powerRows({ plant, tank }: Vehicle, { body, powerFactors }: VehicleFigures): FactRow[] {
  if (!plant) return [];
  const tankText =
    tank &&
    joined(', ', [
      partText(tankRow(tank.part), tank.part),
      counted(tank.gallons, 'gallon'),
      ...names(optionRows(tank.options)),
      platingText(tank.componentArmour),
    ]);
  return [
    [
      'Plant',
      joined(', ', [
        partText(body.plantRow(plant.part), plant.part),
        ...optionRows([...new Set(plant.options)], body.accessoryRow).map(({ id, name }) =>
          multiple(id === CELLS ? cellSets(plant) : 1, name),
        ),
        platingText(plant.componentArmour),
      ]),
    ],
    ['Power factors', figure(powerFactors)],
    ['Tank', tankText ?? 'None'],
  ];
}

function limitRows({ budget, books, skillLimit, allowMilitary }: Vehicle): FactRow[] {
  const allowed = books && BOOKS.filter((book) => books.includes(book));
  return [
    ['Budget', budget === undefined ? 'None' : dollars(budget)],
    ['Books', allowed ? allowed.map((book) => BOOK_NAMES[book]).join(', ') || 'None' : 'Any'],
    ['Skill limit', String(skillLimit ?? 'None')],
    ['Military equipment', allowMilitary ? 'Allowed' : 'Not allowed'],
  ];
}

/** The same rows for every kind, so that any two line up. `own` are the kind's. */
export function vehicleFacts(vehicle: Vehicle, figures: VehicleFigures, own: FactRow[]): Fact[] {
  const { hulls } = figures;
  return [
    ...factGroup('Build', [
      ['Frame or body', capitalised(figures.body.name)],
      ...powerRows(vehicle, figures),
      ...own,
    ]),
    ...factGroup('Average damage a turn, all that bears firing unmodified', [
      ...ARCS.map((arc): FactRow => [
        `${capitalised(arc)} arc`,
        sumBy(hulls, ({ hull, body }) => damageInto(hull, body, arc)).toFixed(1),
      ]),
      ...hulls
        .flatMap(({ hull }) => unrated(hull))
        .map(({ part }): FactRow => ['Not counted, for lack of figures', weaponRow(part).name]),
    ]),
    ...hulls.flatMap(hullFacts),
    ...factGroup('Limits', limitRows(vehicle)),
  ];
}
