import type { MountType, Position } from '@/games/car-wars/design/terms';
import type { Joint, Meaning } from './term';

const joint = (joint: Joint): Meaning => ({ kind: 'joint', joint });
const place = (place: Position): Meaning => ({ kind: 'place', place });
const mount = (type: MountType): Meaning => ({ kind: 'mount', type });
const weapon = (part: string): Meaning => ({ kind: 'weapon', part });
const option = (id: string): Meaning => ({ kind: 'option', id });
const BOTH_SIDES = [place('left'), place('right')];

/** The words of a stat block that are not catalogue names. They come first where both fit. */
export const KEYWORDS: Record<string, Meaning | Meaning[]> = {
  'with|w/|w|has|have|loaded with|loaded w/|armed with|equipped with|fitted with|holding|containing|housing|carrying|firing|wearing|mounting|using|including':
    joint('with'),
  'in|on|inside|at|into|within|up|out|out of': joint('in'),
  'to|for|around|round|between|linking|joining|connecting|connects|connected to|protecting|protects|covering|over|from|by|tuned to|slaved to|tied to|hooked to|triggering':
    joint('to'),
  'and|plus|+|/|as well as': joint('and'),
  of: joint('of'),
  'each|ea|apiece|per|each one': joint('each'),
  both: joint('both'),
  all: joint('all'),
  'no|not|without|w/o|instead of|rather than|none|nil|n/a': joint('no'),
  'a|an|the|only|mounted|mount|located|loaded|fully loaded|together|also|his|her|their|its|fully|full|full load|load|electric|facing|total|corner|on the pair|on the set|on the group|for the pair|installed':
    { kind: 'filler' },
  'unarmed|no weapons|no weaponry|no accessories|no cargo|no cargo space|no cargo capacity': {
    kind: 'heading',
  },
  single: { kind: 'count', value: 1 },
  'twin|dual|paired|a couple of': { kind: 'count', value: 2 },
  triple: { kind: 'count', value: 3 },
  quad: { kind: 'count', value: 4 },

  'front|nose|f|forward|fwd|fore|frt|fr': place('front'),
  'back|tail|b|rear|aft|backward|bk': place('back'),
  'left|left side|port': place('left'),
  'right|r|rt|right side|starboard': place('right'),
  'top|t|roof': place('top'),
  'underbody|u|under|underneath|underside|bottom|belly': place('underbody'),
  BL: place('back-left'),
  BR: place('back-right'),
  'sides|both sides': BOTH_SIDES,
  'each side|per side|either side|a side': [joint('each'), ...BOTH_SIDES],
  'back corners|rear corners': [place('back-left'), place('back-right')],
  'each back corner|each rear corner': [joint('each'), place('back-left'), place('back-right')],
  'facing back|facing rear|facing backward|rear-facing|back-facing|backward-facing|firing back|firing rear|firing backward|rear-firing|pointing back':
    { kind: 'facing', facing: 'back' },
  'facing front|facing forward|front-facing|forward-facing|firing front|firing forward|forward-firing|front-firing|pointing forward':
    { kind: 'facing', facing: 'front' },

  l: { ...place('left'), ifPlaced: weapon('laser') },
  SC: { ...option('superconductors'), ifPlaced: weapon('sonic-cannon') },
  OD: { kind: 'accessory', part: 'overdrive', ifPlaced: weapon('oil-discharger') },
  shotgun: { kind: 'gear', part: 'shotgun', ifPlaced: weapon('vehicular-shotgun') },
  LR: { kind: 'gear', part: 'laser-rifle', ifPlaced: { kind: 'unknown' } },
  lbs: { kind: 'unknown' },
  'PC/SC|PCSC|SC/PC': [option('platinum-catalysts'), option('superconductors')],

  'turret|turreted|tur': mount('turret'),
  'pop-up turret|turret (pop-up)': mount('pop-up-turret'),
  'pop-up universal turret|pop-up uni turret': [option('universal'), mount('pop-up-turret')],
  cupola: mount('cupola'),
  'pop-up cupola': mount('pop-up-cupola'),
  'sponson|sponson turret|side sponson': mount('sponson'),
  'EWP|external weapon pod|external weapons pod|weapon pod|weapons pod|pod': mount('ewp'),
  'rocket EWP|REWP|rocket pod|rocket external weapon pod': mount('rocket-ewp'),
  'rocket platform|RP|platform': mount('rocket-platform'),
  'pintle mount|pintle|pintle-mounted': mount('pintle-mount'),

  'driver|drvr|pilot|cyclist|rider|biker': { kind: 'crew', role: 'driver' },
  'gunner|gnr': { kind: 'crew', role: 'gunner' },
  'driver has|driver gets|driver wears': [{ kind: 'crew', role: 'driver' }, joint('colon')],
  'gunner has|gunner gets|gunner wears': [{ kind: 'crew', role: 'gunner' }, joint('colon')],
  'passenger|pass': { kind: 'crew', role: 'passenger' },
  'another driver|second driver|co-driver|co-pilot': {
    kind: 'crew',
    role: 'driver',
    another: true,
  },
  'crew|whole crew|crew compartment|crewmembers|crew member|crewman|crewmen|everyone': {
    kind: 'crew',
  },
  'plant|power plant|engine|eng|PP|motor': { kind: 'plant' },
  'weapon|gun': { kind: 'weapon' },
  rocket: { kind: 'weapon', only: 'rocket' },
  discharger: { kind: 'weapon', only: 'discharger' },
  'dropped weapon': { kind: 'weapon', only: 'dropped' },

  'link|weapon link|weapons link|extra link|additional link': {
    kind: 'link',
    smart: false,
    adjective: false,
  },
  'smart link': { kind: 'link', smart: true, adjective: false },
  linked: { kind: 'link', smart: false, adjective: true },
  'smart linked': { kind: 'link', smart: true, adjective: true },

  'no ammo|no ammunition|without ammo|w/o ammo|unloaded': { kind: 'flag', flag: 'unloaded' },
  unmanned: { kind: 'flag', flag: 'unmanned' },
  'housed with plant|housed with the plant|housed with power plant': {
    kind: 'flag',
    flag: 'housed',
  },
  'unused|empty|unlinked': { kind: 'flag', flag: 'unused' },
  'room for|space for|seats for|seating for|optional': { kind: 'flag', flag: 'optional' },
  'no driver|no crew': { kind: 'crewSize', value: 0 },
};
