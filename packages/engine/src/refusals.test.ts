import { linkSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { caseFile } from '../../../test/support/inputs.ts';
import { InputError, convertFile, inspectFile, previewFile, readTable } from './index.ts';
import { codesOf, linesOf, refusalOf, testFolder, textOf } from './testing/files.ts';
import { HEADER, sampleRows } from './testing/sample.ts';

const { file, path, balance, converted, records, emptyFolder } = testFolder();
const sampleText = textOf([HEADER, ...sampleRows()]);
const sample = file('sample.csv', sampleText);
const inspect = (content, options = {}, run = {}) =>
  inspectFile({ path: file('upload', content), name: 'data' }, { label: 'label', ...options }, run);
const manyRows = '1.5,some text,a\n2.5,more text,b\n'.repeat(80_000);

/** The sample as a workbook, with its parts changed by `edit`. */
async function workbook(edit) {
  const parts = unzipSync(readFileSync(await converted(sample, '.xlsx')));
  const change = (name, from, to) =>
    (parts[name] = strToU8(Buffer.from(parts[name]).toString().replace(from, to)));
  edit(parts, change);
  return zipSync(parts);
}

describe('an ambiguous file', () => {
  it('without a header names the option, and is read with it', async () => {
    const content = '1.5,2,a\n2.5,3,b\n3.5,4,a\n';
    expect(await refusalOf(inspect(content, { label: 'column3' }))).toMatch(
      /^HEADER_UNCLEAR: .*"1.5".*--no-header/,
    );
    expect(await refusalOf(previewFile(file('upload', content)))).toMatch(/^HEADER_UNCLEAR/);
    expect(await inspect(content, { label: 'column3', header: false })).toMatchObject({ rows: 3 });
    expect(await inspect(content, { label: 'a', header: true })).toMatchObject({ rows: 2 });
  });

  it('does not include one whose columns are named by years or by pandas', async () => {
    expect(await inspect('2019,2020,label\n1.5,2,a\n2.5,3,b\n')).toMatchObject({ rows: 2 });
    expect(await inspect('0,1,2\n1.5,2,0\n2.5,3,1\n', { label: '2' })).toMatchObject({ rows: 2 });
  });

  it('with several tables names its sheets', async () => {
    const withCopy = (header) =>
      workbook((parts, change) => {
        parts['xl/worksheets/sheet2.xml'] = parts['xl/worksheets/sheet1.xml'];
        change('xl/worksheets/sheet2.xml', '>label<', `>${header}<`);
        change('xl/worksheets/sheet2.xml', /<row r="12">.*<\/row>/, '');
        change('xl/workbook.xml', '</sheets>', '<sheet name="Old" sheetId="2" r:id="rId9"/></sheets>');
        change(
          'xl/_rels/workbook.xml.rels',
          /<Relationship Id="rId1".*?>/,
          (first) => first + first.replace('rId1', 'rId9').replace('sheet1', 'sheet2'),
        );
      });
    const content = await withCopy('label');
    expect(await refusalOf(inspect(content))).toMatch(/^SHEET_UNCLEAR: .*"data", "Old".*--sheet/);
    expect(await inspect(content, { sheet: 'old' })).toMatchObject({ rows: 10 });
    expect(await refusalOf(inspect(content, { sheet: 'New' }))).toMatch(/^NO_SUCH_SHEET: .*"data", "Old"/);
    expect(await inspect(await withCopy('other'))).toMatchObject({ rows: 60 });
  });

  it('with labels that differ in case shows both ways out', async () => {
    const content = readFileSync(caseFile('label-case.csv'));
    expect(await refusalOf(inspect(content))).toMatch(
      /^LABEL_CASE_UNCLEAR: .*"rare" and "Rare".*--map-label "Rare=rare".*--keep-label-case/,
    );
    expect((await inspect(content, { keepLabelCase: true })).classes).toHaveLength(3);
    expect((await inspect(content, { mapLabel: [{ from: 'Rare', to: 'rare' }] })).classes).toHaveLength(2);
  });

  it('with 1,234 asks for the decimal mark, unless another column shows it', async () => {
    const valuesOf = async (content, read) =>
      (await records(file('upload', content), read)).map(({ x }) => x);
    const content = 'x;label\n1,234;a\n12;b\n';
    expect(await refusalOf(inspect(content))).toMatch(
      /^DECIMAL_MARK_UNCLEAR: .*"x".*"1,234".*--decimal-mark/,
    );
    expect(await valuesOf(content, { decimalMark: 'comma' })).toEqual([1.234, 12]);
    expect(await valuesOf(content, { decimalMark: 'point' })).toEqual([1234, 12]);
    expect(await valuesOf('x;y\n1,234;0,5\n12;1\n')).toEqual([1.234, 12]);
    expect(await valuesOf('x;y\n1,234;0.5\n12;1\n')).toEqual([1234, 12]);
    expect(await valuesOf('x,y\n1.234,1\n12,1\n')).toEqual([1.234, 12]);
  });

  it('with 01/02/2024 asks for the order only when rows are split by it', async () => {
    const input = file(
      'dates.csv',
      textOf([
        ['day', 'x', 'label'],
        ...[1, 2, 3, 4, 5, 6].map((n) => [`0${n}/0${7 - n}/2024`, n / 2, 'ab'[n % 2]]),
      ]),
    );
    const holdoutOut = path('test.csv');
    const split = (table) =>
      balance(input, {
        table,
        holdoutOut,
        recipe: { steps: [{ smote: {} }], holdout: { share: 0.34, time: 'DAY' } },
      });
    expect((await inspectFile(input, { label: 'label' })).warnings).toEqual([]);
    expect(await refusalOf(split({}))).toMatch(/^DATE_ORDER_UNCLEAR: .*"day".*--date-order/);
    await split({ dateOrder: 'dmy' });
    expect(linesOf(holdoutOut).slice(1)).toEqual(['01/06/2024,0.5,b', '02/05/2024,1,a']);
    await split({ dateOrder: 'mdy' });
    expect(linesOf(holdoutOut).slice(1)).toEqual(['05/02/2024,2.5,b', '06/01/2024,3,a']);
  });

  it('says which lines it took for a title', async () => {
    expect((await inspect(`Report\n${sampleText}`)).warnings[0].message).toMatch(
      /1 line .*"Report".*--skip-lines/,
    );
    expect(await inspect(`a,b,c,d,e,f,g,h,i\n${sampleText}`, { skipLines: 1 })).toMatchObject({
      rows: 60,
      warnings: [],
    });
  });

  it('names both columns that a label could mean', async () => {
    expect(await refusalOf(inspect('Label,LABEL\na,b\n'))).toMatch(/^COLUMN_UNCLEAR: .*"Label", "LABEL"/);
    expect(await refusalOf(inspect('label,label\na,b\n'))).toMatch(/^COLUMN_UNCLEAR/);
    expect(await refusalOf(inspect('x,y\na,b\n'))).toMatch(/^NO_SUCH_COLUMN: .*"label".*"x", "y"/);
  });
});

describe('a broken file', () => {
  it.each([
    ['a short row', 'x,y,label\n1,2,a\n\n3,b\n4,5,a\n', /^BROKEN_FILE: .*line 4 has 2 cells.*3 columns/],
    ['a long row', 'x,y,label\n1,2,a\n3,4,5,b\n4,5,a\n', /^BROKEN_FILE: .*line 3 has 4 cells/],
    ['a short row far in', `x,y,label\n${manyRows}3,b\n${manyRows}4\n`, /line 160002 has 2 cells/],
    [
      'a short row after a cell of several lines',
      'x,y,label\n1,"two\nlines",a\n3,b\n4,5,a\n',
      /line 4 has 2 cells/,
    ],
    [
      'an open quote',
      `x,y,label\n1,2,a\n3,"open,b\n${manyRows}`,
      /^BROKEN_FILE: .*quote that opens on line 3/,
    ],
    [
      'an open quote among closed ones',
      'x,y,label\n1,"open,a\n3,"closed",b\n4,"too",a\n',
      /quote that opens on line 2/,
    ],
    ['an open quote in the header', '"x,y,label\n1,2,a\n', /quote that opens on line 1/],
    ['a truncated gzip', gzipSync(sampleText).subarray(0, 500), /^BROKEN_FILE: .*gzip data is cut short/],
    ['no bytes', '', /^NO_ROWS/],
    ['only a header', 'x,label\n\n', /^NO_ROWS/],
    ['an empty JSON array', '[]', /^NO_ROWS/],
    ['bad JSON', '{"x":1,"label":"a"}\n{"x":,"label":"b"}\n', /^BROKEN_FILE: .*line 2/],
    ['a truncated JSON array', '[{"x":1,"label":"a"},\n', /^BROKEN_FILE: .*before its array is closed/],
    ['JSON by column', '{"x":{"0":1},"label":{"0":"a"}}', /^BROKEN_FILE: .*orient="records"/],
    [
      'a short ARFF row',
      '@relation r\n@attribute x real\n@attribute label {a}\n@data\n1,a\n2\n',
      /line 6 has 1 value for 2/,
    ],
    ['a zip archive', zipSync({ 'a.csv': strToU8('x') }), /^UNSUPPORTED_FORMAT: .*zip archive/],
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae10000', 'hex'), /^UNSUPPORTED_FORMAT: .*Excel/],
    ['bytes that are no text', Buffer.alloc(5000), /^UNSUPPORTED_FORMAT/],
  ])('with %s is refused, and leaves nothing', async (_, content, message) => {
    const folder = emptyFolder();
    const request = { out: join(folder, 'out.csv'), provenance: join(folder, 'provenance.csv') };
    expect(await refusalOf(balance(file('upload', content), request, { scratchDir: folder }))).toMatch(
      message,
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  it.each(['.parquet', '.xlsx'])('that is a truncated %s is refused', async (extension) => {
    const bytes = readFileSync(await converted(sample, extension));
    expect(await refusalOf(inspect(bytes.subarray(0, -30)))).toMatch(
      /^BROKEN_FILE: "data" .*cut short or damaged/,
    );
  });

  it('that is Parquet with a damaged page names the column', async () => {
    const bytes = readFileSync(await converted(sample, '.parquet')).fill(0xff, 4, 40);
    expect(await refusalOf(inspect(bytes))).toMatch(/^BROKEN_FILE: .*column "customer_id" is damaged/);
  });

  it.each(['.csv', '.jsonl', '.parquet', '.xlsx'])(
    'is read or refused, whichever bytes of a %s are changed',
    async (extension) => {
      const bytes = readFileSync(
        await converted(file('few.csv', textOf([HEADER, ...sampleRows(14)])), extension),
      );
      const changes = fc.array(fc.tuple(fc.integer({ min: 0, max: bytes.length - 1 }), fc.nat(255)), {
        minLength: 1,
        maxLength: 3,
      });
      const property = fc.asyncProperty(changes, async (edits) => {
        const changed = Buffer.from(bytes);
        for (const [at, byte] of edits) changed[at] = byte;
        const outcome = await balance(file('changed', changed), { extension: '.jsonl' }).catch(
          (error) => error,
        );
        expect(outcome).toSatisfy(() => outcome instanceof InputError || outcome.output?.rows > 0);
      });
      await fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true });
    },
  );

  it('that is not there, or is a folder, says so', async () => {
    expect(await refusalOf(previewFile(path('absent.csv')))).toMatch(/^FILE_NOT_READABLE: .*does not exist/);
    expect(await refusalOf(previewFile(emptyFolder()))).toMatch(/^FILE_NOT_READABLE: .*is a folder/);
  });
});

describe('a label column of measurements', () => {
  const labelled = (count, label) =>
    textOf([['x', 'label'], ...Array.from({ length: count }, (_, row) => [row % 7, label(row)])]);

  it.each([3000, 60_000])('is refused with %i different numbers', async (count) => {
    expect(await refusalOf(inspect(labelled(count, (row) => 3 * row)))).toMatch(
      /^REGRESSION_TARGET: .*"label"/,
    );
  });

  it('is refused in a small file if they are fractions', async () => {
    expect(await refusalOf(inspect(labelled(100, (row) => row / 8)))).toMatch(/^REGRESSION_TARGET/);
    expect(codesOf(await inspect(labelled(100, (row) => row % 30)))).toEqual([]);
  });
});

describe('input past a limit', () => {
  it.each([
    ['fileBytes', 1000, sampleText, /limit of 1,000 bytes.*BALLAST_MAX_FILE_BYTES/],
    ['unpackedBytes', 3000, gzipSync(sampleText), /limit of 3,000 bytes.*BALLAST_MAX_UNPACKED_BYTES/],
    ['columns', 8, sampleText, /limit of 8 columns.*BALLAST_MAX_COLUMNS/],
    ['columns', 1, '{"label":"a"}\n{"x":1}', /limit of 1 column/],
    ['cellLength', 20, `x,label\na,b\n${'y'.repeat(21)},c\n`, /column "x" on line 3.*limit of 20 bytes/],
    ['classes', 2, 'x,label\n1,a\n2,b\n3,c\n', /limit of 2 classes.*BALLAST_MAX_CLASSES/],
  ])('on %s is refused by its name', async (limit, value, content, message) => {
    expect(await refusalOf(inspect(content, {}, { limits: { [limit]: value } }))).toMatch(message);
    await expect(inspect(content)).resolves.toBeDefined();
  });

  it.each(['.parquet', '.xlsx'])('is refused in a %s file too', async (extension) => {
    const content = readFileSync(await converted(sample, extension));
    for (const limits of [{ unpackedBytes: 2000 }, { columns: 8 }, { cellLength: 5 }]) {
      expect(await refusalOf(inspect(content, {}, { limits }))).toMatch(
        `raise the limit ${Object.keys(limits)[0]}`,
      );
    }
  });

  it('includes a gzip bomb, long before it is unpacked', async () => {
    const member = gzipSync(Buffer.alloc(2 ** 24, 'a'));
    const bomb = Buffer.concat(Array.from({ length: 4096 }, () => member));
    expect(await refusalOf(inspect(bomb))).toMatch(/^LIMIT_EXCEEDED: .*unpacks to more/);
  });

  it('includes a line that never ends', async () => {
    expect(await refusalOf(inspect(gzipSync(Buffer.alloc(70e6, 'a'), { level: 1 })))).toMatch(
      /^LIMIT_EXCEEDED: Line 1 /,
    );
  });

  it('includes a sheet with a cell in its far corner', async () => {
    const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    const content = await workbook((_, change) => change('xl/worksheets/sheet1.xml', '</sheetData>', corner));
    expect(await refusalOf(inspect(content))).toMatch(/^LIMIT_EXCEEDED: .*stray cell/);
  });

  it('includes a balanced output of too many rows', async () => {
    expect(await refusalOf(balance(sample, {}, { limits: { outputRows: 99 } }))).toMatch(/^OUTPUT_TOO_LARGE/);
  });

  it('does not include 10,000 columns', async () => {
    const row = (cell, label) => [...Array.from({ length: 10_000 }, (_, column) => cell(column)), label];
    const rows = [0, 1, 2, 3, 4, 5].map((n) =>
      row((column) => (column % 2 ? `k${n % 3}` : n * column + 0.5), n < 2 ? 'a' : 'b'),
    );
    const { out } = await balance(
      file('wide.csv', textOf([row((column) => `c${column}`, 'label'), ...rows])),
      { extension: '.parquet' },
    );
    const table = await readTable(out, { label: 'label' });
    expect([table.rowCount, table.features.length]).toEqual([8, 10_000]);
  });
});

describe('an output', () => {
  it('never replaces the input, by any name', async () => {
    const [link, hardLink] = [path('link.csv'), path('hard.csv')];
    symlinkSync(sample, link);
    linkSync(sample, hardLink);
    for (const request of [{ out: sample }, { out: link }, { out: hardLink }, { provenance: sample }]) {
      expect(await refusalOf(balance(sample, request))).toMatch(/^OUTPUT_IS_INPUT/);
    }
    expect(await refusalOf(convertFile(sample, link))).toMatch(/^OUTPUT_IS_INPUT/);
    expect(readFileSync(sample, 'utf8')).toBe(sampleText);
  });

  it('needs a known format, a folder and a name of its own', async () => {
    const out = path('out.csv');
    expect(await refusalOf(balance(sample, { extension: '.txt' }))).toMatch(
      /^UNKNOWN_OUTPUT_FORMAT: .*\.parquet/,
    );
    expect(await refusalOf(balance(sample, { out: join(path('absent'), 'out.csv') }))).toMatch(
      /folder does not exist/,
    );
    expect(await refusalOf(balance(sample, { out, provenance: out }))).toMatch(/two outputs/);
  });

  it('stays as it was when the run fails', async () => {
    const out = file('earlier.jsonl', 'earlier');
    const input = file('infinite.csv', 'x,label\n1.5,a\ninf,a\n2.5,b\n');
    expect(await refusalOf(balance(input, { out }))).toMatch(
      /^UNWRITABLE_COLUMN: Column "x" holds an infinity/,
    );
    expect(readFileSync(out, 'utf8')).toBe('earlier');
  });

  it('is refused by column or size when xlsx cannot hold it', async () => {
    const long = file('long.csv', `note,label\n${'n'.repeat(40_000)},a\n`);
    expect(await refusalOf(converted(long, '.xlsx'))).toMatch(/^UNWRITABLE_COLUMN: Column "note"/);
    const recipe = {
      steps: [{ method: 'random-over', params: { counts: [{ label: 'rare', count: 1_048_576 }] } }],
    };
    expect(await refusalOf(balance(sample, { recipe, extension: '.xlsx' }))).toMatch(
      /^TOO_LARGE_FOR_XLSX: .*1,048,626 rows/,
    );
  });
});
