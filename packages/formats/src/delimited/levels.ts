import { type Cells, cellAt } from '@ballast/core';
import type { ColumnProfile, ColumnStorage } from '../source.ts';
import { LevelSet } from '../values/level-set.ts';
import { isMissingValue, isNotAvailable } from '../values/missing.ts';
import { type DecimalMark, readNumberText, storageOfNumbers } from '../values/number-text.ts';
import type { Reading } from './column-modes.ts';
import type { RowCache } from './row-cache.ts';
import { ScanTrait } from './scan.ts';

const SAMPLE_ROWS = 50;

/** Replaces the row numbers that a scan left in `cells` with codes, reading each different text once a thread. */
function encode(rows: RowCache, { request, traits }: Reading, cells: Cells): [LevelSet, number] {
  const { values, offset, stride } = cells;
  const levels = new LevelSet(request.mostLevels);
  const overflowed = (traits & ScanTrait.TOO_MANY_LEVELS) !== 0;
  const rowCount = overflowed ? Math.min(SAMPLE_ROWS, rows.count) : rows.count;
  let blanks = 0;
  for (let row = 0; row < rowCount && !levels.overflowed; row++) {
    const firstRow = cellAt(cells, row);
    if (Number.isNaN(firstRow)) continue;
    const code = firstRow === row ? levels.codeOf(rows.text(row, request.index)) : cellAt(cells, firstRow);
    if (Number.isNaN(code)) blanks++;
    values[offset + row * stride] = code;
  }
  levels.overflowed ||= overflowed;
  return [levels, levels.overflowed ? 0 : blanks];
}

function storageOfLevels(levels: readonly string[], mark: DecimalMark): ColumnStorage {
  let traits = 0;
  const present = levels.filter((level) => !isMissingValue(level));
  if (present.length === 0) return { type: levels.length === 0 ? 'empty' : 'text' };
  if (present.every((level) => /^(?:true|false)$/i.test(level))) return { type: 'boolean' };
  for (const level of present) {
    const number = readNumberText(level, mark);
    if (!number) return { type: 'text' };
    traits |= number.traits;
  }
  return storageOfNumbers(traits);
}

/** Finishes a column that was scanned as codes. */
export function profileOfCodes(
  rows: RowCache,
  reading: Reading,
  cells: Cells,
  mark: DecimalMark,
): ColumnProfile {
  const [levelSet, blanks] = encode(rows, reading, cells);
  const { content, levels } = levelSet.describe();
  let missing = reading.missing + blanks;
  const isFound = reading.request.readAs === 'found';
  let storage = content === 'text' ? ({ type: 'text' } as const) : storageOfLevels(levels, mark);
  // A word such as None is a class or a category here, and a typed column would lose it.
  if (!isFound && levels.some((level) => isMissingValue(level) && !isNotAvailable(level)))
    storage = { type: 'text' };
  if (storage.type !== 'boolean' || !isFound) return { ...storage, content, levels, missing };

  const truths = levels.map((level) =>
    isMissingValue(level) ? NaN : Number(level.toLowerCase() === 'true'),
  );
  missing = 0;
  for (let row = 0; row < rows.count; row++) {
    const truth = truths[cellAt(cells, row)] ?? NaN;
    if (Number.isNaN(truth)) missing++;
    cells.values[cells.offset + row * cells.stride] = truth;
  }
  return { type: 'boolean', content: 'booleans', missing };
}
