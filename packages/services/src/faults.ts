import { JobCrash } from './runs/job.ts';

/** Words for users about an error that is not theirs. Its details belong in the log alone. */
export function describeFault(error: unknown): { code: string; message: string } {
  if (error instanceof JobCrash) {
    return {
      code: 'JOB_CRASHED',
      message: `${error.message} It may have run out of memory: use a larger worker, then retry the run.`,
    };
  }
  if ((error as NodeJS.ErrnoException).code === 'ENOSPC') {
    return { code: 'DISK_FULL', message: "The server's disk is full. Free some space, then try again." };
  }
  return {
    code: 'INTERNAL_ERROR',
    message: "Ballast failed through a fault of its own. The server's log has the details.",
  };
}
