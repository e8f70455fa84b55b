import { RotateCw, X } from 'lucide-react';
import {
  memo,
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { mergedTally, winsOf } from '@/core/duel-odds';
import { counted, joined, percent } from '@/core/format';
import type { Named } from '@/core/game';
import { toggled } from '@/core/parts';
import { changeOver } from '@/core/trials';
import type { Editor } from '@/garage/editor';
import { designs } from '@/garage/shelf';
import { useGarage } from '@/garage/storage';
import { Button, IconButton } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { CheckField } from '@/ui/fields/check-field';
import { FieldForm } from '@/ui/fields/field-form';
import { FieldScopeContext, UNSHARED } from '@/ui/fields/scope';
import { goTo } from '@/ui/go-to-field';
import { JobProgress } from '@/ui/job/job-progress';
import { onDemand } from '@/ui/on-demand';
import { Disclosure } from '@/ui/section';
import { useLoaded } from '@/ui/use-loaded';
import type { Workshop } from '@/ui/workshop';
import { errorsOf } from '../compare/comparison';
import { designOptions } from '../design-options';
import { routeList } from '../sources';
import { useOpened, type OpenedAt } from '../use-opened';
import type { Watched } from './duel-dialog';
import { Debrief, Difference, ScoreTable, Share } from './results';
import { loadGround, rivalsOf, type Ground, type Rivals } from './rivals';
import { contendersOf, matchOf, substanceOf, termsText, usualTerms } from './terms';
import type { AnyDuel, Contender, Terms } from './terms';
import { IdleWeapons, smallPrint, TermsFields } from './terms-fields';
import { useScores } from './use-scores';

const MOST_OPPONENTS = 12;
const countsFor = (driven: boolean) => (driven ? [40, 200, 1000] : [200, 1000, 10_000]);

interface Session {
  terms: Terms;
  /** They stay as they are through edits, so that before and after can be compared. */
  rivals: Rivals;
  tested: Named;
  /** The design that was tested before it. */
  before?: Named;
}

/** It lasts as long as the undo history: through closing, and a look at the record sheet. */
const sessions = new WeakMap<Editor, StoreApi<Session>>();

function sessionOf(editor: Editor, ground: Ground): StoreApi<Session> {
  const { game, store } = editor;
  const { design } = store.getState();
  const session =
    sessions.get(editor) ??
    createStore<Session>(() => ({
      terms: usualTerms(ground.kit, countsFor(!!ground.kit.driving)[0] as number),
      rivals: rivalsOf(ground, { game, design }),
      tested: design,
    }));
  sessions.set(editor, session);
  return session;
}

interface ProvingGroundProps {
  editor: Editor<Workshop>;
  /** How often Test has been pressed. */
  tests: number;
  onTest: () => void;
  onClose: () => void;
}

export function ProvingGround({ onClose, ...trial }: ProvingGroundProps): ReactNode {
  const { editor, tests } = trial;
  const { value: ground } = useLoaded(useCallback(() => loadGround(editor.game.id), [editor]));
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
const DuelDialog = onDemand(async () => (await import('./duel-dialog')).DuelDialog);

function Trial({
  editor,
  ground,
  tests,
  onTest,
}: Omit<ProvingGroundProps, 'onClose'> & { ground: Ground }) {
  const { game } = editor;
  const { kit } = ground;
  const session = sessionOf(editor, ground);
  const { terms, rivals, tested, before } = useStore(session);
  const substance = useMemo(() => substanceOf(tested), [tested]);
  const stale = useStore(editor.store, ({ design }) => substanceOf(design) !== substance);

  const isThere = (route: string) => !route.startsWith('/design/') || designs.read(route.slice(8));
  const list = useGarage(() => routeList(rivals.routes.filter(isThere)));
  const { value: opened = NOBODY, refusal } = useOpened(list);
  const { own, opponents, matches } = useMemo(() => {
    const fieldOf = (design: Named) =>
      contendersOf(kit, [{ game, design }, ...opened]) as [Contender, ...Contender[]];
    const matchesOf = ([own, ...opponents]: ReturnType<typeof fieldOf>): AnyDuel[] =>
      opponents.map((opponent, row) => ({
        ...matchOf([own, opponent], terms),
        from: firstSeed(opened[row]?.route ?? ''),
      }));
    const field = fieldOf(tested);
    const [own, ...opponents] = field;
    return {
      own,
      opponents,
      matches: [field, ...(before ? [fieldOf(before)] : [])].flatMap(matchesOf),
    };
  }, [kit, game, tested, before, opened, terms]);
  const { scores, status, done, cancel, restart } = useScores(kit, matches, terms.duels);

  const test = useEffectEvent(() => {
    const { design } = editor.store.getState();
    if (substanceOf(design) !== substance) session.setState({ tested: design, before: tested });
    else if (status === 'cancelled') restart();
  });
  useEffect(() => test(), [tests]);

  const finished = status === 'finished';
  const rows = opponents.map((opponent, row) => ({
    opponent,
    score: scores[row],
    before: finished ? scores[opponents.length + row] : undefined,
  }));
  const tally = useMemo(
    () => mergedTally(scores.slice(0, opponents.length).filter((score) => !!score)),
    [scores, opponents],
  );
  const pairs = rows.flatMap(({ before, score }) =>
    before && score ? [[before, score] as const] : [],
  );
  const more = countsFor(terms.driven).find((count) => count > terms.duels);
  const draws = winsOf(tally, undefined) / tally.duels;
  const [illegal] = useMemo(() => errorsOf({ game, design: tested }), [game, tested]);
  const [watched, setWatched] = useState<Watched>();
  const watch = (row: number, seed: number) => {
    const [duel, score] = [matches[row], scores[row]];
    if (duel && score) setWatched({ duel, tally: score, seed });
  };

  return (
    <>
      <div className="flex min-h-16 items-center gap-3">
        <div role="status" aria-busy={!finished} className="min-w-0 grow">
          <p
            className={`font-heading text-3xl/tight font-semibold ${finished && !stale ? '' : 'text-muted'}`}
          >
            {tally.duels > 0 ? (
              <>
                Wins <Share tally={tally} />
              </>
            ) : list ? (
              '…'
            ) : (
              'No opponents'
            )}
          </p>
          {stale ? (
            <p className="text-xs font-semibold">
              Out of date: the design has changed since these duels.
            </p>
          ) : (
            <p className="text-xs text-muted">
              {tally.duels > 0 &&
                joined(' ', [
                  `${status === 'cancelled' ? 'Cancelled after ' : ''}${counted(tally.duels, 'duel')} against ${rivals.title},`,
                  `${termsText(kit, terms)}.`,
                  draws > 0 && `Draws: ${percent(draws, 0)}.`,
                ])}
            </p>
          )}
        </div>
        {(stale || status === 'cancelled') && (
          <Button tone="primary" icon={RotateCw} className="shrink-0" onClick={onTest}>
            Test again
          </Button>
        )}
      </div>
      {/* One room for all three, so that the table stays still. */}
      <div className="grid min-h-18 grid-cols-1 items-center sm:min-h-12">
        {status === 'running' ? (
          <JobProgress label="Duelling" done={done} onCancel={cancel} />
        ) : pairs.length > 0 ? (
          <Difference
            change={changeOver(pairs)}
            onMore={more ? () => session.setState({ terms: { ...terms, duels: more } }) : undefined}
          />
        ) : (
          <p className="border-l-4 border-line px-2 py-1 text-xs text-muted">
            Change the design and test again: it meets the same dice, and you see whether the change
            helped.
          </p>
        )}
      </div>

      {refusal && <Callout tone="error">An opponent cannot be opened. {refusal}</Callout>}
      <div className={`grid grid-cols-1 gap-2 ${stale ? '[filter:grayscale(1)]' : ''}`}>
        {rows.length > 0 && <ScoreTable {...{ kit, rows }} onWatch={watch} />}
        {illegal && (
          <Callout tone="warning">It duels as it is built, though illegal. {illegal}</Callout>
        )}
        <IdleWeapons contenders={[own, ...opponents]} />
        <Settings {...{ editor, ground, session }} />
        <UsualRivals {...{ editor, ground, session }} />
        {status !== 'running' && tally.duels > 0 && (
          <Debrief {...{ kit, game, tally }} design={tested} />
        )}
      </div>
      <p className="text-xs text-muted">{smallPrint(kit, terms)} A draw is not a win.</p>
      {watched && <DuelDialog kit={kit} {...watched} onClose={() => setWatched(undefined)} />}
    </>
  );
}

interface SettingsProps {
  editor: Editor<Workshop>;
  ground: Ground;
  session: StoreApi<Session>;
}

const Settings = memo(function Settings(props: SettingsProps) {
  const [open, setOpen] = useState(false);
  return (
    <Disclosure
      label={`Opponents and ${props.ground.kit.driving ? 'arena' : 'range'}`}
      onToggle={setOpen}
    >
      {open && <SettingsFields {...props} />}
    </Disclosure>
  );
});

/** Offers the opponents that suit the design, once it has outgrown these or others were chosen. */
function UsualRivals({ editor, ground, session }: SettingsProps) {
  const { rivals, tested } = useStore(session);
  const usual = useMemo(
    () => rivalsOf(ground, { game: editor.game, design: tested }),
    [ground, editor, tested],
  );
  return (
    usual.routes.join() !== rivals.routes.join() && (
      <Button onClick={() => session.setState({ rivals: usual })}>Use {usual.title}</Button>
    )
  );
}

function SettingsFields({ editor, ground, session }: SettingsProps) {
  const { terms, rivals } = useStore(session);
  const { routes } = rivals;
  const itself = useStore(editor.store, ({ saved }) => `/design/${saved?.id}`);
  const { value: options = [] } = useLoaded(
    useCallback(() => designOptions(ground.games), [ground]),
  );
  // Those already chosen come first, but a tick moves nothing.
  const [first] = useState(routes);
  const rank = ({ value }: { value: string }) => Number(!first.includes(value));
  const choose = (route: string, on: boolean) =>
    session.setState({
      rivals: { routes: toggled(routes, route, on), title: 'your choice of opponents' },
    });
  return (
    <FieldForm className="grid grid-cols-2 items-start gap-x-3 gap-y-2">
      <TermsFields
        kit={ground.kit}
        terms={terms}
        counts={countsFor(terms.driven)}
        countLabel="Duels with each"
        set={(changes) => session.setState({ terms: { ...terms, ...changes } })}
      />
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
    </FieldForm>
  );
}
