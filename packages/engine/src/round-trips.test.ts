import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inspectFile } from './index.ts';
import { linesOf, testFolder } from './testing/files.ts';

const { file, converted, records } = testFolder();
const EXTENSIONS = ['.csv', '.tsv', '.parquet', '.jsonl', '.xlsx'];
const PAIRS = EXTENSIONS.flatMap((first) => EXTENSIONS.map((second) => [first, second]));

const DELICATE = [
  'long_id,huge_id,postcode,price,exact,ratio,day,seen,precise,zoned,flag,note,label',
  '9007199254740993,123456789012345678901234,00501,19.99,12345678901234567890.123456789,0.30000000000000004,2024-02-29,2024-02-29T23:59:59,2026-03-01T08:00:00.123456789Z,2026-03-01T08:00:00+05:30,true,"a, ""quoted""\nline",NA',
  '-9223372036854775807,2,02134,0.1,-0.000000001,-1.5e-300,1850-01-01,1969-12-31T17:51:00,1969-12-31T23:59:59.000000001Z,2026-03-01T08:00:00-08:00,false,=1+1,b',
  ',,,,,,,,,,," padded _x0041_ \u0001 ",b',
  '',
].join('\n');

describe('delicate cells', () => {
  const input = file('delicate.csv', DELICATE);

  it('get their types', async () => {
    const { columns } = await inspectFile(input, { label: 'label' });
    expect(columns.map(({ type }) => type).join()).toBe(
      'integer,text,text,number,decimal,number,date,timestamp,timestamp,text,boolean,text,text',
    );
  });

  it.each(PAIRS)('survive %s and then %s', async (first, second) => {
    const result = await converted(await converted(await converted(input, first), second), '.csv');
    expect(readFileSync(result, 'utf8')).toBe(DELICATE);
  });
});

describe('any table', () => {
  const text = fc.string({
    unit: fc.oneof(
      fc.constantFrom(...'",;|\t\n\r\' \\#%{[<&'.split('')),
      fc.string({ unit: 'grapheme', maxLength: 1 }),
    ),
    maxLength: 6,
  });
  const instant = fc.date({ min: new Date('1800-01-01'), max: new Date('2200-01-01'), noInvalidDate: true });
  const orNull = (cell) => fc.option(cell, { freq: 6 });
  const record = fc.record(
    {
      row: fc.integer({ min: 1 }),
      whole: orNull(fc.maxSafeInteger()),
      float: orNull(
        fc.double({ noNaN: true, noDefaultInfinity: true, min: -1e15, max: 1e15 }).map((value) => value + 0),
      ),
      flag: orNull(fc.boolean()),
      day: orNull(instant.map((date) => date.toISOString().slice(0, 10))),
      // A sheet does not tell a column of midnights from one of dates.
      time: orNull(
        instant.map((date) => date.toISOString().slice(0, 19)).filter((time) => !time.endsWith('00:00:00')),
      ),
      words: orNull(fc.tuple(text, text).map((ends) => ends.join('w'))),
    },
    { noNullPrototype: true },
  );

  it('comes back from any chain of formats', async () => {
    const chain = fc.array(fc.constantFrom(...EXTENSIONS, '.csv.gz'), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(
      fc.array(record, { minLength: 1, maxLength: 12 }),
      chain,
      async (rows, extensions) => {
        let path = file('rows.json', JSON.stringify(rows));
        for (const extension of extensions) path = await converted(path, extension);
        expect(await records(path)).toEqual(rows);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 150 });
  });

  it('keeps nested JSON, and keys that come late', async () => {
    const lines = [
      '{"a":1,"tags":[1,{"id":12345678901234567890}],"late":null}',
      '{"a":2,"tags":null,"late":"x"}',
    ];
    const input = file(
      'nested.jsonl',
      '{"a": 1, "tags": [1, {"id": 12345678901234567890}]}\n{"late": "x", "a": 2}',
    );
    expect(linesOf(await converted(input, '.jsonl'))).toEqual(lines);
  });
});
