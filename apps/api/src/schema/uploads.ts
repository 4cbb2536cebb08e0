import { type FilePreview, readOptionsSchema } from '@ballast/engine';
import { previewUpload } from '@ballast/services';
import { builder } from './builder.ts';
import { optionFields } from './table-options.ts';
import { ColumnType, InputFormatType, WarningType } from './tables.ts';

/** A preview takes a worker's time, so it is charged as this many records. */
const PREVIEW_COST = 2000;

const UploadPreviewInput = builder.inputType('UploadPreviewInput', {
  description: 'An upload, and how to read it. An option that is left out is found from the file.',
  fields: (t) => ({
    uploadId: t.id({ required: true, description: 'What POST /uploads answered.' }),
    ...optionFields(t, readOptionsSchema),
  }),
});

const UploadPreview = builder.objectRef<FilePreview>('UploadPreview').implement({
  description: 'The start of a file, as Ballast reads it.',
  fields: (t) => ({
    format: t.expose('format', { type: InputFormatType, description: "The file's format." }),
    columns: t.expose('columns', { type: [ColumnType], description: 'Its columns, with inferred roles.' }),
    rows: t.field({
      type: t.listRef(t.listRef('String', { nullable: true })),
      description: 'Its first rows as text. Null is an empty cell.',
      resolve: ({ rows }) => rows,
    }),
    labelCandidates: t.exposeStringList('labelCandidates', {
      description: 'Columns that could be the label, likeliest first.',
    }),
    warnings: t.expose('warnings', { type: [WarningType], description: 'What was odd about the file.' }),
  }),
});

builder.queryField('uploadPreview', (t) =>
  t.field({
    type: UploadPreview,
    nullable: true,
    description:
      'Shows an upload before it is registered. A worker reads it while the query waits. For editors.',
    args: { input: t.arg({ type: UploadPreviewInput, required: true }) },
    resolve(_root, { input: { uploadId, ...options } }, { platform, actor, budget, signal }) {
      budget.spend(PREVIEW_COST);
      return previewUpload(platform, actor, { uploadId, options }, signal);
    },
  }),
);
