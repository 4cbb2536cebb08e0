import { InputError, quote, quoteList } from '@ballast/core';
import { type Source, looseName } from '@ballast/formats';

/** Finds a column that says how to treat rows, such as their group or time. The label cannot be one. */
export function findKeyColumn(source: Source, name: string, label: string, field: string): number {
  const index = findColumn(source, name, field);
  if (index !== findColumn(source, label, 'label')) return index;
  throw new InputError(
    'BAD_COLUMN_ROLE',
    `Column ${quote(name)} is the label. Name another for ${field}.`,
    field,
  );
}

/** Finds the column that an option names. An exact name wins; otherwise letter case does not count. */
export function findColumn({ names, headerCells }: Source, name: string, field: string): number {
  const exact = names.indexOf(name);
  if (exact >= 0 && field === 'label' && headerCells?.includes(name, exact + 1)) {
    const message = `Several columns are called ${quote(name)}, so it is unclear which is the label. Rename all but one.`;
    throw new InputError('COLUMN_UNCLEAR', message, field);
  }
  if (exact >= 0) return exact;
  const similar = names.filter((other) => looseName(other) === looseName(name));
  if (similar.length === 1) return names.indexOf(similar[0]);
  if (similar.length > 1) {
    throw new InputError(
      'COLUMN_UNCLEAR',
      `${quote(name)} could mean ${quoteList(similar)}. Spell it exactly as one of them.`,
      field,
    );
  }
  // A label is most often last, so a long list shows both of its ends.
  const listed =
    names.length > 12 ? `${quoteList(names.slice(0, 8))}, … ${quoteList(names.slice(-3))}` : quoteList(names);
  throw new InputError('NO_SUCH_COLUMN', `There is no column ${quote(name)}. Name one of ${listed}.`, field);
}
