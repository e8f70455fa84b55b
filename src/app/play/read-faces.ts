import { counted } from '@/core/format';

/** Reads dice as players type them: "6 6 4 1", "6, 6, 4, 1" or "6641". */
export function readFaces(
  text: string,
  count: number,
  sides: number,
): { faces: number[] } | { problem: string } {
  const typed = text.normalize('NFKC').trim();
  const wanted = `Enter ${counted(count, 'number')} from 1 to ${sides}${count > 1 ? ', one for each die' : ''}.`;
  if (!/^\d+([\s,;+]+\d+)*[\s,.]*$/.test(typed)) return { problem: wanted };
  const runTogether = sides < 10 && /^\d+$/.test(typed);
  const faces = (typed.match(runTogether ? /\d/g : /\d+/g) ?? []).map(Number);
  const good = faces.length === count && faces.every((face) => face >= 1 && face <= sides);
  return good ? { faces } : { problem: wanted };
}
