import { tableOptionsSchema } from '@ballast/engine';
import { type RunOf, addVersion, deriveDataset, registerDataset } from '@ballast/services';
import { AuditType } from './audits.ts';
import { builder } from './builder.ts';
import { DatasetType } from './datasets.ts';
import { IDEMPOTENCY_KEY, defineMutation, onceBy } from './mutation.ts';
import { runPayload } from './run-control.ts';
import { RunType } from './runs.ts';
import { engineOptions, optionFields } from './table-options.ts';
import { VersionType } from './versions.ts';

builder.objectRef<RunOf<'import'>>('ImportResult').implement({
  description: 'What an import found.',
  fields: (t) => ({
    version: t.field({
      type: VersionType,
      description: 'The new version, with its columns, classes and imbalance ratio.',
      resolve: async ({ versionId }, _args, { load }) => (await load.version(versionId))!,
    }),
    audit: t.field({
      type: AuditType,
      description: "The version's audit.",
      resolve: async ({ versionId }, _args, { load }) => (await load.audit(versionId))!,
    }),
  }),
});

const UPLOAD_ID = { required: true, description: 'What POST /uploads or a pull answered.' } as const;

const importPayload: typeof runPayload = (t) => ({
  ...runPayload(t),
  dataset: t.field({
    type: DatasetType,
    nullable: true,
    description: 'The dataset. If its first file cannot be read, it is removed again.',
    resolve: ({ outcome }, _args, { load }) => load.dataset(outcome?.datasetId ?? null),
  }),
});

defineMutation('datasetRegister', {
  description: 'Makes a dataset of an upload, and starts the run that imports and audits it. For editors.',
  input: (t) => ({
    name: t.string({ required: true, description: 'A name that no other dataset of the team has.' }),
    uploadId: t.id(UPLOAD_ID),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
    ...optionFields(t, tableOptionsSchema),
  }),
  resolve: ({ name, uploadId, idempotencyKey, ...fields }, { platform, actor }) =>
    registerDataset(
      platform,
      actor,
      { name, uploadId, options: engineOptions(fields) },
      onceBy(idempotencyKey),
    ),
  payload: importPayload,
});

defineMutation('datasetVersionAdd', {
  description:
    "Starts the import of an upload as a dataset's next version. An option that is left out stays as it " +
    'was for the latest version, and null resets it. For editors.',
  input: (t) => ({
    datasetId: t.id({ required: true, description: 'A dataset whose first import has succeeded.' }),
    uploadId: t.id(UPLOAD_ID),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
    ...optionFields(t, tableOptionsSchema, { allOptional: true }),
  }),
  resolve: ({ datasetId, uploadId, idempotencyKey, ...fields }, { platform, actor }) =>
    addVersion(
      platform,
      actor,
      { datasetId, uploadId, options: engineOptions(fields) },
      onceBy(idempotencyKey),
    ),
  payload: importPayload,
});

defineMutation('datasetDerive', {
  description:
    "Makes a dataset of a run's balanced table, and starts the run that imports and audits it. It stays out of " +
    "the team's ranking, and takes no further versions. For editors.",
  input: (t) => ({
    runId: t.id({ required: true, description: 'A balance run that has succeeded.' }),
    name: t.string({ required: true, description: 'A name that no other dataset of the team has.' }),
  }),
  resolve: (input, { platform, actor }) => deriveDataset(platform, actor, input),
  payload: importPayload,
});

builder.objectField(DatasetType, 'derivedFrom', (t) =>
  t.field({
    type: RunType,
    nullable: true,
    description:
      "The run whose output it is. Null if it is not derived, or that run's dataset has been deleted.",
    resolve: ({ derivedFromId }, _args, { load }) => load.run(derivedFromId),
  }),
);
