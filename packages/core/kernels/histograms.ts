// Gradient histograms for boosted trees. A bin is a pair of doubles, a gradient and a Hessian, so one SIMD
// addition updates both. A group is four columns: one 32-bit word for each row, and 4 × 256 bins.

const COLUMN_BYTES: usize = 4096;

/** Sums the pairs of the rows listed from `rows` to `rowsEnd` into one group's histograms. */
export function sumGroup(group: usize, rows: usize, rowsEnd: usize, pairs: usize, histograms: usize): void {
  memory.fill(histograms, 0, 4 * COLUMN_BYTES);
  for (; rows < rowsEnd; rows += 4) {
    const row = load<u32>(rows);
    const bins = load<u32>(group + (row << 2));
    const pair = v128.load(pairs + (row << 4));
    const a = histograms + ((bins << 4) & 0xff0);
    const b = histograms + ((bins >> 4) & 0xff0);
    const c = histograms + ((bins >> 12) & 0xff0);
    const d = histograms + ((bins >> 20) & 0xff0);
    v128.store(a, f64x2.add(v128.load(a), pair));
    v128.store(b, f64x2.add(v128.load(b, COLUMN_BYTES), pair), COLUMN_BYTES);
    v128.store(c, f64x2.add(v128.load(c, 2 * COLUMN_BYTES), pair), 2 * COLUMN_BYTES);
    v128.store(d, f64x2.add(v128.load(d, 3 * COLUMN_BYTES), pair), 3 * COLUMN_BYTES);
  }
}

/** Takes one group's histograms from another's, which leaves those of the sibling node. */
export function subtractGroup(parent: usize, child: usize): void {
  for (let at: usize = 0; at < 4 * COLUMN_BYTES; at += 16) {
    v128.store(parent + at, f64x2.sub(v128.load(parent + at), v128.load(child + at)));
  }
}
