import { InputError, counted, quote } from '@ballast/core';

/** Names an option for users of the API and of the command line alike: `skipLines (--skip-lines)`. */
export function optionName(option: string): string {
  return `the option ${option} (--${option.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)})`;
}

const LIMITS = {
  fileBytes: ['byte', 'BALLAST_MAX_FILE_BYTES'],
  unpackedBytes: ['byte', 'BALLAST_MAX_UNPACKED_BYTES'],
  columns: ['column', 'BALLAST_MAX_COLUMNS'],
  cellLength: ['byte', 'BALLAST_MAX_CELL_LENGTH'],
  classes: ['class', 'BALLAST_MAX_CLASSES', 'classes'],
} as const;

type LimitName = keyof typeof LIMITS;

/** `excess` begins the message, such as `"a.csv" is larger than`. */
export function pastLimit<Name extends LimitName>(
  excess: string,
  name: Name,
  limits: Record<Name, number>,
): InputError {
  const [unit, variable, units] = LIMITS[name];
  return new InputError(
    'LIMIT_EXCEEDED',
    `${excess} the limit of ${counted(limits[name], unit, units)}. Reduce it, or raise the limit ${name} (${variable}).`,
  );
}

export function checkColumnCount(count: number, file: { name: string; limits: { columns: number } }): void {
  if (count > file.limits.columns)
    throw pastLimit(`${quote(file.name)} has more columns than`, 'columns', file.limits);
}

export function brokenFile(
  name: string,
  fault: string,
  remedy = 'Export or copy the file again.',
): InputError {
  return new InputError('BROKEN_FILE', `${quote(name)} cannot be read: ${fault}. ${remedy}`);
}

export function noRows(name: string): InputError {
  return new InputError('NO_ROWS', `${quote(name)} has no rows of data. Check that the export finished.`);
}

export function cannotSurvive(column: string, fault: string, remedy: string): InputError {
  return forThreads(new InputError('UNWRITABLE_COLUMN', `Column ${quote(column)} ${fault}. ${remedy}`));
}

/** An error loses its class and fields on the way from a thread, but keeps its cause. */
export function forThreads(error: InputError): InputError {
  return Object.assign(error, { cause: { refusalCode: error.code } });
}

export function rethrowFromThread(error: Error): never {
  const code = (error.cause as { refusalCode?: string } | undefined)?.refusalCode;
  throw code ? new InputError(code, error.message) : error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
