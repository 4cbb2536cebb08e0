/** Missing in any column. */
export function isBlank(trimmed: string): boolean {
  return trimmed === '' || trimmed === '?';
}

/** What programs write for a missing number, and nobody would choose as the name of a class among numbers. */
export function isNotAvailable(trimmed: string): boolean {
  return /^(?:#?n\/?a|-?nan|nat|null|<na>|\\N|#(?:div\/0!|value!|ref!|num!|name\?|null!))$/i.test(trimmed);
}

/** Missing among numbers, booleans or dates. Among other texts these are values, as NA is for Namibia. */
export function isMissingValue(trimmed: string): boolean {
  return isBlank(trimmed) || isNotAvailable(trimmed) || /^(?:none|[-.–—])$/i.test(trimmed);
}
