import {
  finishShared,
  shareAmong,
  type Hand,
  type Job,
  type Progress,
  type Share,
} from '@/core/job';
import { range } from '@/core/numbers';

/** In ms. Each report makes the page render, so more would only slow it. */
const BETWEEN_REPORTS = 100;
/** The name of a worker that only does tasks for another. */
const HAND = 'hand';

export interface JobReport<Result> extends Progress<Result> {
  finished: boolean;
}

interface Line {
  onmessage: ((event: MessageEvent) => void) | null;
  postMessage(message: unknown): void;
}

/** Its first message says that it is ready, and each later one answers a task. */
function workAt<Task, Answer>(line: Line, work: (task: Task) => Answer): void {
  line.onmessage = ({ data }: MessageEvent<Task>) => line.postMessage(work(data));
  line.postMessage('ready');
}

async function handAt<Task, Answer>(line: Line): Promise<Hand<Task, Answer>> {
  const asked: ((answer: Answer) => void)[] = [];
  const reply = () => new Promise<Answer>((resolve) => asked.push(resolve));
  line.onmessage = ({ data }: MessageEvent<Answer>) => asked.shift()?.(data);
  await reply();
  return (task) => {
    line.postMessage(task);
    return reply();
  };
}

/** This worker, and a copy of it for each further core. The copies end when it does. */
function everyCore<Task, Answer>(work: (task: Task) => Answer): Share<Task, Answer> {
  const { port1, port2 } = new MessageChannel();
  workAt(port2, work);
  const others = range(2, navigator.hardwareConcurrency).map(() =>
    handAt<Task, Answer>(new Worker(location.href, { type: 'module', name: HAND })),
  );
  // The others hold a second task, to go on with while this one is too busy to deal.
  return shareAmong([handAt<Task, Answer>(port1), ...others, ...others]);
}

/**
 * All that a worker's script need do. With `work`, which does one task, the job has every core.
 * The first progress is reported at once.
 */
export function serve<Request, Result, Task, Answer>(
  job: Job<Request, Result, Task, Answer>,
  work?: (task: Task) => Answer,
): void {
  if (work && self.name === HAND) return workAt(self, work);
  const share = work ? everyCore(work) : shareAmong<Task, Answer>([]);
  const report = (message: JobReport<Result>) => postMessage(message);
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    let reported = -Infinity;
    finishShared(job(data, share), (progress) => {
      if (performance.now() - reported < BETWEEN_REPORTS) return;
      reported = performance.now();
      report({ ...progress, finished: false });
    }).then((result) => report({ done: 1, result, finished: true }), reportError);
  });
}
