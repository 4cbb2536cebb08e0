// What a dry run and a real run both check, before any work.
import type { Forecast, Warner } from '../catalogue/method.ts';
import { InputError, counted, quote } from '../problems.ts';
import type { ClassCount } from '../table/labels.ts';
import type { Table } from '../table/table.ts';
import { type Step, methodOf, stepField } from './recipe.ts';

export interface BalanceLimits {
  maxOutputRows?: number;
}

export const DEFAULT_MAX_OUTPUT_ROWS = 100_000_000;

export function checkSeveralClasses(classes: readonly ClassCount[]): void {
  if (classes.length >= 2) return;
  const found = classes.length === 0 ? 'No row has a label' : `The only class is ${quote(classes[0].label)}`;
  throw new InputError(
    'NOTHING_TO_BALANCE',
    `${found}, so there is nothing to balance. Check the label column, or add rows of another class.`,
  );
}

export function checkMethodsApply(steps: readonly Step[], table: Table): void {
  for (const { method } of steps) methodOf(method).check?.(table);
}

export function warnOfUnlabelledRows(rowCount: number, classes: readonly ClassCount[], warner: Warner): void {
  const unlabelled = classes.reduce((left, { count }) => left - count, rowCount);
  if (unlabelled === 0) return;
  warner.warn(
    'UNLABELLED_ROWS',
    `${counted(unlabelled, 'row has no label, and passes', 'rows have no label, and pass')} through untouched.`,
  );
}

/** What step `index` will make of the classes, given in label order. Refuses what it cannot do, before any work. */
export function forecastStep(
  steps: readonly Step[],
  index: number,
  classes: readonly ClassCount[],
  warner: Warner,
  { maxOutputRows = DEFAULT_MAX_OUTPUT_ROWS }: BalanceLimits,
): Forecast {
  const { method: name, params } = steps[index];
  const method = methodOf(name);
  const field = stepField(index, name);
  try {
    const forecast = method.forecast(classes, params, warner);
    const peak = method.peak?.(classes, params) ?? forecast;
    const rowCount = peak.reduce<number>((total, count) => total + (count ?? 0), 0);
    if (rowCount <= maxOutputRows) return forecast;
    throw new InputError(
      'OUTPUT_TOO_LARGE',
      `${name} would give ${counted(rowCount, 'row')}, and the limit is ${counted(maxOutputRows, 'row')}. Ask for a lower ratio or counts, or raise the limit on output rows.`,
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, error.message, error.field ? `${field}.${error.field}` : field);
  }
}
