import type { Body } from '@/games/car-wars/design/body';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { lacksLaserBattery } from '@/games/car-wars/design/checks/power';
import { addAccessory, addCrew, addWeapon, manCupola } from '@/games/car-wars/design/edits';
import { canFire } from '@/games/car-wars/design/firepower';
import { SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import { isEmptyCupola } from '@/games/car-wars/design/room';
import type { Weapon } from '@/games/car-wars/design/schema';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { KITS } from '@/games/car-wars/kinds/search';
import type { AnyVehicle } from '@/games/car-wars/kinds/anatomy';
import { arm } from './arm';
import { armourFor } from './armour';
import type { Brief } from './brief';
import type { Sketch } from './choices';
import { keeps } from './kept';

/** What stands in for a single-weapon computer where a smart link joins several positions. */
const GENERAL_COMPUTERS: Record<string, string> = {
  'single-weapon-computer': 'targeting-computer',
  'hi-res-single-weapon-computer': 'hi-res-computer',
  cyberlink: 'hi-res-computer',
};

/** Seats a crew, and gives each weapon in turn to someone who is free, with their computer. */
function man(design: AnyVehicle, sketch: Sketch, aimed: readonly Weapon[]): void {
  if (design.crew.length === 0) addCrew(design, 'driver');
  if (sketch.gunner) addCrew(design, 'gunner');
  for (const mount of design.mounts) if (isEmptyCupola(design, mount)) manCupola(design, mount.key);
  const free = design.crew.toReversed();
  const computers = [sketch.mainComputer, sketch.secondComputer];
  for (const weapon of aimed) {
    const index = free.findIndex((member) => canFire(design, member, weapon));
    const [member] = index < 0 ? [] : free.splice(index, 1);
    const wanted = member && computers.shift();
    if (!member || !wanted) continue;
    const spread = design.links.some(({ smart, weapons }) => smart && weapons.includes(weapon.key));
    const computer = (spread && GENERAL_COMPUTERS[wanted]) || wanted;
    member.options.push(computer);
    if (SINGLE_WEAPON_COMPUTERS.includes(computer)) member.aims = weapon.key;
  }
  for (const member of design.crew) {
    if (sketch.suit) member.gear.push({ part: sketch.suit, count: 1 });
  }
}

function equip(design: AnyVehicle, body: Body, sketch: Sketch): void {
  const lacks = (part: string) => design.accessories.every((each) => each.part !== part);
  if (lacksLaserBattery(design, body)) addAccessory(design, 'laser-battery');
  if (sketch.extinguisher && lacks(sketch.extinguisher)) addAccessory(design, sketch.extinguisher);
  if (sketch.rearGuard) addWeapon(design, sketch.rearGuard, 'back');
  design.crewArmour.points ||= sketch.crewPlating;
  design.plant.componentArmour.points ||= sketch.plantPlating;
}

/** The design that a sketch stands for, without its armour. It may be far from legal. */
export function buildBare(
  brief: Brief,
  foundation: AnyVehicle,
  sketch: Sketch,
): AnyVehicle | undefined {
  const design = structuredClone(foundation);
  sketch.body(design);
  sketch.plant(design);
  if (!keeps(brief, 'armour')) {
    design.armour.plasticType = sketch.plasticType;
    if (sketch.metalShare > 0) design.armour.metalType = sketch.metalType;
  }
  sketch.runningGear(design);
  sketch.gearArmour(design);

  const body = KITS[brief.kind].bodyOf(design);
  const aimed = design.weapons.filter(({ part }) => weaponRow(part).toHit);
  const { main, mainLayout, mainCount, magazines, second, secondLayout, secondCount } = sketch;
  for (const [weapon, layout, count, spare] of [
    [main, mainLayout, mainCount, magazines],
    [second, secondLayout, secondCount, 0],
  ] as const) {
    if (!weapon) continue;
    const lead = arm(design, body, { weapon, layout, count, magazines: spare });
    if (!lead) return undefined;
    aimed.push(lead);
  }
  if (!keeps(brief, 'crew')) man(design, sketch, aimed);
  equip(design, body, sketch);
  return design;
}

/** The whole design, if it has the room, the power and the money. The checks have yet to see it. */
export function build(
  brief: Brief,
  foundation: AnyVehicle,
  sketch: Sketch,
): AnyVehicle | undefined {
  const design = buildBare(brief, foundation, sketch);
  if (!design) return undefined;
  const bare = RULES[brief.kind].derive(design);
  const { budget, speed: topSpeed = 0 } = brief;
  if (bare.hulls[0].spaces > bare.body.spaces || bare.cost > budget) return undefined;
  if (keeps(brief, 'armour')) return bare.topSpeed < topSpeed ? undefined : design;
  const armour = armourFor(bare, sketch, { budget, topSpeed });
  return armour && { ...design, armour };
}
