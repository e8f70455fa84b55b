import { ListTree } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { DialogButton } from '@/ui/dialog-button';

function Sections({ onClose }: { onClose: () => void }) {
  const jump = (heading: Element) => {
    const section = heading.closest('section');
    onClose();
    // Once the dialog has let go of the focus and the scrolling.
    setTimeout(() => {
      section?.focus({ preventScroll: true });
      section?.scrollIntoView();
    }, 50);
  };
  return (
    <Dialog title="Go to" onClose={onClose}>
      <div className="grid grid-cols-2 gap-2">
        {[...document.querySelectorAll('main section h2')].map((heading, index) => (
          <Button key={index} onClick={() => jump(heading)}>
            {heading.textContent}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** On a phone a machine's sections make one long column. */
export function JumpButton(): ReactNode {
  return (
    <DialogButton
      icon={ListTree}
      aria-label="Go to a section"
      className="shrink-0 px-0 md:hidden"
      dialog={(close) => <Sections onClose={close} />}
    />
  );
}
