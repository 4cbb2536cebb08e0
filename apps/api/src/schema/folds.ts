import { exportOptionsSchema } from '@ballast/core';
import { type RunOf, type StoredFold, startFolds } from '@ballast/services';
import { LINK_MINUTES } from '../http/download-links.ts';
import { ClassWeightType, linkTo } from './balance-result.ts';
import { Scaling } from './balance.ts';
import { builder } from './builder.ts';
import { StepInput, recipeStep } from './methods.ts';
import { IDEMPOTENCY_KEY, defineMutation, onceBy } from './mutation.ts';
import { runPayload } from './run-control.ts';
import { optionFields } from './table-options.ts';
import { ClassCountType, OutputFormatType, WarningType } from './tables.ts';

type FoldsRun = RunOf<'folds'>;

const FoldTable = builder.objectRef<StoredFold['train'] & { run: FoldsRun }>('FoldTable').implement({
  description: 'One side of an exported fold.',
  fields: (t) => ({
    rows: t.expose('rows', { type: 'SafeInt', description: 'Its rows.' }),
    downloadUrl: t.string({
      nullable: true,
      description: `The URL needs no header, and lasts ${LINK_MINUTES} minutes. Null once retention has dropped the file.`,
      args: { format: t.arg({ type: OutputFormatType, description: 'The default is the stored format.' }) },
      resolve: ({ run, output }, { format }, context) => linkTo(run, output, format, context),
    }),
  }),
});

const ExportedFold = builder.objectRef<StoredFold & { run: FoldsRun }>('ExportedFold').implement({
  description: 'A fold, as two files.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its name.' }),
    train: t.field({
      type: FoldTable,
      description: 'Resampled.',
      resolve: ({ train, run }) => ({ ...train, run }),
    }),
    test: t.field({
      type: FoldTable,
      description: 'Untouched.',
      resolve: ({ test, run }) => ({ ...test, run }),
    }),
    after: t.expose('after', { type: [ClassCountType], description: 'The classes of its training rows.' }),
    classWeights: t.expose('classWeights', {
      type: [ClassWeightType],
      description: 'Weights that would balance those.',
    }),
  }),
});

builder.objectRef<FoldsRun & { result: NonNullable<FoldsRun['result']> }>('FoldsResult').implement({
  description: 'The folds of a comparison, for a model of your own.',
  fields: (t) => ({
    description: t.string({
      description: 'How the rows were split.',
      resolve: ({ result }) => result.description,
    }),
    folds: t.field({
      type: [ExportedFold],
      description: 'Those that can be scored.',
      resolve: (run) => run.result.folds.map((fold) => ({ ...fold, run })),
    }),
    seed: t.int({ description: 'The seed that was used.', resolve: ({ result }) => result.seed }),
    warnings: t.field({
      type: [WarningType],
      description: 'What did not go quite as asked.',
      resolve: ({ result }) => result.warnings,
    }),
  }),
});

defineMutation('foldsStart', {
  description:
    "Starts a run that writes each fold's resampled training rows and untouched test rows. For editors.",
  input: (t) => ({
    datasetId: t.id({ required: true, description: 'The dataset to split. A derived one is refused.' }),
    versionId: t.id({ description: 'One of its versions. The default is the latest.' }),
    steps: t.field({ type: [StepInput], description: exportOptionsSchema.shape.recipe.description }),
    scaling: t.field({ type: Scaling, description: exportOptionsSchema.shape.scaling.description }),
    ...optionFields(t, exportOptionsSchema.omit({ recipe: true, scaling: true })),
    format: t.field({ type: OutputFormatType, description: 'The format to store. The default is CSV.' }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
  resolve({ datasetId, versionId, steps, scaling, format, idempotencyKey, ...rest }, { platform, actor }) {
    const options = { ...rest, scaling: scaling ?? undefined, recipe: steps?.map(recipeStep) };
    const call = { datasetId, versionId: versionId ?? undefined, options, format: format ?? undefined };
    return startFolds(platform, actor, call, onceBy(idempotencyKey));
  },
  payload: runPayload,
});
