import type { LucideIcon } from 'lucide-react';
import { memo, type FC } from 'react';

interface IconProps {
  of: LucideIcon;
  size?: number;
  className?: string;
}

/** A decorative icon. Memoised, because building them anew is a large share of a keystroke. */
export const Icon: FC<IconProps> = memo(function Icon({ of: Shape, ...rest }) {
  return <Shape aria-hidden {...rest} />;
});
