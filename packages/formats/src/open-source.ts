import { DelimitedSource, type DelimitedTable } from './delimited/delimited-source.ts';
import { openDelimited } from './delimited/open-delimited.ts';
import { readBytes } from './files/file-bytes.ts';
import { type LocalFile, containerOf, unpack } from './files/unpack.ts';
import { asUtf8, notATable } from './files/utf8.ts';
import type { ReadContext, Source } from './source.ts';

const OPENING_BYTES = 2 ** 18;
const JSON_OPENING = /^\s*(?:(?:\[\s*)?\{\s*["}]|\[\s*[[\]])/;
const ARFF_OPENING = /^\s*(?:%[^\r\n]*[\r\n]\s*)*@relation\b/i;
/** Text may have a stray NUL, as fixed-width exports leave. */
const MOST_NUL_SHARE = 0.01;

async function openText(file: LocalFile, context: ReadContext): Promise<DelimitedTable> {
  const opening = readBytes(file.path, 0, OPENING_BYTES).toString();
  // A file that is meant as JSON but begins with something else gets the JSON reader's message.
  const isNamedJson = /\.(?:jsonl?|ndjson)(?:\.gz)?$/i.test(context.name) && /\{\s*"/.test(opening);
  if (isNamedJson || JSON_OPENING.test(opening))
    return (await import('./spool/open-json.ts')).openJson(file, context);
  if (ARFF_OPENING.test(opening)) return (await import('./spool/open-arff.ts')).openArff(file, context);
  const [firstLine] = opening.split('\n', 1);
  if (firstLine.split('\0').length - 1 > MOST_NUL_SHARE * firstLine.length) throw notATable(context.name);
  return openDelimited(file, context);
}

/** Opens a table in any format. The format is found from the content, and each one's code is loaded on need. */
export async function openSource(
  input: string | AsyncIterable<Uint8Array>,
  context: ReadContext,
): Promise<Source> {
  const file = await unpack(input, context);
  const container = containerOf(readBytes(file.path, 0, 8));
  switch (container) {
    case 'parquet':
      return (await import('./parquet/open-parquet.ts')).openParquet(file.path, context);
    case 'zip':
      return new DelimitedSource(
        await (await import('./spool/open-workbook.ts')).openWorkbook(file.path, context),
      );
    case undefined:
      return new DelimitedSource(await openText(await asUtf8(file, context), context));
    default:
      throw notATable(context.name, container === 'gzip' ? 'gzipped twice' : container);
  }
}
