import { type Cells, type ColumnRole, InputError, cellAt, quote } from '@ballast/core';
import type { ColumnProfile, Source } from '@ballast/formats';
import type { z } from 'zod';
import type { readOptionsSchema } from '../options.ts';
import { findColumn } from './find-column.ts';

const ROLE_OF_OPTION = { id: 'id', ignore: 'ignored', categorical: 'category', numeric: 'number' } as const;

export type GivenRole = (typeof ROLE_OF_OPTION)[keyof typeof ROLE_OF_OPTION];

/** The roles that the user chose, by column. */
export function givenRoles(
  source: Source,
  options: z.output<typeof readOptionsSchema>,
  label?: number,
): Map<number, GivenRole> {
  const roles = new Map<number, GivenRole>();
  for (const [option, role] of Object.entries(ROLE_OF_OPTION)) {
    for (const name of options[option as keyof typeof ROLE_OF_OPTION]) {
      const column = findColumn(source, name, option);
      const other = column === label ? 'label' : (roles.get(column) ?? role);
      if (other !== role) {
        throw new InputError(
          'BAD_COLUMN_ROLE',
          `Column ${quote(name)} is given two roles, ${other} and ${role}. Choose one.`,
          option,
        );
      }
      roles.set(column, role);
    }
  }
  return roles;
}

const FEW_LEVELS = 12;
const MOST_CATEGORIES = 65_536;
const SHORTEST_SEQUENCE = 10;

/** A category repeats its values. A column with more different texts than this names or describes single rows. */
export function mostCategories(valueCount: number): number {
  return Math.min(MOST_CATEGORIES, Math.max(FEW_LEVELS, Math.floor(valueCount / 2)));
}

/** `id`, `customer_id`, `PassengerId` and the index columns of pandas and R, but not `paid` or `citric acid`. */
export function isNamedLikeId(name: string): boolean {
  const words = name
    .replaceAll(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
  const isIdWord = (word = '') => /^(?:id|uuid|guid)$/.test(word);
  const whole =
    /^(?:index|indexlevel\d+|unnamed0|rownames?|row(?:number|no)|(?:row|user|customer|order|patient|transaction)id)$/;
  return isIdWord(words.at(-1)) || isIdWord(words[0]) || whole.test(words.join(''));
}

function everyValue(cells: Cells, rowCount: number, test: (value: number, row: number) => boolean): boolean {
  for (let row = 0; row < rowCount; row++) if (!test(cellAt(cells, row), row)) return false;
  return true;
}

function roleOfNumbers(
  profile: ColumnProfile,
  cells: Cells,
  rowCount: number,
  namedLikeId: boolean,
): ColumnRole {
  if (everyValue(cells, rowCount, (value) => value === 0 || value === 1 || Number.isNaN(value)))
    return 'boolean';
  const first = cellAt(cells, 0);
  const counts =
    rowCount >= SHORTEST_SEQUENCE &&
    Number.isInteger(first) &&
    everyValue(cells, rowCount, (value, row) => value === first + row);
  const isId =
    counts ||
    ((namedLikeId || profile.wide) &&
      everyValue(cells, rowCount, (value) => Number.isInteger(value) || Number.isNaN(value)));
  return isId ? 'id' : 'number';
}

export function inferRole(source: Source, column: number, profile: ColumnProfile, cells: Cells): ColumnRole {
  const { content, levels = [], missing } = profile;
  const namedLikeId = isNamedLikeId(source.names[column]) || (column === 0 && source.headerCells?.[0] === '');
  if (content === 'nothing' || content === 'opaque') return 'ignored';
  if (content === 'booleans') return 'boolean';
  if (content === 'dates') return 'date';
  if (content === 'numbers') return roleOfNumbers(profile, cells, source.rowCount, namedLikeId);
  if (namedLikeId) return 'id';
  if (content === 'codes' && levels.length <= mostCategories(source.rowCount - missing)) return 'category';
  return levels.slice(0, FEW_LEVELS).some((level) => /\s/.test(level)) ? 'text' : 'id';
}
