import type { KeyValue } from 'hyparquet';

/** What happened to a column whose values were replaced. */
export interface ColumnRevision {
  column: number;
  name: string;
  becomesText: boolean;
  isOptional: boolean;
}

/** Places in the FlatBuffers tables of Arrow's Message.fbs and Schema.fbs. */
const MESSAGE = { header: 2 };
const SCHEMA = { fields: 1, metadata: 2 };
const FIELD = { nullable: 1, typeKind: 2, metadata: 6 };
const KEY_VALUE = { key: 0, value: 1 };
const UTF8_KIND = 5;
/** A message follows a marker and its own length. */
const PREFIX_BYTES = 8;

function revisedPandas(json: string, { name, becomesText }: ColumnRevision): string {
  if (!becomesText) return json;
  const pandas = JSON.parse(json) as { columns: { name: unknown; field_name?: string }[] };
  for (const entry of pandas.columns.filter((each) => (each.field_name ?? each.name) === name))
    Object.assign(entry, { pandas_type: 'unicode', numpy_type: 'object', metadata: null });
  return JSON.stringify(pandas);
}

/** Follows offsets in a FlatBuffer. Every argument and result is a position, and 0 is an absent member. */
function navigatorOf(bytes: Buffer) {
  const follow = (at: number) => at + bytes.readUint32LE(at);
  const member = (table: number, place: number) => {
    const layout = table - bytes.readInt32LE(table);
    const offset = 4 + 2 * place < bytes.readUint16LE(layout) && bytes.readUint16LE(layout + 4 + 2 * place);
    return offset ? table + offset : 0;
  };
  const content = (at: number) => ({ start: follow(at) + 4, length: bytes.readUint32LE(follow(at)) });
  const tables = (at: number) => {
    const found: number[] = [];
    const { start, length } = at === 0 ? { start: 0, length: 0 } : content(at);
    while (found.length < length) found.push(follow(start + 4 * found.length));
    return found;
  };
  const text = (at: number) => {
    const { start, length } = content(at);
    return bytes.toString('utf8', start, start + length);
  };
  return { follow, member, tables, text };
}

/** Points the member at `at` to a new string after the message's end. */
function withString(message: Buffer, at: number, text: string): Buffer {
  const length = Buffer.byteLength(text);
  const bytes = Buffer.concat([message], 8 * Math.ceil((message.length + 4 + length + 1) / 8));
  bytes.writeUint32LE(length, message.length);
  bytes.write(text, message.length + 4);
  bytes.writeUint32LE(message.length - at, at);
  bytes.writeUint32LE(bytes.length - PREFIX_BYTES, 4);
  return bytes;
}

/** Edited in place, since other columns need it: it alone marks categories and durations. */
function revisedArrow(base64: string, revision: ColumnRevision): string | undefined {
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.readInt32LE(0) !== -1) return undefined;
  const { follow, member, tables, text } = navigatorOf(bytes);
  const schema = follow(member(follow(PREFIX_BYTES), MESSAGE.header));
  const field = tables(member(schema, SCHEMA.fields))[revision.column];
  const nullable = member(field, FIELD.nullable);
  if (revision.isOptional && (nullable === 0 || bytes[nullable] === 0)) return undefined;
  // A field's own metadata can name an extension type, or list the only values allowed.
  if (tables(member(field, FIELD.metadata)).length > 0) return undefined;
  if (!revision.becomesText) return base64;
  // Text has no parameters, so the old type's table can stay.
  bytes[member(field, FIELD.typeKind)] = UTF8_KIND;
  const pandas = tables(member(schema, SCHEMA.metadata)).find(
    (entry) => text(member(entry, KEY_VALUE.key)) === 'pandas',
  );
  if (pandas === undefined) return bytes.toString('base64');
  const value = member(pandas, KEY_VALUE.value);
  return withString(bytes, value, revisedPandas(text(value), revision)).toString('base64');
}

/** Spark trusts its copy over the file's own schema, and does without it. */
const REVISERS = new Map<string, (value: string, revision: ColumnRevision) => string | undefined>([
  ['pandas', revisedPandas],
  ['ARROW:schema', revisedArrow],
  ['org.apache.spark.sql.parquet.row.metadata', (json, { becomesText }) => (becomesText ? undefined : json)],
]);

/** Other programs keep copies of the schema in the footer. Each is brought up to date, or else left out. */
export function revisedKeyValues(keyValues: readonly KeyValue[], revision: ColumnRevision): KeyValue[] {
  return keyValues.flatMap((entry) => {
    const revise = REVISERS.get(entry.key);
    if (!revise) return [entry];
    try {
      const value = revise(entry.value ?? '', revision);
      return value === undefined ? [] : [{ key: entry.key, value }];
    } catch {
      // A malformed copy says nothing that the file needs.
      return [];
    }
  });
}
