import { pointer, select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { Crosshair, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { RADIANS, type Point, type Pose } from '@/core/geometry/pose';
import { IconButton } from '@/ui/button';
import { nudged, SCALES, viewFor, type Framing, type Screen, type Camera } from './framing';
import './map.css';

/** Pixels to the inch. */
export const ScaleContext = createContext(1);

/** For an attribute or a style. As a matrix, a turn past north glides the short way round. */
export function placing({ x, y, h = 0 }: Point & Partial<Pose>): string {
  const [sin, cos] = [Math.sin(h * RADIANS), Math.cos(h * RADIANS)];
  return `matrix(${[cos, sin, -sin, cos, x, -y].map((term) => term.toFixed(4)).join()})`;
}

export function lineThrough(...points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${(-y).toFixed(3)}`).join('L')}`;
}

/** What is drawn at a point of the map in pixels, whatever the scale. */
export function OnScreen({ at, children }: { at?: Point; children: ReactNode }): ReactNode {
  return (
    <g transform={`translate(${at?.x ?? 0} ${-(at?.y ?? 0)}) scale(${1 / use(ScaleContext)})`}>
      {children}
    </g>
  );
}

/** What can be done to the elements that carry an id in `data-machine` or `data-thing`. */
interface Grip {
  tap: (id: string) => void;
  /** It has been dragged so far east and north. */
  drop?: (id: string, by: Point) => void;
}

export type Grips = Partial<Record<'machine' | 'thing', Grip>>;

function gripAt(target: EventTarget | null, grips: Grips) {
  for (const [kind, grip] of Object.entries(grips)) {
    const id = (target as Element).closest<SVGElement>(`[data-${kind}]`)?.dataset[kind];
    if (id && grip) return { ...grip, id, selector: `[data-${kind}="${CSS.escape(id)}"]` };
  }
}

/** In pixels. Anything shorter is a tap. */
const LEAST_DRAG = 10;

/** A drag only shifts elements: nothing is drawn anew until it is dropped. */
function useDragging(grips: Grips, k: number) {
  const drag = useRef<ReturnType<typeof gripAt> & { from: Point; by?: Point }>(undefined);
  const shift = ({ currentTarget }: PointerEvent, by?: Point) => {
    if (!drag.current) return;
    drag.current.by = by;
    for (const { style } of currentTarget.querySelectorAll<SVGElement>(drag.current.selector)) {
      style.translate = by ? `${by.x}px ${-by.y}px` : '';
    }
  };
  const letGo = (event: PointerEvent) => {
    shift(event);
    drag.current = undefined;
  };
  return {
    onPointerDown(event: PointerEvent) {
      letGo(event);
      const grip = event.isPrimary && event.button === 0 && gripAt(event.target, grips);
      if (grip && grip.drop)
        drag.current = { ...grip, from: { x: event.clientX, y: event.clientY } };
    },
    onPointerMove(event: PointerEvent) {
      if (!drag.current) return;
      const { from, by } = drag.current;
      const [x, y] = [event.clientX - from.x, from.y - event.clientY];
      if (!by && Math.hypot(x, y) < LEAST_DRAG) return;
      // The click that follows then goes to the map, and is no tap.
      event.currentTarget.setPointerCapture(event.pointerId);
      shift(event, { x: x / k, y: y / k });
    },
    onPointerUp(event: PointerEvent) {
      const { id, by, drop } = drag.current ?? {};
      letGo(event);
      if (id && by) drop?.(id, by);
    },
    onPointerCancel: letGo,
  };
}

const PAN_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [60, 0],
  ArrowRight: [-60, 0],
  ArrowUp: [0, 60],
  ArrowDown: [0, -60],
};
const ZOOM = 1.4;
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM, '=': ZOOM, '-': 1 / ZOOM };

export interface ViewportProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** The corners of the floor. */
  whole: Framing;
  /** The action, which the camera follows. */
  framing: Framing;
  /** What to do with it, for a newcomer. */
  hint?: string;
  grips?: Grips;
  /** It takes every tap but those on a machine. */
  onTap?: (at: Point) => void;
  /** More buttons for its edge. */
  tools?: ReactNode;
  children: ReactNode;
}

/** The map's window. It pans and zooms by mouse, touch and keys. */
export function Viewport(props: ViewportProps): ReactNode {
  const { label, whole, framing, hint, grips = {}, onTap, tools, children } = props;
  const svg = useRef<SVGSVGElement>(null);
  const [behaviour] = useState(() => zoom<SVGSVGElement, unknown>().scaleExtent(SCALES));
  const [screen, setScreen] = useState<Screen>();
  const [view, setView] = useState<Camera & { glides: boolean }>();
  /** Once players have chosen a scale it is kept, and the camera only pans to follow. */
  const [ownScale, setOwnScale] = useState(false);
  const camera = () => select(svg.current as SVGSVGElement);
  const goTo = ({ x, y, k }: Camera) =>
    behaviour.transform(camera(), zoomIdentity.translate(x, y).scale(k));

  const isGripped = useEffectEvent((target: EventTarget | null) => gripAt(target, grips)?.drop);
  useEffect(() => {
    const element = svg.current as SVGSVGElement;
    let scale = 0;
    const pans = ({ type, target, button }: WheelEvent) =>
      type === 'wheel' || (!button && !isGripped(target));
    function onZoom({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) {
      if (sourceEvent && k !== scale) setOwnScale(true);
      setView({ x, y, k, glides: !sourceEvent && scale > 0 });
      scale = k;
    }
    behaviour
      .clickDistance(LEAST_DRAG / 2)
      .filter(pans)
      .on('zoom', onZoom);
    select(element).call(behaviour).on('dblclick.zoom', null);
    const observer = new ResizeObserver(([entry]) => setScreen(entry?.contentRect));
    observer.observe(element);
    return () => observer.disconnect();
  }, [behaviour]);

  const follow = useEffectEvent(() => {
    if (!screen?.width) return;
    const present = view && zoomTransform(svg.current as SVGSVGElement);
    const next =
      present && ownScale
        ? nudged(present, framing.needed, screen)
        : viewFor(framing, screen, present);
    if (next !== present) goTo(next);
  });
  const action = JSON.stringify(framing);
  useLayoutEffect(() => follow(), [action, screen]);

  const zoomBy = (factor: number) => {
    setOwnScale(true);
    behaviour.scaleBy(camera(), factor);
  };
  const frame = (wanted: Framing) => {
    setOwnScale(wanted !== framing);
    if (screen) goTo(viewFor(wanted, screen));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [pan, factor] = [PAN_KEYS[event.key], ZOOM_KEYS[event.key]];
    if (!view || !(pan ?? factor) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (pan) behaviour.translateBy(camera(), pan[0] / view.k, pan[1] / view.k);
    if (factor) zoomBy(factor);
  };
  const onClick = ({ target, currentTarget, nativeEvent }: MouseEvent) => {
    const grip = gripAt(target, onTap ? { machine: grips.machine } : grips);
    const [x, y] = zoomTransform(currentTarget).invert(pointer(nativeEvent, currentTarget));
    if (grip) grip.tap(grip.id);
    else if (!(target as Element).closest('[data-move]')) onTap?.({ x, y: -y });
  };
  const dragging = useDragging(grips, view?.k ?? 1);

  return (
    <div className="flex min-h-0 grow">
      <div className="relative min-w-0 grow">
        <svg
          ref={svg}
          role="img"
          aria-label={`${label} Arrow keys pan it, and plus and minus zoom.`}
          tabIndex={0}
          data-grips={Object.keys(grips).join(' ')}
          className="map"
          onKeyDown={onKeyDown}
          onClick={onClick}
          {...dragging}
        >
          {view && (
            <g
              className={view.glides ? 'glides' : undefined}
              style={{ transform: `translate(${view.x}px, ${view.y}px) scale(${view.k})` }}
            >
              <ScaleContext value={view.k}>{children}</ScaleContext>
            </g>
          )}
        </svg>
        {hint && <p className="map-hint">{hint}</p>}
      </div>
      <div className="flex shrink-0 flex-col border-l border-line">
        <IconButton data-stepper label="Zoom in" icon={ZoomIn} onClick={() => zoomBy(ZOOM)} />
        <IconButton data-stepper label="Zoom out" icon={ZoomOut} onClick={() => zoomBy(1 / ZOOM)} />
        <IconButton label="Show all of it" icon={Maximize} onClick={() => frame(whole)} />
        <IconButton label="Follow the action" icon={Crosshair} onClick={() => frame(framing)} />
        {tools}
      </div>
    </div>
  );
}
