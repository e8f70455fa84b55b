import type { Edit } from '@/ui/workshop';
import type { Gear } from '../../rules/schema';

/** A section takes the slice of the design that it shows, so that others' edits pass it by. */
export type SliceProps<Keys extends keyof Gear = never> = Pick<Gear, Keys> & { edit: Edit<Gear> };
