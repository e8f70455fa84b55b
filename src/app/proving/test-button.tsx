import { Target } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { Button } from '@/ui/button';
import { duels } from '../games';

interface TestButtonProps extends ComponentProps<typeof Button> {
  game: string;
  /** The route that opens the design in its builder. */
  builder: string;
}

/** Opens a design in its builder, with the proving ground at work. */
export function TestButton({ game, builder, ...button }: TestButtonProps): ReactNode {
  const test = () => navigate(builder, { state: { test: true } });
  return (
    duels(game) && (
      <Button icon={Target} onClick={test} {...button}>
        Test
      </Button>
    )
  );
}
