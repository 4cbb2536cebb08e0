import { type Warning, quoteList } from '@ballast/core';
import { levelOf } from './values/level-set.ts';

/** Gives every column a name of its own: a blank becomes `column3`, and the second `age` becomes `age_2`. */
export function nameColumns(headerCells: readonly string[], warnings: Warning[]): string[] {
  const reserved = new Set(headerCells);
  const given = new Set<string>();
  const renamed: string[] = [];
  const names = headerCells.map((cell, index) => {
    const base = cell || `column${index + 1}`;
    let name = base;
    for (let copy = 2; given.has(name) || (name !== cell && reserved.has(name)); copy++)
      name = `${base}_${copy}`;
    if (cell && name !== cell) renamed.push(name);
    given.add(name);
    return name;
  });
  if (renamed.length > 0) {
    warnings.push({
      code: 'REPEATED_COLUMN_NAME',
      message: `Some columns share a name, so the later ones are called ${quoteList(renamed)}.`,
    });
  }
  return names;
}

/** Equal for names that differ only in letter case, spaces or the way an accent is stored. */
export function looseName(name: string): string {
  return levelOf(name).toLowerCase();
}
