import { nextKey, withKey } from '@/core/parts';
import { roleRow, SUGGESTED } from './catalogue';
import type { Equipment, MissileWalker } from './schema';
import { SPARE_LETTERS, UNTRAINED, type RoleId } from './terms';
import { inKillingLine } from './warheads';

export function addReactor({ reactors }: MissileWalker, output: number = SUGGESTED.reactor): void {
  reactors.push({ key: nextKey(reactors), output });
}

export function addBattery({ batteries }: MissileWalker, tubes: number = SUGGESTED.tubes): void {
  batteries.push({ key: nextKey(batteries), tubes });
}

export function addPackage({ packages }: MissileWalker, name: string, missiles: string): void {
  packages.push({ key: nextKey(packages), name, missiles: inKillingLine(missiles) });
}

export function addEquipment(
  { equipment }: MissileWalker,
  part: Equipment['part'],
  draw: number = 0,
): void {
  equipment.push({ key: nextKey(equipment), part, draw });
}

/** An Extra with the dice suggested for the role. */
export function addCrew({ crew }: MissileWalker, role: RoleId): void {
  const { battle = UNTRAINED, boating = UNTRAINED, shooting = UNTRAINED } = roleRow(role).suggested;
  crew.push({ key: nextKey(crew), role, name: '', wildCard: false, battle, boating, shooting });
}

export function freeLetters({ customWarheads }: Pick<MissileWalker, 'customWarheads'>): string[] {
  return SPARE_LETTERS.filter((letter) => customWarheads.every((own) => own.letter !== letter));
}

/** It takes its initial as its letter if that is free. */
export function addCustomWarhead(walker: MissileWalker, name: string): void {
  const free = freeLetters(walker);
  const letter = free.find((spare) => name.toUpperCase().startsWith(spare)) ?? free[0];
  if (!letter) return;
  walker.customWarheads.push({ key: nextKey(walker.customWarheads), letter, name, ap: 0 });
}

/** The packages follow a custom warhead to its new letter. */
export function reletter(walker: MissileWalker, key: number, letter: string): void {
  const warhead = withKey(walker.customWarheads, key);
  for (const salvo of walker.packages) {
    salvo.missiles = inKillingLine(salvo.missiles.replaceAll(warhead.letter, letter));
  }
  warhead.letter = letter;
}
