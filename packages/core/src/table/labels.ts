export const UNLABELLED = -1;

export interface Labels {
  /** The classes in sort order (see `sortLabels`). A class may have no rows. */
  readonly names: readonly string[];
  /** Each row's index into `names`, or `UNLABELLED`. */
  readonly codes: Int32Array;
  /** Each class as the caller gave it, where that was not a file's text. */
  readonly values?: readonly (number | string | boolean)[];
}

export interface ClassCount {
  label: string;
  count: number;
}

/** By value when every label is a number, else by code unit: the order in which ties between classes are settled. */
export function sortLabels(names: Iterable<string>): string[] {
  const byText = [...names].sort();
  const allNumbers = byText.every((name) => Number.isFinite(Number(name)));
  return allNumbers ? byText.sort((left, right) => Number(left) - Number(right)) : byText;
}

/**
 * Merges spellings into classes, rewriting `codes` in place. `classOfSpelling[code]` is the class
 * of the rows that have that code, or null to leave them unlabelled.
 */
export function mergeLabels(codes: Int32Array, classOfSpelling: readonly (string | null)[]): Labels {
  const names = sortLabels(new Set(classOfSpelling.filter((name) => name !== null)));
  const codeOfName = new Map(names.map((name, code) => [name, code]));
  const recode = Int32Array.from(classOfSpelling, (name) =>
    name === null ? UNLABELLED : codeOfName.get(name)!,
  );
  if (recode.some((code, index) => code !== index)) {
    for (let row = 0; row < codes.length; row++) {
      if (codes[row] !== UNLABELLED) codes[row] = recode[codes[row]];
    }
  }
  return { names, codes };
}

/** The class that a label cell names: spaces around it do not count, and a blank or `?` names none. */
export function classOfCell(cell: string): string | null {
  const trimmed = cell.trim();
  return trimmed === '' || trimmed === '?' ? null : trimmed;
}

/** Rows per class, by class code. */
export function classSizes({ names, codes }: Labels): number[] {
  const sizes = new Int32Array(names.length);
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] !== UNLABELLED) sizes[codes[row]]++;
  }
  return [...sizes];
}

/** The classes that have rows, largest first. */
export function countClasses(labels: Labels): ClassCount[] {
  return classSizes(labels)
    .map((count, code) => ({ label: labels.names[code], count }))
    .filter(({ count }) => count > 0)
    .sort((left, right) => right.count - left.count);
}

/** The largest class over the smallest; null without a labelled row. */
export function imbalanceRatio(classes: readonly ClassCount[]): number | null {
  const counts = classes.map(({ count }) => count);
  return counts.length === 0 ? null : Math.max(...counts) / Math.min(...counts);
}
