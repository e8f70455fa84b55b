const US_TO_UK: readonly [RegExp, string][] = [
  [/armor/g, 'armour'],
  [/maneuver/g, 'manoeuvre'],
  [/defense/g, 'defence'],
  [/dueling/g, 'duelling'],
  [/barreled/g, 'barrelled'],
  [/aluminum/g, 'aluminium'],
  [/carburetor/g, 'carburettor'],
  [/izer/g, 'iser'],
  [/\btire/g, 'tyre'],
  [/\bgray/g, 'grey'],
];

/** Lower case, without accents, in British spelling: what search and import compare. */
export function folded(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return US_TO_UK.reduce((result, [us, uk]) => result.replace(us, uk), plain);
}

/** As `folded`, with letters and digits alone, so that hyphens and spaces do not matter. */
export function squashed(text: string): string {
  return folded(text).replace(/[^\p{L}\p{N}]/gu, '');
}
