import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fieldText } from '../delimited/fields.ts';
import { splitArffRow, splitSparseRow } from './open-arff.ts';
import { jsonString, readJsonRecord } from './json-record.ts';

const RUNS = { seed: 1, numRuns: 2000 };
const objectOf = ({ keys, values }) =>
  Object.fromEntries(keys.map((key, place) => [jsonString(key), JSON.parse(values[place])]));

describe('a JSON record', () => {
  const spelled = fc
    .tuple(
      fc.dictionary(fc.string({ unit: 'binary' }), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 4 }),
      fc.constantFrom(0, 2),
    )
    .map(([object, indent]) => JSON.stringify(object, null, indent));

  it('is read as JSON.parse reads it, and not before it is whole', async () => {
    const property = fc.property(spelled, fc.nat(), (text, cut) => {
      const record = readJsonRecord(` ${text},`, 1);
      expect([objectOf(record), record.end]).toEqual([JSON.parse(text), text.length + 1]);
      expect(readJsonRecord(text.slice(0, cut % text.length), 0)).toBeUndefined();
    });
    await fc.assert(property, RUNS);
  });

  it('is never accepted where JSON.parse refuses it', async () => {
    const property = fc.property(
      spelled,
      fc.nat(),
      fc.constantFrom(...'{}[]",: 1\\'.split(''), ''),
      (text, place, character) => {
        const changed =
          text.slice(0, place % text.length) + character + text.slice((place % text.length) + 1);
        const record = readJsonRecord(changed, 0);
        expect(record && objectOf(record)).toEqual(record && JSON.parse(changed.slice(0, record.end)));
      },
    );
    await fc.assert(property, RUNS);
  });
});

describe('an ARFF row', () => {
  const cellsOf = (fields) =>
    fields.map((field) => fieldText(Buffer.from(field), 0, Buffer.byteLength(field)));

  it('gives back any quoted values', async () => {
    const values = fc.array(fc.string({ unit: fc.constantFrom(...'an?%{,\'"\\ \n\t'.split('')) }), {
      minLength: 1,
    });
    const property = fc.property(
      values,
      fc.constantFrom("'", '"'),
      fc.constantFrom(',', ' , '),
      (cells, mark, separator) => {
        const escaped = cells.map((cell) => cell.replaceAll(/['"\\]/g, '\\$&').replaceAll('\n', '\\n'));
        expect(cellsOf(splitArffRow(escaped.map((cell) => mark + cell + mark).join(separator)))).toEqual(
          cells,
        );
      },
    );
    await fc.assert(property, RUNS);
  });

  it('has missing values, comments and open quotes', () => {
    expect(cellsOf(splitArffRow("1.5, ?,<null>,'?',50%,last % a comment, with a comma"))).toEqual([
      '1.5',
      null,
      null,
      '?',
      '50%',
      'last',
    ]);
    expect(splitArffRow("1,'open")).toBeUndefined();
  });

  it('may be sparse', () => {
    const attributes = [{ zero: '0' }, { zero: 'no' }, { zero: '0' }];
    expect(cellsOf(splitSparseRow("{1 'yes, sir', 2 1.5}", attributes))).toEqual(['0', 'yes, sir', '1.5']);
    expect(cellsOf(splitSparseRow('{}', attributes))).toEqual(['0', 'no', '0']);
    expect(splitSparseRow('{3 1}', attributes)).toBeUndefined();
  });
});
