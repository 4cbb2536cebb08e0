import { type Random, sampleRows } from '../random/random.ts';

/** Folds for use inside a fit: each class is shuffled and dealt out. None is empty, so there may be fewer than asked. */
export function dealFolds(classes: readonly Int32Array[], foldCount: number, random: Random): Int32Array[] {
  const folds = Array.from({ length: foldCount }, (): number[] => []);
  let dealt = 0;
  for (const rows of classes) {
    for (const row of sampleRows(rows, rows.length, random)) folds[dealt++ % foldCount].push(row);
  }
  return folds.slice(0, dealt).map((rows) => Int32Array.from(rows).sort());
}
