import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Cells, type Execution, entryBeside, quote, runBlocks, sharedArray } from '@ballast/core';
import { pastLimit, rethrowFromThread } from '../refusals.ts';
import type { ColumnProfile, ColumnRequest, ReadContext } from '../source.ts';
import { type DateOrder, describeDates, orderShownBy, readDateText } from '../values/date-text.ts';
import { LevelSet } from '../values/level-set.ts';
import { isMissingValue } from '../values/missing.ts';
import { NumberTrait, readNumberText } from '../values/number-text.ts';
import { type Leaf, type ParquetFile, isFlat } from './footer.ts';
import { meaningOf } from './meanings.ts';
import { type Page, pageVisitor, readPages } from './pages.ts';
import { BAND_COLUMNS, SizeTrait, readNumbers } from './read-numbers.ts';

interface ColumnRead {
  file: ParquetFile;
  leaf: Leaf;
  cells: Cells;
  context: ReadContext;
}

function* allPages({ file, leaf }: ColumnRead): Generator<Page> {
  for (const group of leaf.chunks.keys()) yield* readPages(file, leaf, group);
}

interface Shortcuts {
  /** Reading on has no use. */
  isHopeless?: () => boolean;
  /** Only the missing cells are still wanted. */
  onlyCounts?: () => boolean;
}

/** A string that starts with a digit or a letter is not missing, which is known without decoding it. */
const isSurelyPresent = (bytes: Uint8Array) => bytes[0] >= 0x30 && bytes[0] < 0x80 && bytes[0] !== 0x3f;

/** Fills the cells from each value's text, and counts the missing ones. */
function fillFromText(
  read: ColumnRead,
  numberOf: (text: string | undefined) => number,
  { isHopeless, onlyCounts }: Shortcuts,
): number {
  const { leaf, cells, context } = read;
  const { toText } = meaningOf(leaf.element);
  const visitPage = pageVisitor((value) => {
    if (value instanceof Uint8Array && value.length > context.limits.cellLength) {
      throw pastLimit(
        `A cell in column ${quote(leaf.element.name)} is longer than`,
        'cellLength',
        context.limits,
      );
    }
    if (value instanceof Uint8Array && onlyCounts?.() && isSurelyPresent(value)) return 0;
    const text = toText(value);
    return text === null ? NaN : numberOf(text);
  });
  let missing = 0;
  let slot = cells.offset;
  for (const page of allPages(read)) {
    visitPage(page, (number) => {
      if (number === null || Number.isNaN(number)) missing++;
      cells.values[slot] = number ?? NaN;
      slot += cells.stride;
    });
    if (isHopeless?.()) break;
  }
  return missing;
}

function readCodes(read: ColumnRead, mostLevels: number): ColumnProfile {
  const levels = new LevelSet(mostLevels);
  let isText = true;
  function codeOf(text: string | undefined): number {
    isText &&= text !== undefined;
    return text === undefined ? 0 : levels.codeOf(text);
  }
  const { storage } = meaningOf(read.leaf.element);
  const missing = fillFromText(read, codeOf, {
    onlyCounts: () => levels.overflowed && storage.type === 'text',
  });
  return isText ? { ...storage, ...levels.describe(), missing } : { ...storage, content: 'opaque', missing };
}

type TextReader = (text: string) => { value: number; traits: number } | undefined;

/** Reads strings as numbers or dates. Unless `lenient`, it gives up at the first that is neither such a value nor missing. */
function readStrings(
  read: ColumnRead,
  readText: TextReader,
  lenient = false,
): { traits: number; missing: number } | undefined {
  let traits = 0;
  let failed = false;
  function valueOf(text: string | undefined): number {
    if (failed || (text !== undefined && isMissingValue(text.trim()))) return NaN;
    const found = text === undefined ? undefined : readText(text.trim());
    failed = !found && !lenient;
    traits |= found?.traits ?? 0;
    return found?.value ?? NaN;
  }
  const missing = fillFromText(read, valueOf, { isHopeless: () => failed });
  return failed ? undefined : { traits, missing };
}

function readDateStrings(read: ColumnRead, order: DateOrder): ColumnProfile | undefined {
  const { dateOrder } = read.context.settings;
  const { traits = 0, missing = 0 } =
    readStrings(read, (text) => {
      const date = readDateText(text, order);
      return date && { value: date.milliseconds, traits: date.traits };
    }) ?? {};
  if (traits === 0) return undefined;
  const shown = dateOrder ?? orderShownBy(traits) ?? order;
  return shown === order
    ? { ...describeDates(traits, dateOrder), type: 'text', missing }
    : readDateStrings(read, shown);
}

/** One blank cell is enough for pandas to store amounts as strings. Whole numbers stored that way are codes. */
function readNumberStrings(read: ColumnRead, forced: boolean): ColumnProfile | undefined {
  const { traits = 0, missing = 0 } =
    readStrings(read, (text) => readNumberText(text, 'point'), forced) ?? {};
  const { FRACTION, CODE, UNIT, INFINITE } = NumberTrait;
  if (!forced && (traits & (FRACTION | CODE | UNIT)) !== FRACTION) return undefined;
  return { type: 'text', content: 'numbers', missing, hasInfinities: (traits & INFINITE) !== 0 };
}

function readNested(read: ColumnRead): ColumnProfile {
  let missing = 0;
  if (read.leaf.schemaPath[1].element.repetition_type === 'OPTIONAL') {
    for (const { count, definitions } of allPages(read)) {
      for (let entry = 0; entry < count; entry++) if (definitions[entry] === 0) missing++;
    }
  }
  return { type: 'nested', content: 'opaque', missing };
}

function readOther(read: ColumnRead, { readAs, mostLevels }: ColumnRequest): ColumnProfile {
  if (!isFlat(read.leaf)) return readNested(read);
  if (readAs === 'codes' || read.leaf.element.type !== 'BYTE_ARRAY') return readCodes(read, mostLevels);
  return (
    readNumberStrings(read, readAs === 'numbers') ??
    readDateStrings(read, read.context.settings.dateOrder ?? 'dmy') ??
    readCodes(read, mostLevels)
  );
}

function profileOfNumbers({ file, leaf }: ColumnRead, missing: number, traits: number): ColumnProfile {
  const { storage } = meaningOf(leaf.element);
  if (missing === file.groupStarts.at(-1)) return { ...storage, content: 'nothing', missing };
  if (storage.type === 'boolean') return { ...storage, content: 'booleans', missing };
  if (storage.type === 'date' || storage.type === 'timestamp')
    return { ...storage, content: 'dates', missing };
  return {
    ...storage,
    content: 'numbers',
    missing,
    wide: storage.type !== 'number' && (traits & SizeTrait.PAST_SAFE_INTEGERS) !== 0,
    singlePrecision: storage.type === 'number' && leaf.element.type !== 'DOUBLE',
    hasInfinities: (traits & SizeTrait.INFINITE) !== 0,
  };
}

/** Numbers are decoded on threads. Texts are decoded on this one, which has to keep them. */
export async function readParquetColumns(
  file: ParquetFile,
  requests: readonly ColumnRequest[],
  context: ReadContext,
  execution: Execution,
): Promise<ColumnProfile[]> {
  const firstLeaves = new Map(file.leaves.map(({ column }, leaf) => [column, leaf] as const).reverse());
  const unwanted = { values: sharedArray(Float64Array, 1), offset: 0, stride: 0 };
  const reads = requests.map((request) => {
    const leafIndex = firstLeaves.get(request.index)!;
    return {
      file,
      context,
      request,
      leafIndex,
      leaf: file.leaves[leafIndex],
      cells: request.cells ?? unwanted,
    };
  });
  const numeric = reads.filter(
    ({ leaf, request }) => isFlat(leaf) && request.readAs !== 'codes' && meaningOf(leaf.element).toNumber,
  );
  const input = {
    file,
    columns: numeric.map(({ leafIndex, cells }) => ({ leaf: leafIndex, cells })),
    missing: sharedArray(Int32Array, numeric.length),
    traits: sharedArray(Int32Array, numeric.length),
  };
  const blockCount = (file.groupStarts.length - 1) * Math.ceil(numeric.length / BAND_COLUMNS);
  await runBlocks(
    { entry: entryBeside(import.meta.url, 'parquet'), task: readNumbers, input, blockCount },
    execution,
  ).catch(rethrowFromThread);

  const profiles = new Map(
    numeric.map((read, place) => [read, profileOfNumbers(read, input.missing[place], input.traits[place])]),
  );
  for (const read of reads.filter((other) => !profiles.has(other))) {
    profiles.set(read, readOther(read, read.request));
    await nextTurn(undefined, { signal: execution.signal });
  }
  return reads.map((read) => profiles.get(read)!);
}
