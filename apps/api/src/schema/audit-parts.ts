// The parts of an audit's report.
import {
  type AuditedClass,
  type AuditedColumn,
  type ClassDifficulty,
  type Difficulty,
  type Estimate,
  GRADES,
  type Histogram,
  type Slice,
  type Slicing,
  type TestOverlap,
} from '@ballast/core';
import { builder, enumOf } from './builder.ts';
import { ColumnRoleType } from './tables.ts';

export const GradeType = enumOf(
  'Grade',
  'Imbalanced is past 60:40, severe past 90:10 and extreme past 99:1. Degenerate is fewer than two classes.',
  GRADES,
);

export const AuditedClassType = builder.objectRef<AuditedClass>('AuditedClass').implement({
  description: 'A class of an audited version.',
  fields: (t) => ({
    label: t.exposeString('label', { description: 'Its name.' }),
    count: t.expose('count', { type: 'SafeInt', description: 'Its rows.' }),
    share: t.exposeFloat('share', { description: 'Its share of the labelled rows, from 0 to 1.' }),
    weight: t.exposeFloat('weight', { description: 'The weight that would balance the classes.' }),
  }),
});

const EstimateType = builder.objectRef<Estimate>('ShareEstimate').implement({
  description: 'A share and its 95% interval, which has no width when every row was measured.',
  fields: (t) => ({
    share: t.exposeFloat('share', { description: 'From 0 to 1.' }),
    low: t.exposeFloat('low', { description: "The interval's lower end." }),
    high: t.exposeFloat('high', { description: "The interval's upper end." }),
  }),
});

const ClassDifficultyType = builder.objectRef<ClassDifficulty>('ClassDifficulty').implement({
  description: "A class's rows, by how many of their five nearest rows share their class.",
  fields: (t) => ({
    label: t.exposeString('label', { description: 'The class.' }),
    sampledRows: t.exposeInt('sampledRows', { description: 'How many of its rows were measured.' }),
    safe: t.expose('safe', { type: EstimateType, description: 'Four or five.' }),
    borderline: t.expose('borderline', { type: EstimateType, description: 'Two or three.' }),
    rare: t.expose('rare', { type: EstimateType, description: 'One.' }),
    outlier: t.expose('outlier', { type: EstimateType, description: 'None.' }),
    neighborError: t.expose('neighborError', {
      type: EstimateType,
      description: 'The rows whose nearest row is of another class.',
    }),
  }),
});

export const DifficultyType = builder.objectRef<Difficulty>('Difficulty').implement({
  description: 'How hard the classes are to tell apart.',
  fields: (t) => ({
    classes: t.expose('classes', { type: [ClassDifficultyType], description: 'Largest first.' }),
    neighborError: t.exposeFloat('neighborError', {
      description: "The mean of the classes' nearest-neighbour errors.",
    }),
  }),
});

const HistogramClass = builder.objectRef<Histogram['classes'][number]>('HistogramClass').implement({
  description: "One class's rows in the bins of a histogram.",
  fields: (t) => ({
    label: t.exposeString('label', { description: 'The class.' }),
    counts: t.expose('counts', { type: ['SafeInt'], description: 'Its rows in each bin.' }),
    other: t.expose('other', { type: 'SafeInt', description: 'Its rows whose category has no bin.' }),
    missing: t.expose('missing', { type: 'SafeInt', description: 'Its rows whose cell is missing.' }),
  }),
});

const HistogramType = builder.objectRef<Histogram>('Histogram').implement({
  description: "A column's values, for the largest class and the seven smallest.",
  fields: (t) => ({
    edges: t.exposeFloatList('edges', {
      nullable: true,
      description: 'For numbers and dates, the ends of the bins. The outer bins also take the tails.',
    }),
    levels: t.exposeStringList('levels', {
      nullable: true,
      description: 'For categories and booleans, the value of each bin.',
    }),
    classes: t.expose('classes', { type: [HistogramClass], description: 'The counts.' }),
  }),
});

export const AuditedColumnType = builder.objectRef<AuditedColumn>('AuditedColumn').implement({
  description: 'A column of an audited version.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its name.' }),
    role: t.expose('role', { type: ColumnRoleType, description: 'How it is used.' }),
    missing: t.expose('missing', { type: 'SafeInt', description: 'Its missing cells.' }),
    overlap: t.exposeFloat('overlap', {
      nullable: true,
      description: 'How much `overlapLabel` and the largest class overlap here: 1 is alike, 0 is apart.',
    }),
    overlapLabel: t.exposeString('overlapLabel', {
      nullable: true,
      description: 'The class that this column sets furthest apart.',
    }),
    histogram: t.expose('histogram', {
      type: HistogramType,
      nullable: true,
      description: 'Its values by class.',
    }),
  }),
});

const SliceStanding = enumOf<Slice['standing']>(
  'SliceStanding',
  "A class's rate in a slice, beside its rate overall.",
  ['usual', 'absent', 'low', 'high'],
);

const SliceType = builder.objectRef<Slice>('Slice').implement({
  description: 'The rows that have one value, or one range of values, in a column.',
  fields: (t) => ({
    value: t.exposeString('value', { nullable: true, description: 'Null for missing cells.' }),
    rows: t.expose('rows', { type: 'SafeInt', description: 'Its rows.' }),
    count: t.expose('count', { type: 'SafeInt', description: 'Its rows of the class.' }),
    rate: t.exposeFloat('rate', { description: 'Their share of it.' }),
    standing: t.expose('standing', { type: SliceStanding, description: 'Whether that stands out.' }),
  }),
});

export const SlicingType = builder.objectRef<Slicing>('Slicing').implement({
  description: "One class's rate in each slice of one column.",
  fields: (t) => ({
    column: t.exposeString('column', { description: 'The column.' }),
    label: t.exposeString('label', { description: 'The class.' }),
    rate: t.exposeFloat('rate', { description: 'Its rate overall.' }),
    sliceCount: t.expose('sliceCount', { type: 'SafeInt', description: 'How many slices there are.' }),
    slices: t.expose('slices', {
      type: [SliceType],
      description: 'At most 50: those that stand out, then the largest.',
    }),
  }),
});

export const TestOverlapType = builder.objectRef<TestOverlap>('TestOverlap').implement({
  description: 'What a test set shares with the version.',
  fields: (t) => ({
    testRows: t.expose('testRows', { type: 'SafeInt', description: "The test set's rows." }),
    sharedRows: t.expose('sharedRows', {
      type: 'SafeInt',
      description: 'Those whose features equal those of a row of the version.',
    }),
    comparedColumns: t.exposeInt('comparedColumns', { description: 'How many columns both have.' }),
  }),
});
