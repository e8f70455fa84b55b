import { Refusal } from '@/core/refusal';
import { looksLikeBackup } from '@/garage/backup';
import { NOTICE_ROUTE } from '@/garage/events';
import { planRestore, type RestorePlan } from '@/garage/restore';
import { loaders } from '../play/rule-sets';
import { findDesigns, findLinks, type FoundDesigns } from './find-designs';

const MB = 1024 * 1024;
const LARGEST_BACKUP = 100 * MB;
const LIMITS = 'The limits are 1 MB of text and 100 MB for a backup.';

/** By byte order mark, which Notepad's "Unicode" writes. */
const ENCODINGS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

export type Input = { restore: RestorePlan } | { route: string } | FoundDesigns;

async function readFile(file: File): Promise<string> {
  if (file.size > LARGEST_BACKUP) throw new Refusal(`${file.name} is too large. ${LIMITS}`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal(`${file.name} could not be read.`);
  });
  const encoding = ENCODINGS[new Uint8Array(buffer.slice(0, 2)).join()] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(buffer);
  } catch {
    throw new Refusal(
      `${file.name} is not UTF-8 text. Save it as UTF-8, or open it and paste the text here.`,
    );
  }
}

/** Several files are read as one text. */
export async function readFiles(files: readonly File[]): Promise<string> {
  const texts = await Promise.all(files.map(readFile));
  if (texts.length > 1 && texts.some(looksLikeBackup))
    throw new Refusal('Restore one backup at a time.');
  return texts.join('\n\n');
}

/** The route of the fight's link in a text, if it has one. The words around it are a message. */
function fightRouteIn(text: string): string | undefined {
  const [code, another] = new Set(findLinks(text, '#/fight/').map((link) => link.code));
  if (code === undefined) return undefined;
  if (another !== undefined || findLinks(text).length > 0) {
    throw new Refusal(
      'It holds a fight’s link among others. Import each fight’s link by itself, the oldest first.',
    );
  }
  return `/fight/${code}`;
}

export async function readInput(text: string): Promise<Input> {
  const isBackup = looksLikeBackup(text);
  const limit = isBackup ? LARGEST_BACKUP : MB;
  if (text.length > limit || new Blob([text]).size > limit)
    throw new Refusal(`That is too large. ${LIMITS}`);
  if (isBackup) return { restore: await planRestore(text, loaders) };
  if (!text.trim()) throw new Refusal('Paste a stat block, a share link or a backup first.');
  const fightRoute = fightRouteIn(text);
  if (fightRoute) return { route: fightRoute };
  const found = await findDesigns(text);
  if (found.blocks.length > 0) return found;
  const [notice] = findLinks(text, `#${NOTICE_ROUTE}`);
  if (notice) return { route: NOTICE_ROUTE + notice.code };
  throw new Refusal(
    'No design was found. A stat block names its machine, as in “Small walker”, “Sedan”, “Heavy Bot”, “Gear” or “Missile walker”.',
  );
}
