import * as z from 'zod';
import { cleaner } from '../catalogue/families.ts';
import { filterRows, flagRows, unionOfRows } from '../table/rows.ts';
import {
  type Verdicts,
  applyPass,
  editingNeighbors,
  findMisfits,
  rowsOfClasses,
  voteParameter,
} from './editing.ts';

/** The rows that stay but have lost a witness: no other verdict can have changed. Their old verdicts are struck out. */
function reopen({ queries, witnesses: { rows, count } }: Verdicts, gone: Uint8Array): Int32Array {
  return filterRows(queries, (row, position) => {
    let lostWitness = false;
    for (let place = position * count; place < (position + 1) * count; place++) {
      lostWitness ||= rows[place] >= 0 && gone[rows[place]] === 1;
    }
    if (lostWitness || gone[row] === 1) rows.fill(-1, position * count, (position + 1) * count);
    return lostWitness && gone[row] === 0;
  });
}

export const repeatedEnn = cleaner({
  name: 'repeated-enn',
  summary: 'Repeats enn until nothing changes, or until a class becomes smaller than the smallest was.',
  reference: 'Tomek 1976',
  params: {
    neighbors: editingNeighbors,
    vote: voteParameter,
    maxPasses: z.int().min(1).max(10_000).default(100).describe('The most passes.'),
  },
  async clean(step, cleanable, { maxPasses, ...rule }) {
    const leastRows = step.smallestClass.rows.length;
    const standing: Verdicts[] = [];
    let candidates = rowsOfClasses(step, cleanable);
    for (let pass = 0; pass < maxPasses && candidates.length > 0; pass++) {
      const { misfits, verdicts } = await findMisfits(
        step.part(1 - 0.5 ** pass, 1 - 0.5 ** (pass + 1)),
        candidates,
        rule,
      );
      if (!applyPass(step, misfits, leastRows)) return;
      standing.push(...verdicts);
      const gone = flagRows(step.classCodes.length, misfits);
      const reopened = unionOfRows(standing.map((judged) => reopen(judged, gone)));
      const present = flagRows(gone.length, step.allRows);
      candidates = filterRows(reopened, (row) => present[row] === 1);
    }
  },
});
