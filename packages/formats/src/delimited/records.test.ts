import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { LINE_FEED, SEPARATORS, asField, fieldBounds, fieldText, quoted } from './fields.ts';
import { FirstRows } from './first-rows.ts';
import { RecordCursor } from './records.ts';

/** Parses as the row index does: in windows that may end anywhere. */
function parse(text, separator, windowBytes) {
  const file = Buffer.from(text);
  const rows = [];
  for (let position = 0, length = windowBytes; position < file.length;) {
    const bytes = file.subarray(position, position + length);
    const cursor = new RecordCursor(
      bytes,
      0,
      { separator, newline: LINE_FEED },
      position + length >= file.length,
    );
    while (cursor.advance()) {
      const bounds = fieldBounds(bytes, cursor.start, cursor.end, separator);
      rows.push(
        Array.from({ length: bounds.length / 2 }, (_, field) =>
          fieldText(bytes, bounds[2 * field], bounds[2 * field + 1]),
        ),
      );
    }
    if (cursor.broken) throw new Error('open quote');
    if (cursor.next === 0) length *= 2;
    position += cursor.next;
  }
  return rows;
}

it('gives back any cells, wherever a window ends', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1é",;|\t\n\r '.split('')), maxLength: 5 });
  const table = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 5 });
  const style = fc.record({
    separator: fc.constantFrom(...Object.values(SEPARATORS)),
    lineEnd: fc.constantFrom('\n', '\r\n'),
    quoteAll: fc.boolean(),
    lastLineEnd: fc.boolean(),
    windowBytes: fc.integer({ min: 1, max: 40 }),
  });
  const property = fc.property(
    table,
    style,
    (rows, { separator, lineEnd, quoteAll, lastLineEnd, windowBytes }) => {
      const spell = (text) => (quoteAll || text.includes('\t') ? quoted(text) : asField(text, separator));
      const lines = rows.map((row) => row.map(spell).join(String.fromCharCode(separator)));
      expect(parse(lines.join(lineEnd) + (lastLineEnd ? lineEnd : ''), separator, windowBytes)).toEqual(rows);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});

it('takes a quote inside a cell for text', () => {
  expect(parse('5" pipe,1\n6" pipe, "a,b" \n', SEPARATORS.comma, 64)).toEqual([
    ['5" pipe', '1'],
    ['6" pipe', 'a,b'],
  ]);
});

it('finds the first row of each text', async () => {
  const property = fc.property(
    fc.array(fc.string({ unit: fc.constantFrom(...'ab\0'.split('')), maxLength: 6 }), {
      maxLength: 400,
      size: 'max',
    }),
    (texts) => {
      const firstRows = new FirstRows();
      const found = texts.map((text, row) =>
        firstRows.rowOf(Buffer.from(`.${text}.`), 1, text.length + 1, row),
      );
      expect(found).toEqual(texts.map((text) => texts.indexOf(text)));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
