import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { listed } from '@/core/format';

/** Letter's 259 mm, less what rounding may add between a screen and a printer. */
const TALLEST_PX = (255 * 96) / 25.4;

/** Whether the sheets fit their paper, from their heights as they are laid out. */
function adviceOn(pages: HTMLElement): string {
  const sheets = [...pages.querySelectorAll<HTMLElement>('[data-sheet]')];
  const tall = sheets.filter(({ offsetHeight }) => offsetHeight > TALLEST_PX);
  const names = listed([...new Set(tall.map(({ dataset }) => `“${dataset.sheet}”`))]);
  return names ? `Long, and may run on to a further page: ${names}.` : 'Fits A4 and Letter.';
}

/**
 * Shrinks pages to fit a narrow screen; paper gets them at full size. It uses a transform, because
 * under `zoom` WebKit keeps small text at a minimum size, which garbles a sheet.
 */
export function Preview(props: { controls: ReactNode; children: ReactNode }): ReactNode {
  const { controls, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const pages = useRef<HTMLDivElement>(null);
  const [fit, setFit] = useState<CSSProperties>();
  const [advice, setAdvice] = useState('');
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, pages.current];
    if (!outer || !inner) return;
    const measure = () => {
      const scale = Math.min(1, outer.clientWidth / inner.offsetWidth);
      setFit({ '--scale': scale, '--height': `${inner.offsetHeight * scale}px` } as CSSProperties);
      setAdvice(adviceOn(inner));
    };
    measure();
    const observer = new ResizeObserver(measure);
    for (const element of [outer, inner]) observer.observe(element);
    return () => observer.disconnect();
  }, [children]);
  return (
    <>
      <div className="mx-auto flex max-w-[210mm] flex-wrap items-center gap-x-3 gap-y-1 py-3 print:hidden">
        {controls}
        <p className="w-full text-xs text-muted">
          {advice} Print at 100% (“actual size”), or choose “Save as PDF”.
        </p>
      </div>
      <div ref={frame} style={fit} className="not-print:h-(--height) not-print:overflow-clip">
        <div
          ref={pages}
          className="origin-top-left not-print:flow-root not-print:min-w-[210mm] not-print:scale-(--scale)"
        >
          {children}
        </div>
      </div>
    </>
  );
}
