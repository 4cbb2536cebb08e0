import {
  InputError,
  type ScoreOptions,
  type ScoreResult,
  type Warning,
  parseOptions,
  quote,
  scorePredictions,
  sharedArray,
} from '@ballast/core';
import type { ColumnProfile, ColumnRequest } from '@ballast/formats';
import { type FileSource, type RunOptions, openInput, runJob } from './job.ts';
import { type TableOptions, tableOptionsSchema } from './options.ts';
import { findColumn } from './reading/find-column.ts';
import { MOST_LABEL_SPELLINGS, makeLabels, refuseAbsentClass } from './reading/labels.ts';

export interface ScoreRequest {
  input: FileSource;
  table: TableOptions;
  /** The column of predicted classes. */
  predicted?: string;
  /** The column of the positive class's scores, or a column for each class. */
  score?: string | { label: string; column: string }[];
  weight?: string;
  options?: ScoreOptions;
}

interface CodedColumn {
  name: string;
  profile: ColumnProfile;
  codes: Float64Array;
}

/** Labels and predictions as one column, so that both are spelled, mapped and merged by the same rules. */
function stacked(label: CodedColumn, predicted: CodedColumn): CodedColumn {
  const { content, levels: predictedLevels = [] } = predicted.profile;
  const levels = [...new Set([...(label.profile.levels ?? []), ...predictedLevels])];
  const isFraction = (level: string) =>
    /^-?\d*[.,]\d*[1-9]/.test(level) && !label.profile.levels?.includes(level);
  if (content === 'text' || content === 'opaque' || predictedLevels.some(isFraction)) {
    const message = `Column ${quote(predicted.name)} does not hold classes. If it holds scores, name it with --score instead.`;
    throw new InputError('BAD_COLUMN_ROLE', message, 'predicted');
  }
  const codeOfLevel = new Map(levels.map((level, code) => [level, code]));
  const codes = new Float64Array(2 * label.codes.length);
  codes.set(label.codes);
  codes.set(
    predicted.codes.map((code) => codeOfLevel.get(predictedLevels[code]) ?? NaN),
    label.codes.length,
  );
  return { name: label.name, profile: { ...label.profile, levels }, codes };
}

/** Judges predictions that stand beside their labels in a file. Only the named columns are read. */
export function scoreFile(request: ScoreRequest, run: RunOptions = {}): Promise<ScoreResult> {
  return runJob(run, async (job) => {
    const options = parseOptions(tableOptionsSchema, request.table, { subject: 'the table options' });
    const source = await openInput(request.input, options, job);
    const { rowCount } = source;
    const requests: ColumnRequest[] = [];
    const wanted = (name: string, field: string, readAs: ColumnRequest['readAs']): Float64Array => {
      const index = findColumn(source, name, field);
      if (requests.some((other) => other.index === index))
        throw new InputError(
          'BAD_COLUMN_ROLE',
          `Column ${quote(name)} is named for two purposes. Name another for ${field}.`,
          field,
        );
      const values = sharedArray(Float64Array, rowCount).fill(NaN);
      requests.push({
        index,
        readAs,
        mostLevels: MOST_LABEL_SPELLINGS,
        cells: { values, offset: 0, stride: 1 },
      });
      return values;
    };
    const { predicted, score, weight } = request;
    const scoredLabels = Array.isArray(score) ? score.map(({ label }) => label.trim()) : [];
    const repeated = scoredLabels.find((label, index) => scoredLabels.indexOf(label) < index);
    if (repeated !== undefined) {
      throw new InputError(
        'BAD_PARAMETER',
        `Class ${quote(repeated)} has two score columns. Name one.`,
        'score',
      );
    }
    wanted(options.label, 'label', 'codes');
    if (predicted !== undefined) wanted(predicted, 'predicted', 'codes');
    const scores =
      typeof score === 'string'
        ? wanted(score, 'score', 'numbers')
        : score &&
          new Map(score.map(({ label, column }) => [label.trim(), wanted(column, 'score', 'numbers')]));
    const weights = weight === undefined ? undefined : wanted(weight, 'weight', 'numbers');
    const profiles = await source.readColumns(requests, job.execution);
    const columns = requests.map(({ index, cells }, place) => ({
      name: source.names[index],
      profile: profiles[place],
      codes: cells!.values,
    }));
    const wordy = columns.find(
      ({ profile }, place) =>
        requests[place].readAs === 'numbers' &&
        (profile.content !== 'numbers' || profile.missing === rowCount),
    );
    if (wordy)
      throw new InputError(
        'BAD_COLUMN_ROLE',
        `Column ${quote(wordy.name)} holds no numbers. Name a column of numbers.`,
      );

    const warnings: Warning[] = [
      ...source.warnings,
      ...profiles.flatMap((profile) => profile.warnings ?? []),
    ];
    const classes = predicted === undefined ? columns[0] : stacked(columns[0], columns[1]);
    const { names, codes } = makeLabels(classes, options, job.limits, warnings).labels;
    refuseAbsentClass(warnings);
    const result = scorePredictions(
      {
        labels: { names, codes: codes.subarray(0, rowCount) },
        predicted: predicted === undefined ? undefined : codes.subarray(rowCount),
        scores,
        weights,
      },
      request.options,
    );
    return { ...result, warnings: [...warnings, ...result.warnings] };
  });
}
