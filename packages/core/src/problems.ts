/** The input or the call is wrong. The message names the cause and the remedy, and trying again cannot help. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: string;
  /** The option at fault as a dotted path, such as `steps.0.smote.neighbors`. */
  readonly field: string | undefined;

  constructor(code: string, message: string, field?: string) {
    super(message);
    this.code = code;
    this.field = field;
  }
}

/** The work was done, but not quite as asked. */
export interface Warning {
  code: string;
  message: string;
}

const LONGEST_QUOTE = 80;
const LONGEST_LIST = 12;

/** Users' text inside a message: quoted, shortened, and with control characters escaped. */
export function quote(text: string): string {
  const shortened = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(shortened).replaceAll(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function quoteList(texts: readonly string[]): string {
  const shown = texts.slice(0, LONGEST_LIST).map(quote).join(', ');
  return texts.length > LONGEST_LIST ? `${shown} and ${texts.length - LONGEST_LIST} more` : shown;
}

/** `1 row`, `10,923 rows`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${String(count).replaceAll(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? singular : plural}`;
}
