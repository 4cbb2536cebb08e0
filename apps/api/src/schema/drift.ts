import type { ClassDrift, Drift, FeatureDrift, SchemaChange } from '@ballast/core';
import { builder, enumOf } from './builder.ts';

const ClassDriftStatus = enumOf<ClassDrift['status']>('ClassDriftStatus', 'What became of a class.', [
  'steady',
  'shifted',
  'lost',
  'gained',
]);

const ClassDriftType = builder.objectRef<ClassDrift>('ClassDrift').implement({
  description: 'A class, now and in the baseline.',
  fields: (t) => ({
    label: t.exposeString('label', { description: 'The class.' }),
    status: t.expose('status', { type: ClassDriftStatus, description: 'What became of it.' }),
    baselineCount: t.expose('baselineCount', { type: 'SafeInt', description: 'Its rows then.' }),
    count: t.expose('count', { type: 'SafeInt', description: 'Its rows now.' }),
    baselineShare: t.exposeFloat('baselineShare', { description: 'Its share then.' }),
    share: t.exposeFloat('share', { description: 'Its share now.' }),
    rateRatio: t.exposeFloat('rateRatio', {
      nullable: true,
      description: 'The share now over the share then. Null for a new class.',
    }),
    low: t.exposeFloat('low', { description: "The lower end of the ratio's interval." }),
    high: t.exposeFloat('high', { nullable: true, description: 'Its upper end. Null is without bound.' }),
  }),
});

const ColumnChange = enumOf<SchemaChange['change']>('ColumnChange', 'What became of a column.', [
  'added',
  'removed',
  'retyped',
]);

const SchemaChangeType = builder.objectRef<SchemaChange>('SchemaChange').implement({
  description: 'A column that differs from the baseline.',
  fields: (t) => ({
    column: t.exposeString('column', { description: 'The column.' }),
    change: t.expose('change', { type: ColumnChange, description: 'What became of it.' }),
    before: t.exposeString('before', {
      nullable: true,
      description: 'What it held: numbers, text or dates.',
    }),
    after: t.exposeString('after', { nullable: true, description: 'What it holds.' }),
  }),
});

const FeatureDriftType = builder.objectRef<FeatureDrift>('FeatureDrift').implement({
  description: 'A column whose values have shifted within a class.',
  fields: (t) => ({
    column: t.exposeString('column', { description: 'The column.' }),
    label: t.exposeString('label', { description: 'The class.' }),
    distance: t.exposeFloat('distance', {
      description: "The largest change in the share of the class's rows in any range or set of values.",
    }),
  }),
});

export const DriftType = builder.objectRef<Drift>('Drift').implement({
  description: 'How a version differs from its baseline.',
  fields: (t) => ({
    baselineRows: t.expose('baselineRows', { type: 'SafeInt', description: "The baseline's rows." }),
    classes: t.expose('classes', { type: [ClassDriftType], description: 'The classes of either.' }),
    schemaChanges: t.expose('schemaChanges', { type: [SchemaChangeType], description: 'At most 100.' }),
    features: t.expose('features', {
      type: [FeatureDriftType],
      description: 'Shifts that chance does not explain: at most 100, largest first.',
    }),
  }),
});
