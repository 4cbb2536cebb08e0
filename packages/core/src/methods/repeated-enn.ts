import * as z from 'zod';
import { classesToClean, cleaner } from '../catalogue/families.ts';
import { filterRows, flagRows } from '../table/rows.ts';
import {
  type Verdicts,
  applyPass,
  editingNeighbors,
  findMisfits,
  isOvertaken,
  rowsOfClasses,
  voteParameter,
} from './editing.ts';

/** Clears `settled` for each row that has lost a witness: no other verdict can have changed. */
function reopen(
  { queries, witnesses: { rows, count } }: Verdicts,
  gone: Uint8Array,
  settled: Uint8Array,
): void {
  for (let place = 0; place < rows.length; place++) {
    if (rows[place] < 0 || gone[rows[place]] === 0) continue;
    const position = Math.floor(place / count);
    settled[queries[position]] = 0;
    rows.fill(-1, position * count, (position + 1) * count);
  }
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
  hasPasses: true,
  async clean(step, _, { classes, maxPasses, neighbors, vote }) {
    const rare = step.rareClass;
    const standing: Verdicts[] = [];
    const settled = new Uint8Array(step.classCodes.length);
    for (let pass = 0; pass < maxPasses; pass++) {
      const candidates = filterRows(
        rowsOfClasses(step, classesToClean(step, classes)),
        (row) => settled[row] === 0,
      );
      const part = step.part(1 - 0.5 ** pass, 1 - 0.5 ** (pass + 1));
      const { misfits, verdicts } = await findMisfits(part, candidates, { neighbors, vote });
      if (misfits.length === 0 || !applyPass(step, misfits) || isOvertaken(step, rare)) return;
      for (const row of candidates) settled[row] = 1;
      standing.push(...verdicts);
      const gone = flagRows(settled.length, misfits);
      for (const judged of standing) reopen(judged, gone, settled);
    }
  },
});
