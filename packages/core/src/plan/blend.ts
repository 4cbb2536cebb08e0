import { scramble } from '../random/random.ts';
import { POWERS_OF_TEN } from './precision.ts';

/** Row `r` lies `gaps[r]` of the way from `rows[r]` to `neighbors[r]`. `matrix` holds the cells of `parents`, which are ascending. */
export interface BlendedCells {
  readonly form: 'blended';
  readonly width: number;
  readonly matrix: Float64Array;
  readonly parents: Int32Array;
  /**
   * For each cell of `matrix`, its decimals and the most that a number of its size can have. Each count is a run
   * of low bits, so that `|` gives the finer of two parents and `&` applies the limit.
   */
  readonly decimals: Int32Array;
  readonly room: Int32Array;
  readonly rows: Int32Array;
  readonly neighbors: Int32Array;
  readonly gaps: Float64Array;
  /** The parent that gives the categories and booleans, and any number that either parent lacks. */
  readonly donors: Int32Array;
  /** Where the categories and booleans were voted on, the row of `matrix` that gives them in the donor's stead. */
  readonly votes?: Int32Array;
  readonly numberColumns: Int32Array;
  readonly categoryColumns: Int32Array;
  /** The number columns that hold 32-bit floats. */
  readonly singleColumns: Int32Array;
}

/** The way from one parent to the other, counted in steps of each number's last decimal. */
class Segment {
  readonly starts: Float64Array;
  readonly lengths: Float64Array;
  readonly stepsPerUnit: Float64Array;
  /** The number columns with something to interpolate come first, and those to take from the donor last. */
  readonly columns: Int32Array;
  movingCount = 0;

  constructor(count: number) {
    this.starts = new Float64Array(count);
    this.lengths = new Float64Array(count);
    this.stepsPerUnit = new Float64Array(count);
    this.columns = new Int32Array(count);
  }

  measure({ matrix, numberColumns, decimals, room }: BlendedCells, from: number, to: number): void {
    let moving = 0;
    for (let index = 0; index < numberColumns.length; index++) {
      const column = numberColumns[index];
      const start = matrix[from + column];
      const end = matrix[to + column];
      const bits =
        (decimals[from + column] | decimals[to + column]) & room[from + column] & room[to + column];
      const power = POWERS_OF_TEN[32 - Math.clz32(bits)];
      // A parent may have more digits than fit. Its end then moves inward, so that no row lies past it.
      const direction = Math.sign(end - start);
      let first = Math.floor(start * power + 0.5);
      let last = Math.floor(end * power + 0.5);
      first += direction * +((first / power - start) * direction < 0);
      last -= direction * +((last / power - end) * direction > 0);
      if (!((last - first) * direction > 0)) {
        this.columns[numberColumns.length - 1 - (index - moving)] = column;
        continue;
      }
      this.starts[moving] = first;
      this.lengths[moving] = last - first;
      this.stepsPerUnit[moving] = power;
      this.columns[moving++] = column;
    }
    this.movingCount = moving;
  }

  /** Rounds up with a chance equal to the part cut off, so that means hold. The gap's own bits seed those draws. */
  interpolate(gap: number, out: Float64Array, at: number): void {
    const { starts, lengths, stepsPerUnit, columns, movingCount } = this;
    let noise = scramble((gap * 2 ** 32) | 0);
    for (let index = 0; index < movingCount; index++) {
      noise = (Math.imul(noise, 1_664_525) + 1_013_904_223) | 0;
      const steps = Math.floor(gap * lengths[index] + (noise >>> 1) / 0x80_00_00_00);
      out[at + columns[index]] = (starts[index] + steps) / stepsPerUnit[index];
    }
  }
}

function copyColumns(
  columns: Int32Array,
  first: number,
  matrix: Float64Array,
  from: number,
  out: Float64Array,
  at: number,
): void {
  for (let index = first; index < columns.length; index++)
    out[at + columns[index]] = matrix[from + columns[index]];
}

function placeOf(parents: Int32Array, row: number): number {
  let low = 0;
  for (let high = parents.length - 1; low < high;) {
    const middle = (low + high) >>> 1;
    if (parents[middle] < row) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function fillBlended(cells: BlendedCells, from: number, to: number, out: Float64Array): void {
  const { width, matrix, parents, rows, neighbors, gaps, donors, votes, singleColumns } = cells;
  const segment = new Segment(cells.numberColumns.length);
  let source = 0;
  let neighbor = 0;
  for (let row = from, at = 0; row < to; row++, at += width) {
    if (row === from || rows[row] !== rows[row - 1] || neighbors[row] !== neighbors[row - 1]) {
      source = placeOf(parents, rows[row]) * width;
      neighbor = placeOf(parents, neighbors[row]) * width;
      segment.measure(cells, source, neighbor);
    }
    segment.interpolate(gaps[row], out, at);
    const donor = source + (neighbor - source) * +(donors[row] !== rows[row]);
    copyColumns(segment.columns, segment.movingCount, matrix, donor, out, at);
    copyColumns(cells.categoryColumns, 0, matrix, votes ? votes[row] * width : donor, out, at);
    for (let index = 0; index < singleColumns.length; index++) {
      out[at + singleColumns[index]] = Math.fround(out[at + singleColumns[index]]);
    }
  }
}
