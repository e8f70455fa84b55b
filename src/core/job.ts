/** How far a long job has come, and the best answer so far. */
export interface Progress<Result> {
  /** From 0 to 1. */
  done: number;
  result: Result;
}

/**
 * Has tasks done on whatever cores there are. The answers come in the tasks' order, so a job cannot
 * tell how many there were. Tasks are drawn a little ahead: they must not depend on the answers.
 */
export type Share<Task, Answer> = <Each extends Task>(
  tasks: Iterable<Each>,
) => AsyncIterable<[Answer, Each]>;

type Steps<Result> = Generator<Progress<Result>, Result> | AsyncGenerator<Progress<Result>, Result>;

/**
 * Long work as a generator, which yields as often as it likes and returns its final answer. It may
 * share out tasks, which are plain data, as their answers are.
 */
export type Job<Request, Result, Task = never, Answer = never> = (
  request: Request,
  share: Share<Task, Answer>,
) => Steps<Result>;

/** Does one task at a time, on some core. */
export type Hand<Task, Answer> = (task: Task) => Answer | Promise<Answer>;

/** The tasks drawn for each hand, so that one slow task idles nobody and a long job holds few. */
const AHEAD = 8;

/** Gives each task to the first hand that is free. A hand joins in when it is ready. */
export function shareAmong<Task, Answer>(
  hands: readonly (Hand<Task, Answer> | Promise<Hand<Task, Answer>>)[],
): Share<Task, Answer> {
  const idle: Hand<Task, Answer>[] = [];
  const waiting: ((hand: Hand<Task, Answer>) => void)[] = [];
  function release(hand: Hand<Task, Answer>) {
    const next = waiting.shift();
    if (next) next(hand);
    else idle.push(hand);
  }
  async function run<Each extends Task>(task: Each): Promise<[Answer, Each]> {
    const hand = await (idle.shift() ??
      new Promise<Hand<Task, Answer>>((take) => waiting.push(take)));
    const answer = await hand(task);
    release(hand);
    return [answer, task];
  }
  for (const hand of hands) void Promise.resolve(hand).then(release);
  return async function* <Each extends Task>(tasks: Iterable<Each>) {
    const ahead: Promise<[Answer, Each]>[] = [];
    for (const task of tasks) {
      ahead.push(run(task));
      const oldest = ahead.length >= AHEAD * hands.length && ahead.shift();
      if (oldest) yield await oldest;
    }
    yield* ahead;
  };
}

/** Runs a shared job to its end. With `shareAmong([work])`, all of it is done on this thread. */
export async function finishShared<Result>(
  steps: Steps<Result>,
  onProgress?: (progress: Progress<Result>) => void,
): Promise<Result> {
  for (;;) {
    const step = await steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
