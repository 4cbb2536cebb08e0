import { describe, expect, it } from 'vitest';
import { inspectFile } from '../../packages/engine/src/index.ts';
import { refusalOf, testFolder } from '../../packages/engine/src/testing/files.ts';
import { hasPython } from '../support/inputs.ts';
import { peer } from './peer.ts';

const { path, balance, converted } = testFolder();
const EXTENSIONS = ['.csv', '.parquet', '.jsonl', '.xlsx'];

describe.runIf(hasPython())('beside pandas and pyarrow', () => {
  it("pandas reads every output format back with the input's types and rows", async () => {
    const inputs = EXTENSIONS.map((extension) => path(`frame${extension}`));
    peer('write_frame', ...inputs);
    const outputs = [];
    for (const input of inputs) {
      for (const extension of [...EXTENSIONS, '.csv.gz'])
        outputs.push((await balance(input, { extension })).out);
    }
    const [original, ...balanced] = peer('describe_frames', inputs[1], ...outputs);
    expect(original.kinds).toBe('iifbOMO');
    for (const frame of balanced) expect(frame).toEqual({ ...original, rows: 500 });
  });

  it.each([
    ['smote', { compression: 'snappy' }],
    [
      'smote',
      {
        compression: 'zstd',
        data_page_version: '2.0',
        use_dictionary: false,
        store_decimal_as_integer: true,
      },
    ],
    ['random-over', { compression: 'gzip', use_deprecated_int96_timestamps: true }],
    ['random-under', { compression: 'brotli', use_deprecated_int96_timestamps: true }],
    ['tomek-links', { compression: 'lz4', data_page_version: '2.0' }],
  ])('every Parquet type passes through %s with %j', async (method, options) => {
    const [input, provenance] = [path('types.parquet'), path('provenance.csv')];
    peer('write_every_type', input, JSON.stringify(options));
    const { out, output } = await balance(input, { method, provenance, extension: '.parquet' });
    expect(peer('compare_balanced', input, out, provenance)).toEqual({
      rows: output.rows,
      sameSchema: true,
      changed: [],
      blended: method === 'smote' ? ['tiny', 'unsigned', 'long', 'half', 'single', 'double', 'price'] : [],
    });
  });

  it('every Parquet type gets a role, and bytes are refused by name as text', async () => {
    const input = path('types.parquet');
    peer('write_every_type', input, '{}');
    const { columns } = await inspectFile(input, { label: 'label' });
    expect(columns.map(({ type, role }) => `${type} ${role}`).join(', ')).toBe(
      'integer id, integer number, integer number, integer number, number number, number number, number number, ' +
        'decimal number, decimal id, boolean boolean, text category, date date, timestamp date, timestamp date, ' +
        'text category, binary ignored, nested ignored, nested ignored, nested ignored, empty ignored, text label',
    );
    expect(await refusalOf(converted(input, '.csv'))).toMatch(/^UNWRITABLE_COLUMN: Column "blob"/);

    const { out } = await balance(input, { extension: '.parquet', blankIds: true });
    expect(peer('read_column_order', out, 'half').rows).toBe(500);
    expect((await inspectFile(out, { label: 'label' })).columns[0].missing).toBe(200);
  });
});
