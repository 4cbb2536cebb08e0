import { InputError, type ScoreOptions, quote } from '@ballast/core';
import { splitPair } from '../files/invocation.ts';

const FORM = 'ACTUAL=COST or ACTUAL:PREDICTED=COST';

/** A colon within a label is written `\:`. */
export function parseCosts(pairs: readonly string[] | undefined): ScoreOptions['costs'] {
  return pairs?.map((pair) => {
    const [classes, cost] = splitPair(pair, '--cost', FORM);
    const [actual, predicted, extra] = classes.split(/(?<!\\):/).map((label) => label.replaceAll('\\:', ':'));
    if (extra !== undefined || cost.trim() === '' || !Number.isFinite(Number(cost)))
      throw new InputError('BAD_PARAMETER', `--cost takes ${FORM}, not ${quote(pair)}.`, 'costs');
    return { actual, ...(predicted !== undefined && { predicted }), cost: Number(cost) };
  });
}
