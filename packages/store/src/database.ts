import postgres, { type PostgresClient } from '@prisma/orm-postgres/runtime';
import { contractFromJson } from '@prisma/orm-postgres/static';
import type { Pool } from 'pg';
import type { Contract, FieldInputTypes, FieldOutputTypes } from '../../../prisma/contract.d.ts';
import contractJson from '../../../prisma/contract.json' with { type: 'json' };

export type Database = PostgresClient<Contract>;
/** The models, inside a transaction or outside one. */
export type Tables = Database['orm']['public'];
export type Row<Model extends keyof FieldOutputTypes['public']> = FieldOutputTypes['public'][Model];

type Json = FieldInputTypes['public']['Run']['request'];

export function connectDatabase(pool: Pool): Database {
  return postgres({ contract: contractFromJson<Contract>(contractJson), pg: pool });
}

/** A value as it will read back from a JSON column. */
export function toJson(value: object): Json {
  return JSON.parse(JSON.stringify(value)) as Json;
}

const SQL_STATES = { unique: '23505', foreignKey: '23503', deadlock: '40P01' };

/** Whether PostgreSQL refused a write for this reason, optionally at a constraint whose name holds `column`. */
export function violates(error: unknown, reason: keyof typeof SQL_STATES, column = ''): boolean {
  if (!(error instanceof Error)) return false;
  const { sqlState, constraint = '' } = error as { sqlState?: string; constraint?: string };
  return (
    (sqlState === SQL_STATES[reason] && constraint.includes(column)) || violates(error.cause, reason, column)
  );
}
