import type { FileInspection } from '@ballast/engine';
import type { Version } from '@ballast/services';
import { builder } from './builder.ts';
import { ColumnType, InputFormatType, WarningType } from './tables.ts';

const ClassSummary = builder.objectRef<FileInspection['classes'][number]>('ClassSummary').implement({
  description: 'A class of a dataset.',
  fields: (t) => ({
    label: t.exposeString('label', { description: 'Its name.' }),
    count: t.expose('count', { type: 'SafeInt', description: 'How many rows have it.' }),
    share: t.exposeFloat('share', { description: 'Its share of the labelled rows, from 0 to 1.' }),
  }),
});

export const VersionType = builder.objectRef<Version>('DatasetVersion').implement({
  description: 'One imported file of a dataset. It never changes.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The version's id." }),
    number: t.exposeInt('number', {
      description: 'Counts from 1, in the order in which versions were added.',
    }),
    importedAt: t.expose('importedAt', { type: 'DateTime', description: 'When its import succeeded.' }),
    filename: t.exposeString('filename', { description: 'The name under which the file was uploaded.' }),
    bytes: t.expose('bytes', { type: 'SafeInt', description: "The file's size." }),
    sha256: t.exposeString('hash', { description: "The file's hash, in hex." }),
    options: t.expose('options', { type: 'JSON', description: 'How the file is read.' }),
    labelColumn: t.string({
      description: "The column that holds each row's class.",
      resolve: ({ options }) => options.label,
    }),
    format: t.field({
      type: InputFormatType,
      description: "The file's format.",
      resolve: ({ profile }) => profile.format,
    }),
    rows: t.field({
      type: 'SafeInt',
      description: 'Its rows, labelled or not.',
      resolve: ({ profile }) => profile.rows,
    }),
    unlabelledRows: t.field({
      type: 'SafeInt',
      description: 'Rows whose label is blank or `?`. Balancing passes them through.',
      resolve: ({ profile }) => profile.unlabelledRows,
    }),
    columns: t.field({
      type: [ColumnType],
      description: "Every column in the file's order, the label included.",
      resolve: ({ profile }) => profile.columns,
    }),
    classes: t.field({
      type: [ClassSummary],
      description: 'Its classes, largest first.',
      resolve: ({ profile }) => profile.classes,
    }),
    imbalanceRatio: t.float({
      nullable: true,
      description: 'The largest class over the smallest. Null without a labelled row.',
      resolve: ({ profile }) => profile.imbalanceRatio,
    }),
    warnings: t.field({
      type: [WarningType],
      description: 'What was odd about the file.',
      resolve: ({ profile }) => profile.warnings,
    }),
  }),
});
