import { createReadStream } from 'node:fs';
import { counted, quote } from '@ballast/core';
import type { Declared } from '../delimited/delimited-file.ts';
import type { DelimitedTable } from '../delimited/delimited-source.ts';
import { COMMA, asField, quoted } from '../delimited/fields.ts';
import { longestRow } from '../delimited/row-index.ts';
import { type LocalFile, STREAM_CHUNK } from '../files/unpack.ts';
import { brokenFile, checkColumnCount, pastLimit } from '../refusals.ts';
import type { ReadContext } from '../source.ts';
import { Spool } from './spool.ts';

interface Attribute {
  name: string;
  declared: Declared;
  /** What a sparse row means by leaving the attribute out. */
  zero: string;
}

const QUOTED = String.raw`'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"`;
const ATTRIBUTE = new RegExp(String.raw`^@attribute\s+(${QUOTED}|[^\s{]+)\s*(.*)$`, 'i');
const VALUE = new RegExp(
  String.raw`[ \t]*(${QUOTED}|[^,'"% \t](?:[^,%]|(?<!\s)%)*|)[ \t]*(?:(,)|%.*$|$)`,
  'y',
);
const SPARSE_VALUE = new RegExp(String.raw`\s*(\d+)\s+(${QUOTED}|[^,'"\s][^,]*)\s*(?:,|$)`, 'gy');
const ESCAPES: Record<string, string | undefined> = { n: '\n', r: '\r', t: '\t' };

const isQuoted = (value: string) => value[0] === "'" || value[0] === '"';

function unquoted(value: string): string {
  return isQuoted(value)
    ? value.slice(1, -1).replaceAll(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter)
    : value;
}

function asCsvField(spelled: string): string {
  if (isQuoted(spelled)) return quoted(unquoted(spelled));
  const value = spelled.trim();
  // KEEL writes <null> for a missing value.
  return value === '' || value === '?' || value === '<null>' ? '' : asField(value, COMMA);
}

/** Splits a row into CSV fields, or returns undefined if a quote is left open. */
export function splitArffRow(line: string): string[] | undefined {
  const fields: string[] = [];
  for (VALUE.lastIndex = 0; ;) {
    const match = VALUE.exec(line);
    if (!match) return undefined;
    fields.push(asCsvField(match[1]));
    if (!match[2]) return fields;
  }
}

export function splitSparseRow(line: string, attributes: readonly Attribute[]): string[] | undefined {
  const body = /^\{(.*)\}$/.exec(line)?.[1].trim();
  const fields = attributes.map(({ zero }) => zero);
  let read = 0;
  for (const [member, index, value] of body?.matchAll(SPARSE_VALUE) ?? []) {
    if (Number(index) >= fields.length) return undefined;
    fields[Number(index)] = asCsvField(value);
    read += member.length;
  }
  return read === body?.length ? fields : undefined;
}

function readAttribute(line: string): Attribute | undefined {
  const [, name, type = ''] = ATTRIBUTE.exec(line) ?? [];
  const nominal = /^\{(.*)\}/.exec(type);
  if (nominal)
    return { name: unquoted(name), declared: 'category', zero: splitArffRow(nominal[1])?.[0] ?? '' };
  if (/^(?:numeric|real|integer)/i.test(type))
    return { name: unquoted(name), declared: 'numbers', zero: '0' };
  return /^(?:string|date)/i.test(type) ? { name: unquoted(name), declared: 'text', zero: '' } : undefined;
}

async function forEachLine(
  file: LocalFile,
  context: ReadContext,
  use: (line: string) => void,
): Promise<void> {
  let rest = '';
  for await (const chunk of createReadStream(file.path, {
    ...STREAM_CHUNK,
    encoding: 'utf8',
    signal: context.signal,
  })) {
    const lines = (rest + (chunk as string)).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop()!;
    lines.forEach((line) => use(line.trim()));
    if (rest.length > longestRow(context.limits)) {
      throw pastLimit(
        `A line of ${quote(context.name)} does not end: a cell is longer than`,
        'cellLength',
        context.limits,
      );
    }
  }
  if (!file.cut) use(rest.trim());
}

/** Opens Weka's ARFF, dense or sparse, or KEEL's dialect of it. */
export async function openArff(file: LocalFile, context: ReadContext): Promise<DelimitedTable> {
  const attributes: Attribute[] = [];
  const spool = new Spool(context);
  let inData = false;
  let lineNumber = 0;
  const fault = (what: string) =>
    brokenFile(context.name, `line ${lineNumber} ${what}`, 'Correct or remove that line.');

  await forEachLine(file, context, (line) => {
    lineNumber++;
    if (line === '' || line[0] === '%') return;
    if (inData) {
      const fields = line[0] === '{' ? splitSparseRow(line, attributes) : splitArffRow(line);
      if (!fields) throw fault('has an open quote or a malformed value');
      if (fields.length !== attributes.length)
        throw fault(`has ${counted(fields.length, 'value')} for ${counted(attributes.length, 'attribute')}`);
      spool.addRow(fields);
    } else if (/^@attribute\b/i.test(line)) {
      const attribute = readAttribute(line);
      if (!attribute) throw fault('declares an attribute that is not numeric, nominal, a string or a date');
      checkColumnCount(attributes.push(attribute), context);
    } else {
      inData = /^@data\b/i.test(line);
    }
  });
  return spool.open(
    'arff',
    attributes.map(({ name }) => name),
    attributes.map(({ declared }) => declared),
    context,
  );
}
