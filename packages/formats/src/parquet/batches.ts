import type { SchemaTree } from 'hyparquet';
import { assembleColumn } from 'hyparquet/src/assemble.js';
import { DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { BARE_IN_JSON } from '../column-types.ts';
import { cannotSurvive, messageOf } from '../refusals.ts';
import type { Batch, BatchColumn } from '../source.ts';
import { type Footer, type Leaf, type ParquetFile, isFlat } from './footer.ts';
import { meaningOf } from './meanings.ts';
import { type Stored, pageVisitor, readPages, valueAt } from './pages.ts';
import { numberPages } from './read-numbers.ts';

const BATCH_CELLS = 2 ** 17;

/** A value inside a nested cell. As a map's key it turns into its text. */
class Scalar {
  readonly text: string;
  readonly json: string;

  constructor(text: string, bare: boolean) {
    this.text = text;
    this.json = bare && !text.endsWith('inf') ? text : JSON.stringify(text);
  }

  toString(): string {
    return this.text;
  }
}

function nestedJson(value: unknown): string {
  if (value instanceof Scalar) return value.json;
  if (Array.isArray(value)) return `[${value.map(nestedJson).join(',')}]`;
  if (value === null || value === undefined) return 'null';
  return `{${Object.entries(value)
    .map(([key, member]) => `${JSON.stringify(key)}:${nestedJson(member)}`)
    .join(',')}}`;
}

function textReader({ element, schemaPath }: Leaf, forDisplay: boolean): (value: Stored) => string | null {
  const { toText } = meaningOf(element);
  return (value) => {
    const text = toText(value);
    if (text !== undefined) return text;
    if (forDisplay) return '(binary)';
    throw cannotSurvive(
      schemaPath[1].element.name,
      'holds values that have no form as text',
      'Write Parquet, or drop the column first.',
    );
  };
}

function* nestedTexts(
  file: ParquetFile,
  node: SchemaTree,
  leaves: Leaf[],
  group: number,
  forDisplay: boolean,
) {
  const parts = leaves.map((leaf) => {
    const toText = textReader(leaf, forDisplay);
    const bare = BARE_IN_JSON.has(meaningOf(leaf.element).storage.type);
    const pages = [...readPages(file, leaf, group)];
    const levels = (name: 'definitions' | 'repetitions') =>
      Buffer.concat(pages.map((page) => page[name] as Uint8Array));
    const data = pages.map((page) =>
      Array.from(page.values, (_, place) => {
        const text = toText(valueAt(page, place));
        return text === null ? null : new Scalar(text, bare);
      }),
    );
    const part = {
      skipped: 0,
      data,
      definitionLevels: levels('definitions'),
      repetitionLevels: levels('repetitions'),
    };
    return [leaf.schemaPath.at(-1)!.path.join('.'), part] as const;
  });
  const rowCount = file.groupStarts[group + 1] - file.groupStarts[group];
  try {
    const cells = assembleColumn(node, new Map(parts), DEFAULT_PARSERS, 0, rowCount);
    yield cells.map((cell) => (cell === null ? null : nestedJson(cell)));
  } catch (error) {
    if (forDisplay) yield Array.from({ length: rowCount }, () => '(nested)');
    else
      throw cannotSurvive(
        node.element.name,
        `cannot be written as JSON (${messageOf(error)})`,
        'Write Parquet instead.',
      );
  }
}

function* flatTexts(
  file: ParquetFile,
  leaf: Leaf,
  group: number,
  forDisplay: boolean,
): Generator<BatchColumn> {
  const visitPage = pageVisitor(textReader(leaf, forDisplay));
  for (const page of readPages(file, leaf, group)) {
    const texts: (string | null)[] = [];
    visitPage(page, (text) => texts.push(text));
    yield texts;
  }
}

/** The rows in order. Columns end their pages at different rows, so a batch ends wherever one of them does. */
export function* parquetBatches({ file, columns }: Footer, forDisplay: boolean): Generator<Batch> {
  const leavesByColumn = columns.map((): Leaf[] => []);
  for (const leaf of file.leaves) leavesByColumn[leaf.column].push(leaf);
  for (let group = 0; group + 1 < file.groupStarts.length; group++) {
    const streams = leavesByColumn.map((leaves, column): Iterator<BatchColumn> => {
      if (!isFlat(leaves[0])) return nestedTexts(file, columns[column], leaves, group, forDisplay);
      const isDouble = leaves[0].element.type === 'DOUBLE';
      return isDouble && !forDisplay
        ? numberPages(file, leaves[0], group)
        : flatTexts(file, leaves[0], group, forDisplay);
    });
    const pages = streams.map(() => ({ cells: [] as BatchColumn, used: 0 }));
    for (let left = file.groupStarts[group + 1] - file.groupStarts[group]; left > 0;) {
      let count = Math.ceil(BATCH_CELLS / columns.length);
      for (const [column, page] of pages.entries()) {
        while (page.used === page.cells.length)
          Object.assign(page, { cells: streams[column].next().value, used: 0 });
        count = Math.min(count, page.cells.length - page.used);
      }
      yield pages.map((page) => page.cells.slice(page.used, (page.used += count)));
      left -= count;
    }
  }
}
