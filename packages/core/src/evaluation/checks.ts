import { InputError, quote } from '../problems.ts';
import { parseOptions } from '../recipe/parse-options.ts';
import type { ClassCount } from '../table/labels.ts';
import { planCandidates } from './candidates.ts';
import { type CompareOptions, type ParsedCompareOptions, compareOptionsSchema } from './options.ts';

export function checkClassesToCompare(classes: readonly ClassCount[]): void {
  if (classes.length >= 2) return;
  const found = classes.length === 0 ? 'No row has a label' : `The only class is ${quote(classes[0].label)}`;
  throw new InputError(
    'NOTHING_TO_COMPARE',
    `${found}, so a model has no classes to tell apart. Check the label column, or add rows of another class.`,
  );
}

/** Refuses what needs no rows to be seen as wrong, and fills in the defaults that need none. */
export function checkComparison(classes: readonly ClassCount[], given: CompareOptions): ParsedCompareOptions {
  const options = parseOptions(compareOptionsSchema, given, { subject: 'the comparison' });
  // A large table has the fewest default candidates, so what is refused here is refused at any size.
  planCandidates(options, 'large');
  checkClassesToCompare(classes);
  return options;
}
