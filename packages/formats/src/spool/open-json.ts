import { createReadStream } from 'node:fs';
import type { Declared } from '../delimited/delimited-file.ts';
import type { DelimitedTable } from '../delimited/delimited-source.ts';
import { quoted } from '../delimited/fields.ts';
import { longestRow } from '../delimited/row-index.ts';
import { type LocalFile, STREAM_CHUNK } from '../files/unpack.ts';
import { brokenFile, checkColumnCount } from '../refusals.ts';
import type { ReadContext } from '../source.ts';
import { type JsonRecord, jsonString, readJsonRecord } from './json-record.ts';
import { Spool } from './spool.ts';

const Kind = { STRING: 1, NESTED: 2, OTHER: 4 } as const;
const RECORDS_HINT =
  'Ballast reads one object a line, or one array of objects, such as pandas writes with orient="records".';
const BETWEEN_RECORDS = /[\s,]*/y;

function countLines(text: string, end: number): number {
  let count = 0;
  for (let at = -1; (at = text.indexOf('\n', at + 1)) >= 0 && at < end;) count++;
  return count;
}

/** Reads objects that follow one another, with or without an array around them. Says whether there was one. */
async function readRecords(
  file: LocalFile,
  context: ReadContext,
  use: (record: JsonRecord) => void,
): Promise<boolean> {
  let text = '';
  let line = 1;
  let array: 'none' | 'open' | 'closed' | undefined;
  const fault = () =>
    brokenFile(context.name, `what starts on line ${line} is not a whole JSON object`, RECORDS_HINT);
  const chunks = createReadStream(file.path, { ...STREAM_CHUNK, encoding: 'utf8', signal: context.signal });
  for await (const chunk of chunks) {
    text += chunk as string;
    let at = 0;
    for (;;) {
      BETWEEN_RECORDS.lastIndex = at;
      at += BETWEEN_RECORDS.exec(text)![0].length;
      if (at === text.length) break;
      if (array === undefined ? text[at] === '[' : array === 'open' && text[at] === ']') {
        array = array ? 'closed' : 'open';
        at++;
        continue;
      }
      array ??= 'none';
      const record = array !== 'closed' && readJsonRecord(text, at);
      if (!record) break;
      use(record);
      at = record.end;
    }
    line += countLines(text, at);
    text = text.slice(at);
    if (text.length > longestRow(context.limits)) throw fault();
  }
  if (file.cut) return array !== 'none';
  if (text !== '') throw fault();
  if (array === 'open') throw brokenFile(context.name, `it ends on line ${line} before its array is closed`);
  return array !== 'none';
}

function asCsvField(value: string): string | undefined {
  if (value[0] === '"') return value.includes('\\') ? quoted(jsonString(value)) : value;
  if (value[0] === '[' || value[0] === '{') return quoted(value);
  return value === 'null' || value === 'NaN' ? undefined : value;
}

function declaredBy(kinds: number): Declared {
  // Strings among numbers are most often words for a missing one, so such a column's type is found from its cells.
  return kinds === Kind.NESTED ? 'nested' : kinds === Kind.STRING ? 'text' : 'numbers';
}

/** Opens JSON Lines or an array of records. The columns are the keys of all records, in order of appearance. */
export async function openJson(file: LocalFile, context: ReadContext): Promise<DelimitedTable> {
  const columns = new Map<string, number>();
  const kinds: number[] = [];
  const lastKeys: string[] = [];
  const lastColumns: number[] = [];

  function columnOf(key: string, place: number): number {
    if (lastKeys[place] === key) return lastColumns[place];
    const name = jsonString(key);
    if (!columns.has(name)) columns.set(name, columns.size);
    checkColumnCount(columns.size, context);
    lastKeys[place] = key;
    return (lastColumns[place] = columns.get(name)!);
  }

  // A key that first appears in a later record leaves the earlier rows short, and then a second pass is needed.
  for (;;) {
    const spool = new Spool(context);
    let firstWidth: number | undefined;
    let recordCount = 0;
    const isArray = await readRecords(file, context, ({ keys, values }) => {
      const fields: (string | undefined)[] = [];
      for (const [place, value] of values.entries()) {
        const column = columnOf(keys[place], place);
        fields[column] = asCsvField(value);
        if (fields[column] === undefined) continue;
        kinds[column] |=
          value[0] === '"' ? Kind.STRING : value[0] === '[' || value[0] === '{' ? Kind.NESTED : Kind.OTHER;
      }
      fields.length = columns.size;
      firstWidth ??= columns.size;
      recordCount++;
      spool.addRow(fields);
    });
    if (!isArray && recordCount === 1 && kinds.includes(Kind.NESTED)) {
      throw brokenFile(context.name, 'it holds a single JSON object, not a list of records', RECORDS_HINT);
    }
    if ((firstWidth ?? 0) < columns.size) continue;
    const names = [...columns.keys()];
    return spool.open(
      isArray ? 'json' : 'jsonl',
      names,
      names.map((_, column) => declaredBy(kinds[column])),
      context,
    );
  }
}
