// The small types that describe a table, which several features share.
import { type ClassCount, FEATURE_ROLES, PASSIVE_ROLES, type Warning } from '@ballast/core';
import { COLUMN_TYPES, type ColumnSummary, INPUT_FORMATS, OUTPUT_FORMATS } from '@ballast/engine';
import { builder, enumOf } from './builder.ts';

export const InputFormatType = enumOf('InputFormat', 'A format that Ballast reads.', INPUT_FORMATS);

export const OutputFormatType = enumOf(
  'OutputFormat',
  'A format that Ballast writes.',
  OUTPUT_FORMATS.map(({ name }) => name),
);

const ColumnTypeType = enumOf('ColumnType', 'How a column is stored.', COLUMN_TYPES);
export const ColumnRoleType = enumOf(
  'ColumnRole',
  'How a column is used. Only numbers, categories and booleans count in distances and models.',
  [...FEATURE_ROLES, ...PASSIVE_ROLES, 'label'],
);

export const ColumnType = builder
  .objectRef<Pick<ColumnSummary, 'name' | 'type' | 'role'> & { missing?: number }>('Column')
  .implement({
    description: 'A column of a table.',
    fields: (t) => ({
      name: t.exposeString('name', { description: 'Its name.' }),
      type: t.expose('type', { type: ColumnTypeType, description: 'How it is stored.' }),
      role: t.expose('role', { type: ColumnRoleType, description: 'How it is used.' }),
      missing: t.expose('missing', {
        type: 'SafeInt',
        nullable: true,
        description: 'Its missing cells. Null in a preview.',
      }),
    }),
  });

export const ClassCountType = builder.objectRef<ClassCount>('ClassCount').implement({
  description: 'The size of a class.',
  fields: (t) => ({
    label: t.exposeString('label', { description: 'The class.' }),
    count: t.expose('count', { type: 'SafeInt', description: 'Its rows.' }),
  }),
});

export const WarningType = builder.objectRef<Warning>('Warning').implement({
  description: 'The work was done, but something about it deserves a look.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'A stable name for it.' }),
    message: t.exposeString('message', { description: 'What happened.' }),
  }),
});
