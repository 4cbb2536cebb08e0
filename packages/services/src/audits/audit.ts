import type { AuditReport, AuditedColumn, PolicyVerdict } from '@ballast/core';
import type { Row, Tables } from '@ballast/store';
import type { Actor } from '../access/actor.ts';
import type { Platform } from '../platform.ts';

export interface Audit extends Omit<Row<'Audit'>, 'report' | 'columns' | 'verdict'> {
  report: Omit<AuditReport, 'columns'>;
  verdict: PolicyVerdict;
}

export async function auditsIn({ Audit }: Tables, teamId: string, versionIds: string[]): Promise<Audit[]> {
  const rows = await Audit.where({ teamId })
    .where(({ versionId }) => versionId.in(versionIds))
    .select('versionId', 'teamId', 'baselineId', 'report', 'verdict', 'passed', 'isAlerted', 'auditedAt')
    .all();
  return rows as unknown as Audit[];
}

export function auditsOfVersions({ store }: Platform, { teamId }: Actor, ids: string[]): Promise<Audit[]> {
  return auditsIn(store.tables, teamId, ids);
}

export async function auditedColumns({ store }: Platform, { versionId }: Audit): Promise<AuditedColumn[]> {
  const row = await store.tables.Audit.select('columns').first({ versionId });
  return (row?.columns ?? []) as unknown as AuditedColumn[];
}
