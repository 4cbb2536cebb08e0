export { type Actor, ROLES, type Role, authorize } from './access/actor.ts';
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
export {
  DATASET_STATUSES,
  type Dataset,
  type DatasetFilter,
  type DatasetStatus,
  datasetsById,
  deleteDataset,
  listDatasets,
} from './datasets/datasets.ts';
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
  type JobKindName,
  type JobOutcome,
  type JobOutput,
} from './runs/job.ts';
export {
  followRun,
  getRun,
  listRuns,
  outputsOfRuns,
  requireRun,
  resultOf,
  runsById,
} from './runs/queries.ts';
export {
  type Failure,
  RUN_STATUSES,
  type Run,
  type RunOf,
  type RunOutput,
  droppedOutputsOf,
} from './runs/run.ts';
export type { Once } from './runs/start.ts';
export { collectGarbage, sweepErrands, sweepStrandedRuns } from './upkeep.ts';
export { type Audit, auditedColumns, auditsOfVersions } from './audits/audit.ts';
export type { Limits as StoredPolicy } from './audits/judge.ts';
export {
  type Acceptance,
  acceptFinding,
  acceptancesOf,
  judgeStaleDatasets,
  reopenFinding,
  setDatasetPolicy,
  setTeamPolicy,
} from './audits/policies.ts';
export { deriveDataset } from './datasets/derive.ts';
export { tagsOfDatasets, updateDataset } from './datasets/details.ts';
export { exportRanking } from './datasets/export.ts';
export { type Totals, datasetTotals, rankDatasets, teamTags } from './datasets/ranking.ts';
export { startAudit } from './kinds/audit.ts';
export { startPull } from './kinds/pull.ts';
export { setRetention } from './retention.ts';
export type { Action } from './schedules/actions.ts';
export {
  firingsById,
  latestOutput,
  listFirings,
  listSchedules,
  runsOfFirings,
  schedulesById,
} from './schedules/queries.ts';
export { FIRING_STATUSES, type Firing, type Schedule, TRIGGERS } from './schedules/schedule.ts';
export {
  type ScheduleSettings,
  createSchedule,
  deleteSchedule,
  runScheduleNow,
  updateSchedule,
} from './schedules/schedules.ts';
export { tendSchedule } from './schedules/tend.ts';
export { restoreTimers } from './schedules/timing.ts';
export {
  SOURCE_KINDS,
  type Source,
  type SourceSettings,
  createSource,
  deleteSource,
  listSources,
  sourcesById,
  updateSource,
} from './sources/sources.ts';
export { DELIVERY_STATUSES, type Delivery, type DeliveryAttempt, deliver } from './webhooks/deliver.ts';
export { EVENT_TYPES, type EventType } from './webhooks/events.ts';
export { WEBHOOK_FORMATS, type WebhookFormat } from './webhooks/message.ts';
export {
  type Webhook,
  createWebhook,
  deleteWebhook,
  listDeliveries,
  listWebhooks,
  testWebhook,
  updateWebhook,
} from './webhooks/webhooks.ts';
export { applyComparison } from './comparisons/apply.ts';
export { standingsOf } from './comparisons/standings.ts';
export { startComparison } from './kinds/compare.ts';
export type { StoredFold } from './kinds/evaluation-shapes.ts';
export { startFolds } from './kinds/folds.ts';
export { startScore } from './kinds/score.ts';
