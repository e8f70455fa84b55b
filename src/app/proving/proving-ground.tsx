import { RotateCw, X } from 'lucide-react';
import { memo, useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import { createStore, useStore } from 'zustand';
import { cached } from '@/core/cached';
import { merged, winsOf } from '@/core/duel-odds';
import { counted, joined, percent } from '@/core/format';
import type { Named } from '@/core/game';
import { toggled } from '@/core/parts';
import type { Editor } from '@/garage/editor';
import { designs } from '@/garage/shelf';
import { useGarage } from '@/garage/storage';
import { Button, IconButton } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { FieldForm, FieldScopeContext, UNSHARED } from '@/ui/fields/field-form';
import { goTo } from '@/ui/go-to-field';
import { Disclosure } from '@/ui/section';
import { useLoaded } from '@/ui/loading';
import type { Workshop } from '@/ui/workshop';
import { errorsOf } from '../compare/comparison';
import { designOptions } from '../design-options';
import { routeList } from '../sources';
import { useOpened, type OpenedAt } from '../use-opened';
import { Difference, Lessons, Opponents, ShareWon } from './results';
import { loadGround, rivalsOf, type Ground, type Rivals } from './rivals';
import {
  contendersOf,
  IdleWeapons,
  matchOf,
  smallPrint,
  substanceOf,
  TermsFields,
  termsText,
  usualTerms,
  type Contender,
  type CountsFor,
  type DuelTerms,
} from './terms';
import { useTrials } from './use-trials';

const MOST_OPPONENTS = 12;
const countsFor: CountsFor = (driven) => (driven ? [40, 200, 1000] : [200, 1000, 10_000]);

interface Session {
  terms: DuelTerms;
  /** They stay as they are through edits, so that before and after can be compared. */
  rivals: Rivals;
  tested: Named;
  /** The design that was tested before it. */
  before?: Named;
}

/** It lasts as long as the undo history: through closing, and a look at the record sheet. */
const sessionOf = cached(({ game, store }: Editor, ground: Ground) => {
  const { design } = store.getState();
  return createStore<Session>(() => ({
    terms: usualTerms(ground.kit, countsFor),
    rivals: rivalsOf(ground, { game, design }),
    tested: design,
  }));
});

interface ProvingGroundProps {
  editor: Editor<Workshop>;
  /** How often Test has been pressed. */
  tests: number;
  onTest: () => void;
  onClose: () => void;
}

export function ProvingGround({ onClose, ...trial }: ProvingGroundProps): ReactNode {
  const { editor, tests } = trial;
  const { value: ground } = useLoaded(loadGround, editor.game.id);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Beside the form, the page must stay where it is.
    const beside = matchMedia('(min-width: 64rem)').matches;
    if (heading.current) goTo(heading.current, beside ? 'nearest' : 'start');
  }, [tests]);
  return (
    <section
      aria-label="Proving ground"
      className="panel relative grid min-h-64 shrink-0 grid-cols-1 content-start gap-2 p-3"
    >
      <h2
        ref={heading}
        tabIndex={-1}
        className="font-heading text-lg font-semibold tracking-wide uppercase outline-none lg:scroll-mt-48"
      >
        Proving ground
      </h2>
      <IconButton
        label="Close the proving ground"
        icon={X}
        className="absolute top-1 right-1"
        onClick={onClose}
      />
      {/* Its fields are no part of the design, nor of its undo history. */}
      <FieldScopeContext value={UNSHARED}>
        {ground && <Trial {...trial} ground={ground} />}
      </FieldScopeContext>
    </section>
  );
}

/** Each opponent has dice of its own, so that the rows are separate evidence. */
function firstSeed(route: string): number {
  return 10_000 * [...route].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 99_991, 0);
}

const NOBODY: OpenedAt[] = [];

type TrialProps = Omit<ProvingGroundProps, 'onClose'> & { ground: Ground };

function Trial({ editor, ground, tests, onTest }: TrialProps) {
  const { game } = editor;
  const { kit } = ground;
  const session = sessionOf(editor, ground);
  const { terms, rivals, tested, before } = useStore(session);
  const substance = useMemo(() => substanceOf(tested), [tested]);
  const stale = useStore(editor.store, ({ design }) => substanceOf(design) !== substance);

  const isThere = (route: string) => !route.startsWith('/design/') || designs.read(route.slice(8));
  const list = useGarage(() => routeList(rivals.routes.filter(isThere)));
  const { value: opened = NOBODY, refusal } = useOpened(list);
  // The tested design and then any earlier one, each with all the opponents after it.
  const lineUps = useMemo(
    () =>
      (before ? [tested, before] : [tested]).map(
        (design) => contendersOf(kit, [{ game, design }, ...opened]) as [Contender, ...Contender[]],
      ),
    [kit, game, tested, before, opened],
  );
  const matches = useMemo(
    () =>
      lineUps.flatMap(([own, ...opponents]) =>
        opponents.map((opponent, row) => ({
          ...matchOf([own, opponent], terms),
          from: firstSeed(opened[row]?.route ?? ''),
        })),
      ),
    [lineUps, opened, terms],
  );
  const { scorecards, status, progress, ...trials } = useTrials(kit, matches, terms.duels);

  const test = useEffectEvent(() => {
    const { design } = editor.store.getState();
    if (substanceOf(design) !== substance) session.setState({ tested: design, before: tested });
    else if (status === 'cancelled') trials.restart();
  });
  useEffect(() => test(), [tests]);

  const finished = status === 'finished';
  const [contenders = []] = lineUps;
  const rows = contenders.slice(1).map((opponent, row) => ({
    opponent,
    now: scorecards[row],
    before: finished ? scorecards[opened.length + row] : undefined,
  }));
  const overall = useMemo(
    () => merged(scorecards.slice(0, opened.length).filter((each) => !!each)),
    [scorecards, opened],
  );
  const pairs = rows.flatMap(({ before, now }) => (before && now ? [[before, now] as const] : []));
  const setTerms = (changes: Partial<DuelTerms>) =>
    session.setState({ terms: { ...terms, ...changes } });
  const more = countsFor(terms.driven).find((count) => count > terms.duels);
  const draws = winsOf(overall, undefined) / overall.duels;
  const [illegal] = useMemo(() => errorsOf({ game, design: tested }), [game, tested]);
  const usual = useMemo(() => rivalsOf(ground, { game, design: tested }), [ground, game, tested]);
  const cancelled = status === 'cancelled';
  const waiting = cancelled ? 'Cancelled' : list ? '…' : 'No opponents';
  const summary =
    overall.duels > 0 &&
    joined(' ', [
      `${cancelled ? 'Cancelled after ' : ''}${counted(overall.duels, 'duel')} against ${rivals.title},`,
      `${termsText(kit, terms)}.`,
      draws > 0 && `Draws: ${percent(draws, 0)}.`,
    ]);

  return (
    <>
      <div className="flex min-h-16 items-center gap-3">
        <div role="status" aria-busy={!finished && !cancelled} className="min-w-0 grow">
          <p
            className={`font-heading text-3xl/tight font-semibold ${finished && !stale ? '' : 'text-muted'}`}
          >
            {summary ? 'Wins ' : waiting}
            {summary && <ShareWon of={overall} />}
          </p>
          <p className={`text-xs ${stale ? 'font-semibold' : 'text-muted'}`}>
            {stale ? 'Out of date: the design has changed since these duels.' : summary}
          </p>
        </div>
        {(stale || cancelled) && (
          <Button tone="primary" icon={RotateCw} className="shrink-0" onClick={onTest}>
            Test again
          </Button>
        )}
      </div>
      {/* One room for all three, so that the table stays still. */}
      <div className="grid min-h-18 grid-cols-1 items-center sm:min-h-12">
        {progress ?? (
          <Difference pairs={pairs} onMore={more ? () => setTerms({ duels: more }) : undefined} />
        )}
      </div>

      {refusal && <Callout tone="error">An opponent cannot be opened. {refusal}</Callout>}
      <div className={`grid grid-cols-1 gap-2 ${stale ? '[filter:grayscale(1)]' : ''}`}>
        {rows.length > 0 && <Opponents {...{ kit, rows }} onWatch={trials.watch} />}
        {illegal && (
          <Callout tone="warning">It duels as it is built, though illegal. {illegal}</Callout>
        )}
        <IdleWeapons contenders={contenders} />
        <Disclosure lazy label={`Opponents and ${kit.driving ? 'arena' : 'range'}`}>
          <FieldForm className="grid grid-cols-2 items-start gap-x-3 gap-y-2">
            <TermsFields
              {...{ kit, terms, countsFor }}
              countLabel="Duels with each"
              set={setTerms}
            />
            <RivalFields editor={editor} ground={ground} />
          </FieldForm>
        </Disclosure>
        {/* The design has outgrown these opponents, or others were chosen. */}
        {usual.routes.join() !== rivals.routes.join() && (
          <Button onClick={() => session.setState({ rivals: usual })}>Use {usual.title}</Button>
        )}
        {!progress && summary && <Lessons {...{ kit, game }} design={tested} scorecard={overall} />}
      </div>
      <p className="text-xs text-muted">{smallPrint(kit, terms)} A draw is not a win.</p>
      {trials.replay}
    </>
  );
}

const RivalFields = memo(function RivalFields(props: Pick<TrialProps, 'editor' | 'ground'>) {
  const { editor, ground } = props;
  const session = sessionOf(editor, ground);
  const routes = useStore(session, ({ rivals }) => rivals.routes);
  const itself = useStore(editor.store, ({ saved }) => `/design/${saved?.id}`);
  const { value: options = [] } = useLoaded(designOptions, ground.games);
  // Those already chosen come first, but a tick moves nothing.
  const [first] = useState(routes);
  const rank = ({ value }: { value: string }) => Number(!first.includes(value));
  const choose = (route: string, on: boolean) =>
    session.setState({
      rivals: { routes: toggled(routes, route, on), title: 'your choice of opponents' },
    });
  return (
    <fieldset className="col-span-2 min-w-0">
      <legend className="mb-1 text-xs font-medium text-muted">
        Opponents, up to {MOST_OPPONENTS}
      </legend>
      <div className="relative max-h-60 overflow-y-auto rounded-md border border-line px-2">
        {options
          .filter(({ value }) => value !== itself)
          .sort((a, b) => rank(a) - rank(b))
          .map(({ value, label }) => (
            <CheckField
              key={value}
              label={label}
              checked={routes.includes(value)}
              disabled={routes.length >= MOST_OPPONENTS && !routes.includes(value)}
              onChange={(on) => choose(value, on)}
            />
          ))}
      </div>
    </fieldset>
  );
});
