import type { Reader } from '@/core/notation/reader';
import { Refusal } from '@/core/refusal';
import type { Walker } from '../schema';

export const walkerReader: Reader<Walker> = {
  find: () => [],
  read: () => {
    throw new Refusal('Walker stat blocks cannot be read yet.');
  },
};
