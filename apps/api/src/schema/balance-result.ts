import type { ClassShare, ClassWeight, HoldoutSummary } from '@ballast/core';
import type { BalanceResult, OutputFormat } from '@ballast/engine';
import { type RunOf, downloadName } from '@ballast/services';
import type { Context } from '../graphql/context.ts';
import { LINK_MINUTES } from '../http/download-links.ts';
import { builder } from './builder.ts';
import { ClassCountType, OutputFormatType, WarningType } from './tables.ts';

type BalancedRun = RunOf<'balance'> & { result: BalanceResult };

export const ClassWeightType = builder.objectRef<ClassWeight>('ClassWeight').implement({
  description: 'The weight to give the rows of a class in training.',
  fields: (t) => ({
    label: t.exposeString('label', { description: 'The class.' }),
    weight: t.exposeFloat('weight', { description: "Rows / (classes × the class's rows)." }),
  }),
});

const ClassShareType = builder.objectRef<ClassShare>('ClassShare').implement({
  description: 'How common a class is.',
  fields: (t) => ({
    label: t.exposeString('label', { description: 'The class.' }),
    share: t.exposeFloat('share', { description: 'Its share of the labelled rows, from 0 to 1.' }),
  }),
});

const Holdout = builder.objectRef<HoldoutSummary>('Holdout').implement({
  description: 'The rows that were held out.',
  fields: (t) => ({
    classes: t.expose('classes', { type: [ClassCountType], description: 'How many of each class.' }),
    description: t.exposeString('description', { description: 'How the rows were split.' }),
  }),
});

export async function linkTo(
  run: { id: string; datasetId: string | null },
  output: string,
  format: OutputFormat | null | undefined,
  context: Context,
): Promise<string | null> {
  const [outputs, dataset] = await Promise.all([
    context.load.outputs(run.id),
    context.load.dataset(run.datasetId),
  ]);
  const stored = outputs.find(({ name }) => name === output);
  if (!stored || !dataset) return null;
  const choice = { runId: run.id, output, format: format ?? (stored.format as OutputFormat) };
  return context.downloadUrl(choice, downloadName(dataset.name, choice));
}

builder.objectRef<BalancedRun>('BalanceResult').implement({
  description: 'A balanced table. Each list has the classes in the same order: largest in the input first.',
  fields(t) {
    const linkField = (output: string, description: string) =>
      t.string({
        nullable: true,
        description: `${description} The URL needs no header, and lasts ${LINK_MINUTES} minutes.`,
        args: { format: t.arg({ type: OutputFormatType, description: 'The default is the stored format.' }) },
        resolve: (run, { format }, context) => linkTo(run, output, format, context),
      });
    return {
      before: t.field({
        type: [ClassCountType],
        description: "The input's classes, held-out rows included.",
        resolve: ({ result }) => result.before,
      }),
      after: t.field({
        type: [ClassCountType],
        description: "The output's classes.",
        resolve: ({ result }) => result.after,
      }),
      rows: t.field({
        type: 'SafeInt',
        description: "The output's rows, unlabelled ones included.",
        resolve: ({ result }) => result.output.rows,
      }),
      classWeights: t.field({
        type: [ClassWeightType],
        description: 'Weights that would balance the output, so that nobody corrects twice.',
        resolve: ({ result }) => result.classWeights,
      }),
      originalShares: t.field({
        type: [ClassShareType],
        description: "The input's class shares, which a model's probabilities must be brought back to.",
        resolve: ({ result }) => result.originalShares,
      }),
      holdout: t.field({
        type: Holdout,
        nullable: true,
        description: 'Null unless the recipe has a holdout.',
        resolve: ({ result }) => result.holdout,
      }),
      seed: t.int({ description: 'The seed that was used.', resolve: ({ result }) => result.seed }),
      warnings: t.field({
        type: [WarningType],
        description: 'What did not go quite as asked.',
        resolve: ({ result }) => result.warnings,
      }),
      downloadUrl: linkField('data', 'The balanced table.'),
      holdoutUrl: linkField('holdout', 'The held-out rows, if there are any.'),
      provenanceUrl: linkField('provenance', 'Where each row came from, unless that was turned off.'),
      weightsUrl: linkField('weights', "Each output row's weight, with `rowWeights` or after `classWeight`."),
    };
  },
});
