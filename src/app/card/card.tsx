import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { errorsIn } from '@/core/findings';
import { capitalised, joined } from '@/core/format';
import type { Machine, Outline } from '@/core/game';
import { shownName } from '@/core/schema';
import { Icon } from '@/ui/icon';
import { Cited, RuleLink } from '@/ui/rule-link';
import type { Workshop } from '@/ui/workshop';
import { gameTitle } from '../games';
import { TotalFigures } from './figures';

/** So that the largest design's card is still short. The builder and the sheet have the rest. */
const MOST = { armament: 8, build: 12, errors: 2 };

function firstOf<Line>(lines: readonly Line[], most: number): readonly (Line | string)[] {
  const more = lines.length - most;
  return more > 1 ? [...lines.slice(0, most), `and ${more} more`] : lines;
}

/** No line starts with a dot, or parts a count from what it counts. */
function inRun(phrases: readonly string[]): string {
  return phrases.join('\u00a0· ').replaceAll(' × ', '\u00a0×\u00a0');
}

interface CardProps extends Machine<Workshop> {
  outline: Outline;
  ref: Ref<HTMLElement>;
}

/** A design at a glance, on screen and as a picture. */
export function Card({ game, design, outline, ref }: CardProps): ReactNode {
  const derived = game.derive(design);
  const errors = errorsIn(game.check(design, derived)).map(({ rule, message }, index) => (
    <RuleLink
      key={index}
      to={`check/${game.id}/${rule}`}
      className="underline decoration-dotted underline-offset-2"
    >
      {message}
    </RuleLink>
  ));
  const legal = errors.length === 0;
  return (
    <article ref={ref} className="panel @container overflow-hidden border-t-4 border-t-accent">
      <header className="flex flex-wrap items-end justify-between gap-x-4 px-4 py-2">
        <div className="min-w-0">
          <h1 className="text-2xl/7 @2xl:text-4xl/10">{shownName(design.name)}</h1>
          <p className="font-medium text-accent">
            {joined(' ', [gameTitle(game.id), design.author && `by ${design.author}`])}
          </p>
        </div>
        <p className={`flex items-center gap-1 font-semibold ${legal ? '' : 'text-danger'}`}>
          <Icon of={legal ? CircleCheck : CircleAlert} size={16} />
          {legal ? 'Legal' : 'Not legal'}
        </p>
      </header>
      <div className="grid border-t border-line @2xl:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]">
        <div className="graph-paper aspect-[3/2] min-h-full w-full border-line p-2 contain-strict @2xl:border-r">
          <game.Drawing design={design} derived={derived} />
        </div>
        <div className="divide-y divide-line border-line @max-2xl:border-t">
          <section aria-label="Totals">
            <TotalFigures totals={game.totals(design, derived)} />
          </section>
          {!legal && (
            <Part title="Rules broken">
              <Lines lines={firstOf(errors, MOST.errors)} className="text-danger" />
            </Part>
          )}
          <Part title="Armament">
            <Lines lines={firstOf(outline.armament, MOST.armament)} />
          </Part>
          <Part title="Armour">
            <dl className="flex flex-wrap gap-x-4">
              {outline.armour.map(([label, text], index) => (
                <div key={index} className="flex gap-1">
                  <dt className="text-muted">{label}</dt>
                  <dd className="font-semibold">{text}</dd>
                </div>
              ))}
            </dl>
          </Part>
          <Part title="Build">
            <p>
              <Cited ruling={game.id}>
                {capitalised(inRun(firstOf(outline.build, MOST.build)))}
              </Cited>
            </p>
          </Part>
        </div>
      </div>
      {design.notes && (
        <div className="border-t border-line">
          <Part title="Notes">
            <p
              tabIndex={0}
              data-scrolls
              className="max-h-27 max-w-3xl overflow-y-auto whitespace-pre-line @2xl:max-h-52"
            >
              {design.notes}
            </p>
          </Part>
        </div>
      )}
      <p className="caption border-t border-line px-4 py-1.5 text-right">Walker Workshop</p>
    </article>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="grid gap-0.5 px-4 py-2">
      <h2 className="caption">{title}</h2>
      {children}
    </section>
  );
}

function Lines({ lines, className }: { lines: readonly ReactNode[]; className?: string }) {
  if (lines.length === 0) return <p className="text-muted">None</p>;
  return (
    <ul className={className}>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}
