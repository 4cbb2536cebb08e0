import { workerData as workerPid } from 'node:worker_threads';

const CHECK_MILLISECONDS = 500;

// A job outlives a killed worker, and its main thread may be too busy to notice.
setInterval(() => {
  if (process.ppid !== workerPid) process.kill(process.pid, 'SIGKILL');
}, CHECK_MILLISECONDS);
