import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { beforeAll, describe, expect, it } from 'vitest';
import { inspectFile, readTable } from './index.ts';
import { codesOf, linesOf, testFolder, textOf } from './testing/files.ts';
import { HEADER, sampleRows } from './testing/sample.ts';

const { file, balance, converted, records } = testFolder();
const rows = sampleRows();
const table = [HEADER, ...rows];
const clean = textOf(table);
const quoted = (cell) => `"${cell}"`;

/** The sample with the cells of some columns spelled another way. */
const respelled = (names, respell) => [
  HEADER,
  ...rows.map((row) =>
    row.map((cell, column) => (names.includes(HEADER[column]) && cell ? respell(cell) : cell)),
  ),
];
const NUMBERS = ['amount', 'visits', 'score'];
const grouped = (cell, mark, group) => cell.replace('.', mark).replace(/^(\d)(\d{3})/, `$1${group}$2`);
const dated = (pattern) =>
  textOf(respelled(['joined'], (cell) => cell.replace(/(\d+)-(\d+)-(\d+)/, pattern)));
const monthName = (month) => 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')[month - 1];
const missingAs = (word) => textOf(table.map((row) => row.map((cell) => cell || word)));
const objects = rows.map((row) =>
  Object.fromEntries(
    row.map((cell, column) => [
      HEADER[column],
      [...NUMBERS, 'active'].includes(HEADER[column]) ? JSON.parse(cell || 'null') : cell,
    ]),
  ),
);
const arff = (declare, separator) =>
  [
    '% a comment',
    '@RELATION sample',
    ...HEADER.map((name) => `@attribute ${name} ${NUMBERS.includes(name) ? declare : 'string'}`),
    '@data',
    ...rows.map((row) => row.map((cell) => (cell.includes(' ') ? `'${cell}'` : cell || '?')).join(separator)),
  ].join('\n');

const FORMS = {
  'a byte-order mark': `\uFEFF${clean}`,
  CRLF: clean.replaceAll('\n', '\r\n'),
  CR: clean.replaceAll('\n', '\r'),
  'no last line end': clean.trimEnd(),
  'UTF-16LE with tabs': iconv.encode(textOf(table, '\t'), 'utf-16le', { addBOM: true }),
  'UTF-16BE': iconv.encode(clean, 'utf-16be', { addBOM: true }),
  'Windows-1252': iconv.encode(clean, 'windows-1252'),
  'decomposed accents': clean.normalize('NFD'),
  gzip: gzipSync(clean),
  semicolons: textOf(table, ';'),
  tabs: textOf(table, '\t'),
  pipes: textOf(table, '|'),
  'aligned spaces': textOf(
    table.map((row) => row.map((cell) => (cell.includes(' ') ? quoted(cell) : cell || '?').padStart(12))),
    ' ',
  ),
  'every cell quoted': textOf(table.map((row) => row.map(quoted))),
  'spaces after separators': textOf(table, ', '),
  'a separator after each row': clean.replaceAll('\n', ',\n'),
  'a separator after each row but the header': textOf([HEADER, ...rows.map((row) => [...row, ''])]),
  'decimal commas': textOf(
    respelled(NUMBERS, (cell) => cell.replace('.', ',')),
    ';',
  ),
  'quoted decimal commas': textOf(respelled(NUMBERS, (cell) => quoted(cell.replace('.', ',')))),
  'thousands commas': textOf(respelled(NUMBERS, (cell) => quoted(grouped(cell, '.', ',')))),
  'thousands points': textOf(
    respelled(NUMBERS, (cell) => grouped(cell, ',', '.')),
    ';',
  ),
  'thousands spaces': textOf(
    respelled(NUMBERS, (cell) => grouped(cell, ',', '\u00a0')),
    ';',
  ),
  'thousands apostrophes': textOf(respelled(NUMBERS, (cell) => grouped(cell, '.', "'"))),
  exponents: textOf(respelled(['amount', 'score'], (cell) => Number(cell).toExponential())),
  'negatives in brackets': textOf(respelled(['score'], (cell) => cell.replace(/-(.*)/, '($1)'))),
  'TRUE and FALSE': textOf(respelled(['active'], (cell) => cell.toUpperCase())),
  'a title': `Customers, first quarter\n\n${clean}`,
  'a title padded with separators': `Customers,,,,,,,,\nExported,2024-04-01,,,,,,,\n,,,,,,,,\n${clean}`,
  'a sep= line': `sep=;\n${textOf(table, ';')}`,
  'empty rows': `\n${clean.replaceAll('rare\n', 'rare\n\n,,,,,,,,\n  \n')}\n\n`,
  'a repeated header': textOf([HEADER, ...rows.slice(0, 30), HEADER, ...rows.slice(30)]),
  "R's row names": textOf([HEADER.map(quoted), ...rows.map((row, place) => [quoted(place + 1), ...row])]),
  "pandas' index": textOf([['', ...HEADER], ...rows.map((row, place) => [(place * 37) % 101, ...row])]),
  'a header in capitals': textOf([HEADER.map((name) => name.toUpperCase()), ...rows]),
  'dates day first': dated('$3/$2/$1'),
  'dates month first': dated('$2/$3/$1'),
  'dates with points': dated('$3.$2.$1'),
  'dates with month names': dated((_, year, month, day) => `${day} ${monthName(month)} ${year}`),
  'dates with times': dated('$1-$2-$3 00:00:00'),
  ...Object.fromEntries(
    ['?', 'NA', 'N/A', 'NaN', ' ', 'null', '#N/A'].map((word) => [
      `"${word}" for a missing number`,
      missingAs(word),
    ]),
  ),
  'JSON Lines': objects.map((object) => JSON.stringify(object)).join('\n'),
  'JSON Lines without their nulls': objects
    .map((object) => JSON.stringify(object, (_, value) => value ?? undefined))
    .join('\n'),
  'a JSON array': JSON.stringify(objects, null, 2),
  ARFF: arff('numeric', ','),
  KEEL: arff('real [-9.0, 9999.0]', ', ').replace('@data', '@inputs amount\n@outputs label\n@data'),
};

/** What a user gets from a file: the table as the methods see it, and the numbers in the balanced output. */
async function outcome(input) {
  const read = await readTable(input(), { label: 'label' }, { passiveCells: ['joined'] });
  const columns = HEADER.slice(0, -1).map((name) => {
    const { role, levels, cells } = read.columns.find((column) => column.name.toLowerCase() === name);
    return {
      role,
      levels,
      values: cells && rows.map((_, row) => cells.values[cells.offset + row * cells.stride]),
    };
  });
  const { out, after } = await balance(input());
  const numbers = (await records(out)).map((record) =>
    NUMBERS.map((name) => record[name] ?? record[name.toUpperCase()] ?? null),
  );
  return { columns, featureCount: read.features.length, labels: [...read.labels.codes], after, numbers };
}

describe('a sample saved in another way', () => {
  const cleanPath = file('clean.csv', clean);
  let expected;
  beforeAll(async () => {
    expected = await outcome(() => cleanPath);
  });

  it('has a clean form that is read as written', () => {
    expect(expected.columns.map(({ role }) => role).join()).toBe(
      'id,date,number,number,number,category,category,boolean',
    );
    expect(expected.columns[1].values).toEqual(rows.map((row) => Date.parse(row[1])));
    expect(expected.columns[2].values).toEqual(rows.map((row) => Number(row[2] || NaN)));
    expect(expected.columns[6].levels.toSorted()).toEqual(['BR', 'DE', 'NA']);
    expect(expected.numbers).toHaveLength(100);
  });

  it.each(Object.keys(FORMS))('gives the same result with %s', async (form) => {
    const path = file('sample', FORMS[form]);
    expect(await outcome(() => path)).toEqual(expected);
  });

  it.each(['.parquet', '.xlsx', '.jsonl.gz'])('gives the same result as %s', async (extension) => {
    const path = await converted(cleanPath, extension);
    expect(await outcome(() => path)).toEqual(expected);
  });

  it('gives the same result as a stream', async () => {
    const packed = gzipSync(clean);
    const stream = () => Readable.from([packed.subarray(0, 100), packed.subarray(100)]);
    expect(await outcome(() => ({ stream: stream(), name: 'a pipe' }))).toEqual(expected);
  });
});

describe('a CSV that comes back', () => {
  it('has its own separator, decimal mark and line end', async () => {
    const text = FORMS['decimal commas'].replaceAll('\n', '\r\n');
    const output = readFileSync((await balance(file('in.csv', text))).out, 'utf8');
    expect(output.startsWith(text)).toBe(true);
    expect(output.slice(text.length)).toMatch(
      /^(?:C\d+;[\d-]+;(?:\d+(?:,\d\d?)?)?;\d+;-?\d(?:,\d{1,4})?;.*;rare\r\n){40}$/,
    );
  });

  it('is UTF-8, however late the first accent comes', async () => {
    const text = `x,note,label\n${'1.5,the plain text,a\n'.repeat(30_000)}2.5,le café coûte 3 € à côté de l’hôtel,b\n`;
    const { out } = await balance(file('late.csv', iconv.encode(text, 'windows-1252')), {
      method: 'random-under',
    });
    expect(linesOf(out)).toEqual([
      'x,note,label',
      '1.5,the plain text,a',
      '2.5,le café coûte 3 € à côté de l’hôtel,b',
    ]);
  });

  it('is UTF-8, however late the first euro sign comes', async () => {
    const text = `x,note,label\n${'1.5,le café de la gare,a\n'.repeat(30_000)}2.5,3 €,b\n`;
    expect(
      readFileSync(await converted(file('late.csv', iconv.encode(text, 'windows-1252')), '.csv'), 'utf8'),
    ).toBe(text);
  });

  it('keeps the currency sign on new amounts', async () => {
    const { out, columns } = await balance(
      file('in.csv', textOf(respelled(['amount'], (cell) => `$${cell}`))),
    );
    expect(columns[2].role).toBe('number');
    for (const line of linesOf(out).slice(61)) expect(line.split(',')[2]).toMatch(/^(?:\$\d+(?:\.\d\d?)?)?$/);
  });

  it('has commas when a .tsv file is written as .csv', async () => {
    expect(readFileSync(await converted(file('in.tsv', FORMS.tabs), '.csv'), 'utf8')).toBe(clean);
  });
});

describe('column names', () => {
  const twins = file('twins.csv', 'Label,label,x,x\na,c,1,2\nb,c,3,4\nb,d,5,7\n');

  it('stay apart when they differ only in case', async () => {
    const labelsOf = async (label) => (await inspectFile(twins, { label })).classes.map((each) => each.label);
    expect(await labelsOf('Label')).toEqual(['b', 'a']);
    expect(await labelsOf('label')).toEqual(['c', 'd']);
  });

  it('are numbered when they are equal', async () => {
    expect(codesOf(await inspectFile(twins, { label: 'label' }))).toEqual(['REPEATED_COLUMN_NAME']);
    expect((await records(twins))[0]).toEqual({ Label: 'a', label: 'c', x: 1, x_2: 2 });
  });

  it('are found above columns that are almost empty', async () => {
    const path = file('sparse.csv', 'x,label,,\n1.5,a,,\n2.5,a,,\n3.5,b,see,this\n4.5,b,,\n');
    expect(await inspectFile(path, { label: 'label' })).toMatchObject({ rows: 4, warnings: [] });
  });
});
