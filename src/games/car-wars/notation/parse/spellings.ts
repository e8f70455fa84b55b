import { shortener } from '@/core/notation/lexicon';
import type { Row } from '@/games/car-wars/design/rows';

/** Some names, each in every way that players shorten its words. */
export const spelt: (names: readonly string[]) => string[] = shortener({
  'heavy-duty': 'HD',
  'extra-heavy': 'x-heavy|ex-heavy|ext heavy|XH|EH',
  heavy: 'hvy',
  light: 'lt|lgt',
  medium: 'med',
  small: 'sm|sml',
  large: 'lg|lrg|lge',
  regular: 'reg|standard',
  standard: 'std|stnd',
  improved: 'imp|impr',
  'hi-res': 'high-res|hi-rez|high-resolution|hi-resolution',
  infrared: 'IR',
  'machine gun': 'MG',
  flamethrower: 'FT|flamer',
  smokescreen: 'SS',
  'oil jet': 'OJ',
  'paint spray': 'PS|paint sprayer',
  recoilless: 'recoiless',
  extinguisher: 'ext',
  targeting: 'targetting|targ|target',
  computer: 'comp',
  magazine: 'mag',
  rocket: 'rkt',
  fuse: 'fuze|fused',
  'power plant': 'plant|PP',
});

/** Other names that players use, by catalogue id. */
const ALSO: Record<string, string> = {
  'recoilless-rifle': 'recoilless',
  'anti-tank-gun': 'AT gun|AT',
  'micromissile-launcher': 'micromissile',
  'multi-fire-rocket-pod': 'MFRP|multi-fire rocket|MFR pod',
  'variable-fire-rocket-pod': 'VFR pod',
  'heavy-vulcan-machine-gun': 'heavy VMG|heavy Vulcan',
  'heavy-flaming-oil-jet': 'heavy-duty flaming oil jet|heavy FOJ',
  'heavy-duty-flamethrower': 'heavy flamethrower|HFT',
  'heavy-duty-smokescreen': 'heavy smokescreen',
  'heavy-duty-oil-jet': 'heavy oil jet',
  'heavy-duty-paint-spray': 'heavy paint spray',
  'spear-1000-minedropper': 'Spear 1000 MD|Spear minedropper|Spear MD',
  'point-defense-grenade': 'point-defense grenade discharger',
  'flechette-discharger': 'anti-personnel grenade|AP grenade|anti-personnel flechette grenade',
  'vehicular-camera': 'camera',
  'targeting-computer': 'computer',
  'hi-res-computer': 'hi-res|hi-res TC|HTC',
  'hi-res-single-weapon-computer': 'hi-res SWC',
  'ejection-seat-no-chute': 'ejection seat (no parachute)|ejection seat (no chute)',
  'extra-driver-controls': 'extra controls|dual controls',
  'extra-magazine': 'magazine|spare magazine|additional magazine|x-mag|second magazine|extra clip',
  'laser-guidance-link': 'guidance link',
  'laser-guided': 'laser guidance|guided|L/G',
  harm: 'anti-radar|anti-radar homing',
  'proximity-fuse': 'proximity',
  'radio-detonated': 'radio and contact detonated|R and C det|radio-controlled',
  pulse: 'pulsed',
  concealment: 'concealed',
  'blow-through-concealment': 'blow-through',
  'bumper-trigger': 'bumper-triggered',
  'fire-retardant-insulator': 'insulator',
  'motion-compensator': 'compensator|motion compensation',
  universal: 'univ',
  'ewp-ejector': 'ejector|ejection system|ejectable',
  'platinum-catalysts': 'plat cats|catalysts|platcats',
  superconductors: 'supercons',
  'extra-power-cells': 'power cells',
  blueprinting: 'blueprinted|BP',
  'tubular-headers': 'headers|tube headers|TH',
  'fire-extinguisher': 'extinguisher|fire extinguisher system',
  'improved-fire-extinguisher': 'improved FE',
  'infrared-sighting-system': 'infrared sight|infrared sighting|infrared system',
  'long-distance-radio': 'LDR|long-range radio',
  'no-paint-windshield': 'no-paint windscreen|NPW',
  'portable-shop': 'portable shop (4 cases)',
  'fireproof-suit': 'FP suit|FPS',
  'portable-fire-extinguisher': 'portable FE|personal fire extinguisher',
  medikit: 'medkit',
};

function namesOf({ id, name, aliases = [] }: Row): string[] {
  // "Pulse laser" is an option and then a weapon, so such an option goes by its id alone.
  const own = / laser$/.test(name) && !id.endsWith('laser') ? [] : [name.replace(' - ', ' ')];
  return spelt([...own, ...aliases, id.replaceAll('-', ' '), ...(ALSO[id]?.split('|') ?? [])]);
}

/** Every name that some rows go by. */
export function named<Of extends Row, Value>(
  rows: readonly Of[],
  meaning: (row: Of) => Value,
): (readonly [string, Value])[] {
  return rows.flatMap((row) => namesOf(row).map((name) => [name, meaning(row)] as const));
}
