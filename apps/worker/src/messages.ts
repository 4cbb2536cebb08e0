import type { Job, JobOutcome } from '@ballast/services';

export interface Order {
  job: Job;
  threads: number | undefined;
}

export interface ErrorDetails {
  isInputError: boolean;
  code?: string;
  message: string;
  field?: string;
  stack?: string;
}

export type Answer = { residentBytes: number } & ({ outcome: JobOutcome } | { error: ErrorDetails });

export type Report = { share: number } | Answer;
