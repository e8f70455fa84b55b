import type { PlayKit } from '@/ui/play/kit';
import type { Walker } from '../../rules/schema';

export const walkerPlay = {} as PlayKit<Walker>;
