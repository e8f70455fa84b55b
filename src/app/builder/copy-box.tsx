import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';

interface CopyBoxProps {
  label: string;
  text: string;
  rows: number;
  /** Further buttons. */
  children?: ReactNode;
}

export function CopyBox({ label, text, rows, children }: CopyBoxProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const copied = last?.text === text ? last.copied : undefined;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      box.current?.select();
      setLast({ text, copied: false });
    }
  };
  return (
    <>
      <textarea
        ref={box}
        readOnly
        aria-label={label}
        value={text}
        rows={rows}
        className="control shrink-0 py-2 font-mono text-sm"
      />
      <div className="flex flex-wrap items-center gap-2">
        <Button tone="primary" icon={copied ? Check : Copy} onClick={() => void copy()}>
          Copy
        </Button>
        {children}
        <p role="status" className="text-muted">
          {copied === true && 'Copied.'}
          {copied === false && 'The browser would not copy it. It is selected: copy it yourself.'}
        </p>
      </div>
    </>
  );
}
