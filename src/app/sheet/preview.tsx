import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
  type RefObject,
} from 'react';
import { listed } from '@/core/format';

/** Letter's 259 mm, less what rounding may add between a screen and a printer. */
const TALLEST_PX = (255 * 96) / 25.4;

function tooTall(pages: HTMLElement): string[] {
  const sheets = [...pages.querySelectorAll<HTMLElement>('[data-sheet]')];
  const tall = sheets.filter(({ offsetHeight }) => offsetHeight > TALLEST_PX);
  return [...new Set(tall.map(({ dataset }) => `“${dataset.sheet}”`))];
}

/** Says whether the sheets fit their paper, from their heights as they are laid out. */
export function PaperAdvice({ pages }: { pages: RefObject<HTMLElement | null> }): ReactNode {
  const [fit, setFit] = useState('');
  useEffect(() => {
    const element = pages.current;
    if (!element) return;
    const measure = () => {
      const names = listed(tooTall(element));
      setFit(names ? `Long, and may run on to a further page: ${names}.` : 'Fits A4 and Letter.');
    };
    measure();
    const observer = new MutationObserver(measure);
    observer.observe(element, { childList: true, characterData: true, subtree: true });
    return () => observer.disconnect();
  }, [pages]);
  return (
    <p className="w-full text-xs text-muted">
      {fit} Print at 100% (“actual size”), or choose “Save as PDF”.
    </p>
  );
}

/**
 * Shrinks pages to fit a narrow screen; paper gets them at full size. It uses a transform, because
 * under `zoom` WebKit keeps small text at a minimum size, which garbles a sheet.
 */
export function ShrinkToFit({ children }: { children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const pages = useRef<HTMLDivElement>(null);
  const [fit, setFit] = useState<CSSProperties>();
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, pages.current];
    if (!outer || !inner) return;
    const measure = () => {
      const scale = Math.min(1, outer.clientWidth / inner.offsetWidth);
      setFit({ '--scale': scale, '--height': `${inner.offsetHeight * scale}px` } as CSSProperties);
    };
    measure();
    const observer = new ResizeObserver(measure);
    for (const element of [outer, inner]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} style={fit} className="not-print:h-(--height) not-print:overflow-clip">
      <div
        ref={pages}
        className="origin-top-left not-print:flow-root not-print:min-w-[210mm] not-print:scale-(--scale)"
      >
        {children}
      </div>
    </div>
  );
}
