import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Icon } from './icon';

const TONES = {
  plain: '',
  primary: 'border-accent bg-accent text-on-accent hover:bg-accent/90',
  quiet: 'border-transparent bg-transparent text-accent hover:bg-tint',
};

interface ButtonProps extends ComponentProps<'button'> {
  tone?: keyof typeof TONES;
  icon?: LucideIcon;
}

export function Button({
  tone = 'plain',
  icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${TONES[tone]} ${className}`} {...rest}>
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  label: string;
  icon: LucideIcon;
}

export function IconButton({ label, className = '', ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      aria-label={label}
      title={label}
      className={`shrink-0 border-transparent bg-transparent px-0 text-muted hover:bg-tint hover:text-ink ${className}`}
      {...rest}
    />
  );
}
