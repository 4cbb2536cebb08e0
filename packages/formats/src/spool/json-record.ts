/** A record's members, each still spelled as JSON, so that no digit of a number is lost. */
export interface JsonRecord {
  keys: string[];
  values: string[];
  end: number;
}

const SPACE = String.raw`[ \t\r\n]*`;
const STRING = String.raw`"[^"\\\x00-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\x00-\x1f]*)*"`;
// Python writes NaN and Infinity, though JSON has neither.
const SCALAR = String.raw`${STRING}|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null|NaN|-?Infinity`;
const EMPTY_RECORD = new RegExp(String.raw`\{${SPACE}\}`, 'y');
const MEMBER = new RegExp(`${SPACE}(${STRING})${SPACE}:${SPACE}(?:(${SCALAR})${SPACE}([,}])|(?=[[{]))`, 'y');
const NESTED_TOKEN = new RegExp(String.raw`${SPACE}(${SCALAR}|[[\]{}:,])`, 'y');
const MEMBER_END = new RegExp(`${SPACE}([,}])`, 'y');

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** An array or object without its spacing, and where it ends. */
function readNested(text: string, start: number): [string, number] | undefined {
  const tokens: string[] = [];
  let at = start;
  let depth = 0;
  do {
    const token = matchAt(NESTED_TOKEN, text, at)?.[1];
    if (token === undefined) return undefined;
    at = NESTED_TOKEN.lastIndex;
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    tokens.push(token === 'NaN' ? 'null' : token.endsWith('Infinity') ? `"${token}"` : token);
  } while (depth > 0);
  try {
    JSON.parse(tokens.join(' '));
  } catch {
    return undefined;
  }
  return [tokens.join(''), at];
}

/** Reads the object that starts at `start`. Returns undefined if the text breaks off or is not JSON. */
export function readJsonRecord(text: string, start: number): JsonRecord | undefined {
  if (text[start] !== '{') return undefined;
  if (matchAt(EMPTY_RECORD, text, start)) return { keys: [], values: [], end: EMPTY_RECORD.lastIndex };
  const keys: string[] = [];
  const values: string[] = [];
  for (let at = start + 1; ;) {
    const member = matchAt(MEMBER, text, at);
    if (!member) return undefined;
    let [, , value, after] = member;
    at = MEMBER.lastIndex;
    if (value === undefined) {
      const nested = readNested(text, at);
      const ending = nested && matchAt(MEMBER_END, text, nested[1]);
      if (!nested || !ending) return undefined;
      [value, after, at] = [nested[0], ending[1], MEMBER_END.lastIndex];
    }
    keys.push(member[1]);
    values.push(value);
    if (after === '}') return { keys, values, end: at };
  }
}

export function jsonString(spelled: string): string {
  return spelled.includes('\\') ? (JSON.parse(spelled) as string) : spelled.slice(1, -1);
}
