import * as z from 'zod';
import { cleaner } from '../catalogue/families.ts';
import type { StepContext } from '../catalogue/step.ts';
import { searchAmong } from '../neighbors/search.ts';
import { filterRows, unionOfRows } from '../table/rows.ts';
import { commonestClass, editingNeighbors, findMisfits, rowsOfClasses } from './editing.ts';

/** The nearest rows of each rare row that loses a vote among itself and all but the last of them. */
async function neighborsOfOutvoted(step: StepContext, neighbors: number): Promise<Int32Array> {
  const { classCodes, rareClass: rare } = step;
  const count = step.neighborCount(neighbors, undefined);
  const nearest = await searchAmong(
    await step.space(),
    step.allRows,
    { queries: rare.rows, count },
    step.execution,
  );
  const voters = new Int32Array(count);
  const isOutvoted = Array.from(rare.rows, (row, position) => {
    voters.set(nearest.rows.subarray(position * count, (position + 1) * count));
    voters[count - 1] = row;
    return commonestClass(voters, classCodes) !== rare.code;
  });
  return filterRows(nearest.rows, (_, place) => isOutvoted[Math.floor(place / count)]);
}

export const ncr = cleaner({
  name: 'ncr',
  summary: 'The neighbourhood cleaning rule: removes outvoted rows, and the rows that outvote a rare row.',
  reference: 'Laurikkala 2001',
  params: {
    neighbors: editingNeighbors,
    sizeThreshold: z
      .number()
      .min(0)
      .default(0.5)
      .describe(
        "A class loses rows for outvoting a rare row only if it has more than this many times the rare class's rows.",
      ),
  },
  async clean(step, cleanable, { neighbors, sizeThreshold }) {
    const { classCodes, classes, rareClass } = step;
    const { misfits } = await findMisfits(step.part(0, 0.8), rowsOfClasses(step, cleanable), {
      neighbors,
      vote: 'majority',
    });
    const large = classes.filter(
      ({ code, rows }) => cleanable.has(code) && rows.length > sizeThreshold * rareClass.rows.length,
    );
    const largeCodes = new Set(large.map(({ code }) => code));
    const crowding = filterRows(await neighborsOfOutvoted(step.part(0.8, 1), neighbors), (row) =>
      largeCodes.has(classCodes[row]),
    );
    step.remove(unionOfRows([misfits, crowding]));
  },
});
