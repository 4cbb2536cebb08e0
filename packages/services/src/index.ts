export { type Actor, ROLES, type Role } from './access/actor.ts';
export {
  SESSION_SECONDS,
  SIGN_IN_MINUTES,
  authenticate,
  issueSignInCode,
  signIn,
} from './access/credentials.ts';
export {
  type Team,
  type User,
  addMember,
  currentMember,
  ensureFirstAdmin,
  listMembers,
  removeMember,
  teamOf,
  usersById,
} from './access/members.ts';
export { type Dataset, datasetsById, deleteDataset, listDatasets } from './datasets/datasets.ts';
export { receiveUpload } from './datasets/uploads.ts';
export { type Version, latestVersions, listVersions, versionsById } from './datasets/versions.ts';
export { describeFault } from './faults.ts';
export { type BalanceCall, type DryRun, dryRunBalance, startBalance } from './kinds/balance.ts';
export { addVersion, registerDataset } from './kinds/import.ts';
export { VISIBLE_KINDS } from './kinds/list.ts';
export { previewUpload } from './kinds/preview.ts';
export type { RunKindName } from './kinds/shapes.ts';
export { DEFAULT_PAGE_SIZE, LARGEST_PAGE_SIZE, type Page, type PageRequest } from './pages.ts';
export type { Platform } from './platform.ts';
export { cancelRun, deleteRun, retryRun } from './runs/control.ts';
export { type OutputChoice, downloadName, prepareDownload } from './runs/downloads.ts';
export { executeRun } from './runs/execute.ts';
export {
  type Compute,
  type Job,
  type JobControl,
  JobCrash,
  type JobOutcome,
  type JobOutput,
} from './runs/job.ts';
export { followRun, getRun, listRuns, outputsOfRuns, requireRun, resultOf } from './runs/queries.ts';
export { type Failure, RUN_STATUSES, type Run, type RunOf, type RunOutput } from './runs/run.ts';
export type { Once } from './runs/start.ts';
export { collectGarbage, sweepStrandedRuns } from './upkeep.ts';
