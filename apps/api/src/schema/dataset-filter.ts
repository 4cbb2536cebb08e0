import { DATASET_STATUSES, type DatasetFilter } from '@ballast/services';
import type { ArgBuilder, ArgumentRef } from '@pothos/core';
import { GradeType } from './audit-parts.ts';
import { type Types, enumOf } from './builder.ts';

export const DatasetStatusType = enumOf(
  'DatasetStatus',
  "How a dataset's latest version stands with its policy.",
  DATASET_STATUSES,
);

interface FilterArguments {
  search?: string | null;
  ownerId?: string | null;
  tag?: string | null;
  grade?: DatasetFilter['grades'] | null;
  status?: DatasetFilter['statuses'] | null;
}

export function filterArguments(arg: ArgBuilder<Types>): {
  [Name in keyof FilterArguments]-?: ArgumentRef<Types, FilterArguments[Name]>;
} {
  return {
    search: arg.string({ description: 'Only those whose name holds this text, in any letter case.' }),
    ownerId: arg.id({ description: 'Only those that this user owns.' }),
    tag: arg.string({ description: 'Only those with this tag.' }),
    grade: arg({ type: [GradeType], description: 'Only those with one of these grades.' }),
    status: arg({ type: [DatasetStatusType], description: 'Only those with one of these statuses.' }),
  };
}

export function filterOf({ search, ownerId, tag, grade, status }: FilterArguments): DatasetFilter {
  return {
    search: search ?? undefined,
    ownerId: ownerId ?? undefined,
    tag: tag ?? undefined,
    grades: grade ?? undefined,
    statuses: status ?? undefined,
  };
}
