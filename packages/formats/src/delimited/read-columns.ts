import {
  type Execution,
  type Warning,
  counted,
  entryBeside,
  quote,
  runBlocks,
  sharedArray,
} from '@ballast/core';
import type { ColumnProfile, ColumnRequest } from '../source.ts';
import { describeDates } from '../values/date-text.ts';
import { type DecimalMark, NumberTrait, storageOfNumbers } from '../values/number-text.ts';
import { type Reading, fileMark, firstMode, isAmbiguous, isMark, nextMode } from './column-modes.ts';
import { type DelimitedFile, givenMark, placeOf, rowFault } from './delimited-file.ts';
import { profileOfCodes } from './levels.ts';
import { RowCache } from './row-cache.ts';
import { rowsPerBlock } from './row-index.ts';
import { NO_ROW, type ScanJob, ScanTrait, TALLY_SIZE, Tally, clearTallies, scanRows } from './scan.ts';

/** A profile, with what it takes to read and write the column's numbers as the file spells them. */
export interface DelimitedProfile extends ColumnProfile {
  mark: DecimalMark;
  whole?: boolean;
  hasUnits?: boolean;
}

async function scan(file: DelimitedFile, readings: readonly Reading[], execution: Execution): Promise<void> {
  const { index, names, context } = file;
  const rowCount = index.starts.length;
  const job: ScanJob = {
    index,
    blockRows: rowsPerBlock(index),
    columns: names.map(() => undefined),
    cellLength: context.limits.cellLength,
    tallies: clearTallies(sharedArray(Int32Array, names.length * TALLY_SIZE)),
    firstFault: sharedArray(Int32Array, 1).fill(NO_ROW),
  };
  for (const { request, mode, tried } of readings) {
    if (mode === 'codes')
      request.cells ??= { values: sharedArray(Float64Array, rowCount), offset: 0, stride: 1 };
    job.columns[request.index] = { mode, cells: request.cells, mostLevels: request.mostLevels };
    tried.push(mode);
  }
  const entry = entryBeside(import.meta.url, 'delimited');
  await runBlocks(
    { entry, task: scanRows, input: job, blockCount: Math.ceil(rowCount / job.blockRows) },
    execution,
  );
  if (job.firstFault[0] !== NO_ROW) throw rowFault(file, job.firstFault[0]);
  for (const reading of readings) {
    const tally = job.tallies.subarray(reading.request.index * TALLY_SIZE);
    reading.traits = tally[Tally.TRAITS];
    reading.missing = tally[Tally.MISSING];
    reading.strays = tally[Tally.STRAYS];
    reading.firstStray = tally[Tally.FIRST_STRAY];
  }
}

function strayWarning(
  file: DelimitedFile,
  rows: RowCache,
  { request, mode, strays, firstStray }: Reading,
): Warning {
  const cell = rows.text(firstStray, request.index);
  return {
    code: 'STRAY_CELLS',
    message:
      `Column ${quote(file.names[request.index])} holds ${isMark(mode) ? 'numbers' : 'dates'}, apart from ` +
      `${counted(strays, 'cell')} such as ${quote(cell)} on ${placeOf(file, firstStray)}. ` +
      'Such cells count as missing, and are written out as they are.',
  };
}

function profileOf(
  file: DelimitedFile,
  rows: RowCache,
  reading: Reading,
  usualMark: DecimalMark,
): DelimitedProfile {
  const { mode, traits, strays, request } = reading;
  if (mode === 'codes')
    return { ...profileOfCodes(rows, reading, request.cells!, usualMark), mark: usualMark };
  const missing = reading.missing + strays;
  if (reading.missing === file.index.starts.length) {
    return {
      type: traits & ScanTrait.MISSING_WORD ? 'text' : 'empty',
      content: 'nothing',
      missing,
      mark: usualMark,
    };
  }
  const profile: DelimitedProfile = isMark(mode)
    ? {
        ...storageOfNumbers(traits),
        content: 'numbers',
        missing,
        mark: traits & NumberTrait.SETTLED ? mode : usualMark,
        whole: !(traits & NumberTrait.FRACTION),
        hasUnits: (traits & NumberTrait.UNIT) !== 0,
        hasInfinities: (traits & NumberTrait.INFINITE) !== 0,
      }
    : { ...describeDates(traits, file.context.settings.dateOrder), missing, mark: usualMark };
  return strays === 0 ? profile : { ...profile, type: 'text', warnings: [strayWarning(file, rows, reading)] };
}

function asDeclared(file: DelimitedFile, column: number, profile: DelimitedProfile): DelimitedProfile {
  const declared = file.declared?.[column];
  if (declared === 'nested') return { ...profile, type: 'nested', content: 'opaque' };
  // JSON has no dates but those in strings.
  return declared === 'text' && profile.content !== 'dates' ? { ...profile, type: 'text' } : profile;
}

/**
 * Reads columns and decides their types from all rows. One pass does it, unless the first rows mislead:
 * then only the columns concerned are read again.
 */
export async function readDelimitedColumns(
  file: DelimitedFile,
  requests: readonly ColumnRequest[],
  warnings: Warning[],
  execution: Execution,
): Promise<DelimitedProfile[]> {
  const readings = requests.map((request): Reading => {
    const mode = firstMode(file, request);
    return { request: { ...request }, mode, tried: [], traits: 0, missing: 0, strays: 0, firstStray: NO_ROW };
  });
  const unwatched = { ...execution, onProgress: undefined };
  for (let pending = readings; pending.length > 0;) {
    await scan(file, pending, pending === readings ? execution : unwatched);
    for (const reading of pending) reading.mode = nextMode(file, reading) ?? reading.mode;
    pending = pending.filter(({ mode, tried }) => mode !== tried.at(-1));
  }
  const open = readings.filter(({ request }) => !givenMark(file, request.index));
  const mark = fileMark(file, open, warnings);
  const misread = open.filter((reading) => isAmbiguous(reading) && reading.mode !== mark);
  for (const reading of misread) reading.mode = mark;
  if (misread.length > 0) await scan(file, misread, unwatched);
  const rows = new RowCache(file.index);
  return readings.map((reading) => {
    const column = reading.request.index;
    return asDeclared(file, column, profileOf(file, rows, reading, givenMark(file, column) ?? mark));
  });
}
