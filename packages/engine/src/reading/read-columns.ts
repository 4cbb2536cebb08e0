import {
  type Cells,
  type ColumnRole,
  type Execution,
  InputError,
  counted,
  quote,
  sharedArray,
} from '@ballast/core';
import type { ColumnProfile, ColumnRequest, Source } from '@ballast/formats';
import { type GivenRole, inferRole, mostCategories } from './roles.ts';

export interface ReadColumn {
  index: number;
  name: string;
  role: ColumnRole;
  profile: ColumnProfile;
  cells: Cells;
}

function allocateMatrix(rowCount: number, width: number): Float64Array {
  try {
    return sharedArray(Float64Array, rowCount * width);
  } catch {
    const size = `${counted(rowCount, 'row')} of ${counted(width, 'column')}`;
    throw new InputError(
      'TABLE_TOO_LARGE',
      `${size} do not fit in this machine's memory. Drop some columns, or use a sample.`,
    );
  }
}

function roleOf(
  source: Source,
  { index, cells }: ColumnRequest,
  profile: ColumnProfile,
  given: GivenRole | undefined,
): ColumnRole {
  if (given === undefined) return inferRole(source, index, profile, cells!);
  if (given === 'id' || given === 'ignored') return given;
  const name = quote(source.names[index]);
  if (given === 'category' && (profile.content === 'opaque' || profile.content === 'text')) {
    throw new InputError(
      'BAD_COLUMN_ROLE',
      `Column ${name} is nested, binary or too varied to be a category. Leave its role out.`,
      'categorical',
    );
  }
  if (
    given === 'number' &&
    profile.content !== 'nothing' &&
    (profile.content !== 'numbers' || profile.missing === source.rowCount)
  ) {
    throw new InputError(
      'BAD_COLUMN_ROLE',
      `Column ${name} holds no numbers, so it cannot be numeric. Leave its role out.`,
      'numeric',
    );
  }
  return profile.content === 'nothing' ? 'ignored' : given;
}

/**
 * Reads every column but the label into one row-major matrix, and gives each its role.
 * The label is read in the same pass, as its request says.
 */
export async function readColumns(
  source: Source,
  roles: ReadonlyMap<number, GivenRole>,
  label: ColumnRequest | undefined,
  execution: Execution,
): Promise<{ columns: ReadColumn[]; labelProfile: ColumnProfile }> {
  const indices = [...source.names.keys()].filter((index) => index !== label?.index);
  const values = allocateMatrix(source.rowCount, indices.length);
  const requests = indices.map((index, offset): ColumnRequest => {
    const role = roles.get(index);
    return {
      index,
      readAs: role === 'category' ? 'codes' : role === 'number' ? 'numbers' : 'found',
      mostLevels: role === 'category' ? Infinity : mostCategories(source.rowCount),
      cells: { values, offset, stride: indices.length },
    };
  });
  const profiles = await source.readColumns(label ? [...requests, label] : requests, execution);
  const columns = requests.map((request, place) => ({
    index: request.index,
    name: source.names[request.index],
    role: roleOf(source, request, profiles[place], roles.get(request.index)),
    profile: profiles[place],
    cells: request.cells!,
  }));
  return { columns, labelProfile: profiles[requests.length] };
}
