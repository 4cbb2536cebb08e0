import { enableCompileCache } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Answer, Order, Report } from './messages.ts';

enableCompileCache();
const loading = Promise.all([import('@ballast/core'), import('./jobs.ts')]);

function report(message: Report): void {
  process.send!(message);
}

async function answer({ job, threads }: Order): Promise<Answer> {
  const [{ InputError }, { computeJob }] = await loading;
  let reportedPercent = 0;
  const onProgress = (share: number): void => {
    const percent = Math.floor(share * 100);
    if (percent > reportedPercent) report({ share: (reportedPercent = percent) / 100 });
  };
  try {
    const outcome = await computeJob(job, {
      threads,
      onProgress,
      limits: job.limits,
      scratchDir: job.folder,
    });
    return { outcome, residentBytes: process.memoryUsage.rss() };
  } catch (error) {
    const { code, message, field, stack } = error as InstanceType<typeof InputError>;
    const details = { isInputError: error instanceof InputError, code, message, field, stack };
    return { error: details, residentBytes: process.memoryUsage.rss() };
  }
}

process.on('message', (order: Order) => void answer(order).then(report));
// A service manager signals every process of the service. It is for the worker to decide what becomes of a job.
process.on('SIGTERM', () => {});

const [{ entryBeside }] = await loading;
new Worker(entryBeside(import.meta.url, 'orphan-watch'), { workerData: Number(process.argv[2]) }).unref();
