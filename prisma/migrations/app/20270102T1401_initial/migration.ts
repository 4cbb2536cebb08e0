#!/usr/bin/env -S node
import type { Contract as End } from '../../snapshots/ee8a0935e3c146e2ae36fd9a34acb8619da6095bca7e7879e6745982f58072b8/contract';
import endContract from '../../snapshots/ee8a0935e3c146e2ae36fd9a34acb8619da6095bca7e7879e6745982f58072b8/contract.json' with { type: 'json' };
import {
  Migration,
  MigrationCLI,
  checkExpression,
  col,
  fn,
  lit,
  primaryKey,
  sql,
} from '@prisma/orm-postgres/migration';

export default class M extends Migration<never, End> {
  override readonly endContractJson = endContract;

  override get operations() {
    return [
      this.createSchema({ schema: 'public' }),
      this.createTable({
        schema: 'public',
        table: 'credentials',
        columns: [
          col('createdAt', 'timestamptz(3)', {
            notNull: true,
            default: fn(sql`now()`),
            codecRef: { codecId: 'pg/timestamptz-date@1', typeParams: { precision: 3 } },
          }),
          col('expiresAt', 'timestamptz(3)', {
            codecRef: { codecId: 'pg/timestamptz-date@1', typeParams: { precision: 3 } },
          }),
          col('hash', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('id', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('kind', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('memberId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
        ],
        constraints: [primaryKey(['id'])],
      }),
      this.createTable({
        schema: 'public',
        table: 'dataset_versions',
        columns: [
          col('bytes', 'int8', { notNull: true, codecRef: { codecId: 'pg/int8number@1' } }),
          col('datasetId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('filename', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('hash', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('id', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('importedAt', 'timestamptz(3)', {
            codecRef: { codecId: 'pg/timestamptz-date@1', typeParams: { precision: 3 } },
          }),
          col('number', 'int4', { notNull: true, codecRef: { codecId: 'pg/int4@1' } }),
          col('options', 'json', { notNull: true, codecRef: { codecId: 'pg/json@1' } }),
          col('profile', 'json', { codecRef: { codecId: 'pg/json@1' } }),
          col('teamId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
        ],
        constraints: [primaryKey(['id'])],
      }),
      this.createTable({
        schema: 'public',
        table: 'datasets',
        columns: [
          col('createdAt', 'timestamptz(3)', {
            notNull: true,
            default: fn(sql`now()`),
            codecRef: { codecId: 'pg/timestamptz-date@1', typeParams: { precision: 3 } },
          }),
          col('id', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('name', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('ownerId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('teamId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
        ],
        constraints: [primaryKey(['id'])],
      }),
      this.createTable({
        schema: 'public',
        table: 'files',
        columns: [
          col('hash', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('teamId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('unusedSince', 'timestamptz(3)', {
            codecRef: { codecId: 'pg/timestamptz-date@1', typeParams: { precision: 3 } },
          }),
        ],
        constraints: [primaryKey(['teamId', 'hash'])],
      }),
      this.createTable({
        schema: 'public',
        table: 'members',
        columns: [
          col('id', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('role', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('teamId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('userId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
        ],
        constraints: [
          primaryKey(['id']),
          checkExpression(
            'members_role_check_43fcb611',
            sql`"role" IN ('VIEWER', 'EDITOR', 'ADMIN')`,
          ),
        ],
      }),
      this.createTable({
        schema: 'public',
        table: 'run_outputs',
        columns: [
          col('bytes', 'int8', { notNull: true, codecRef: { codecId: 'pg/int8number@1' } }),
          col('format', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('hash', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('name', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('runId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('teamId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
        ],
        constraints: [primaryKey(['runId', 'name'])],
      }),
      this.createTable({
        schema: 'public',
        table: 'runs',
        columns: [
          col('attempt', 'int4', {
            notNull: true,
            default: lit(0),
            codecRef: { codecId: 'pg/int4@1' },
          }),
          col('createdAt', 'timestamptz(3)', {
            notNull: true,
            default: fn(sql`now()`),
            codecRef: { codecId: 'pg/timestamptz-date@1', typeParams: { precision: 3 } },
          }),
          col('datasetId', 'uuid', { codecRef: { codecId: 'pg/uuid@1' } }),
          col('engineVersion', 'text', { codecRef: { codecId: 'pg/text@1' } }),
          col('failure', 'json', { codecRef: { codecId: 'pg/json@1' } }),
          col('faults', 'int4', {
            notNull: true,
            default: lit(0),
            codecRef: { codecId: 'pg/int4@1' },
          }),
          col('fingerprint', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('finishedAt', 'timestamptz(3)', {
            codecRef: { codecId: 'pg/timestamptz-date@1', typeParams: { precision: 3 } },
          }),
          col('id', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('idempotencyKey', 'text', { codecRef: { codecId: 'pg/text@1' } }),
          col('kind', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('lane', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('parentId', 'uuid', { codecRef: { codecId: 'pg/uuid@1' } }),
          col('progress', 'json', { codecRef: { codecId: 'pg/json@1' } }),
          col('request', 'json', { notNull: true, codecRef: { codecId: 'pg/json@1' } }),
          col('result', 'json', { codecRef: { codecId: 'pg/json@1' } }),
          col('startedAt', 'timestamptz(3)', {
            codecRef: { codecId: 'pg/timestamptz-date@1', typeParams: { precision: 3 } },
          }),
          col('startedById', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('status', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('teamId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('versionId', 'uuid', { codecRef: { codecId: 'pg/uuid@1' } }),
        ],
        constraints: [
          primaryKey(['id']),
          checkExpression(
            'runs_status_check_ec07928c',
            sql`"status" IN ('QUEUED', 'RUNNING', 'SUCCEEDED', 'FAILED', 'CANCELLED')`,
          ),
        ],
      }),
      this.createTable({
        schema: 'public',
        table: 'teams',
        columns: [
          col('createdAt', 'timestamptz(3)', {
            notNull: true,
            default: fn(sql`now()`),
            codecRef: { codecId: 'pg/timestamptz-date@1', typeParams: { precision: 3 } },
          }),
          col('id', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('name', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
        ],
        constraints: [primaryKey(['id'])],
      }),
      this.createTable({
        schema: 'public',
        table: 'uploads',
        columns: [
          col('bytes', 'int8', { notNull: true, codecRef: { codecId: 'pg/int8number@1' } }),
          col('createdAt', 'timestamptz(3)', {
            notNull: true,
            default: fn(sql`now()`),
            codecRef: { codecId: 'pg/timestamptz-date@1', typeParams: { precision: 3 } },
          }),
          col('filename', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('hash', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
          col('id', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('teamId', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
        ],
        constraints: [primaryKey(['id'])],
      }),
      this.createTable({
        schema: 'public',
        table: 'users',
        columns: [
          col('createdAt', 'timestamptz(3)', {
            notNull: true,
            default: fn(sql`now()`),
            codecRef: { codecId: 'pg/timestamptz-date@1', typeParams: { precision: 3 } },
          }),
          col('id', 'uuid', { notNull: true, codecRef: { codecId: 'pg/uuid@1' } }),
          col('name', 'text', { notNull: true, codecRef: { codecId: 'pg/text@1' } }),
        ],
        constraints: [primaryKey(['id'])],
      }),
      this.addUnique({
        schema: 'public',
        table: 'credentials',
        constraint: 'credentials_hash_key',
        columns: ['hash'],
      }),
      this.addUnique({
        schema: 'public',
        table: 'dataset_versions',
        constraint: 'dataset_versions_datasetId_number_key',
        columns: ['datasetId', 'number'],
      }),
      this.addUnique({
        schema: 'public',
        table: 'datasets',
        constraint: 'datasets_teamId_name_key',
        columns: ['teamId', 'name'],
      }),
      this.addUnique({
        schema: 'public',
        table: 'members',
        constraint: 'members_teamId_userId_key',
        columns: ['teamId', 'userId'],
      }),
      this.addUnique({
        schema: 'public',
        table: 'runs',
        constraint: 'runs_teamId_idempotencyKey_key',
        columns: ['teamId', 'idempotencyKey'],
      }),
      this.addUnique({
        schema: 'public',
        table: 'teams',
        constraint: 'teams_name_key',
        columns: ['name'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'credentials',
        index: 'credentials_memberId_idx_76b3c263',
        columns: ['memberId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'dataset_versions',
        index: 'dataset_versions_datasetId_idx_086b843b',
        columns: ['datasetId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'dataset_versions',
        index: 'dataset_versions_teamId_hash_idx_71341a06',
        columns: ['teamId', 'hash'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'datasets',
        index: 'datasets_ownerId_idx_e2d0c1ef',
        columns: ['ownerId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'datasets',
        index: 'datasets_teamId_id_idx_91f8b2c6',
        columns: ['teamId', 'id'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'datasets',
        index: 'datasets_teamId_idx_f2b72ab3',
        columns: ['teamId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'files',
        index: 'files_teamId_idx_f2b72ab3',
        columns: ['teamId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'members',
        index: 'members_teamId_idx_f2b72ab3',
        columns: ['teamId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'members',
        index: 'members_userId_idx_a489d58a',
        columns: ['userId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'run_outputs',
        index: 'run_outputs_runId_idx_a6016437',
        columns: ['runId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'run_outputs',
        index: 'run_outputs_teamId_hash_idx_71341a06',
        columns: ['teamId', 'hash'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'runs',
        index: 'runs_datasetId_idx_086b843b',
        columns: ['datasetId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'runs',
        index: 'runs_lane_finishedAt_idx_8686903d',
        columns: ['lane', 'finishedAt'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'runs',
        index: 'runs_parentId_idx_6a68f597',
        columns: ['parentId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'runs',
        index: 'runs_startedById_idx_a8358300',
        columns: ['startedById'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'runs',
        index: 'runs_status_id_idx_49836d5f',
        columns: ['status', 'id'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'runs',
        index: 'runs_teamId_idx_f2b72ab3',
        columns: ['teamId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'runs',
        index: 'runs_teamId_lane_id_idx_787a0816',
        columns: ['teamId', 'lane', 'id'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'runs',
        index: 'runs_versionId_idx_ef8aa804',
        columns: ['versionId'],
      }),
      this.createIndex({
        schema: 'public',
        table: 'uploads',
        index: 'uploads_teamId_hash_idx_71341a06',
        columns: ['teamId', 'hash'],
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'credentials',
        foreignKey: {
          name: 'credentials_memberId_fkey',
          columns: ['memberId'],
          references: { schema: 'public', table: 'members', columns: ['id'] },
          onDelete: 'cascade',
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'dataset_versions',
        foreignKey: {
          name: 'dataset_versions_datasetId_fkey',
          columns: ['datasetId'],
          references: { schema: 'public', table: 'datasets', columns: ['id'] },
          onDelete: 'cascade',
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'dataset_versions',
        foreignKey: {
          name: 'dataset_versions_teamId_hash_fkey',
          columns: ['teamId', 'hash'],
          references: { schema: 'public', table: 'files', columns: ['teamId', 'hash'] },
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'datasets',
        foreignKey: {
          name: 'datasets_ownerId_fkey',
          columns: ['ownerId'],
          references: { schema: 'public', table: 'users', columns: ['id'] },
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'datasets',
        foreignKey: {
          name: 'datasets_teamId_fkey',
          columns: ['teamId'],
          references: { schema: 'public', table: 'teams', columns: ['id'] },
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'files',
        foreignKey: {
          name: 'files_teamId_fkey',
          columns: ['teamId'],
          references: { schema: 'public', table: 'teams', columns: ['id'] },
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'members',
        foreignKey: {
          name: 'members_teamId_fkey',
          columns: ['teamId'],
          references: { schema: 'public', table: 'teams', columns: ['id'] },
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'members',
        foreignKey: {
          name: 'members_userId_fkey',
          columns: ['userId'],
          references: { schema: 'public', table: 'users', columns: ['id'] },
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'run_outputs',
        foreignKey: {
          name: 'run_outputs_runId_fkey',
          columns: ['runId'],
          references: { schema: 'public', table: 'runs', columns: ['id'] },
          onDelete: 'cascade',
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'run_outputs',
        foreignKey: {
          name: 'run_outputs_teamId_hash_fkey',
          columns: ['teamId', 'hash'],
          references: { schema: 'public', table: 'files', columns: ['teamId', 'hash'] },
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'runs',
        foreignKey: {
          name: 'runs_datasetId_fkey',
          columns: ['datasetId'],
          references: { schema: 'public', table: 'datasets', columns: ['id'] },
          onDelete: 'cascade',
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'runs',
        foreignKey: {
          name: 'runs_parentId_fkey',
          columns: ['parentId'],
          references: { schema: 'public', table: 'runs', columns: ['id'] },
          onDelete: 'cascade',
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'runs',
        foreignKey: {
          name: 'runs_startedById_fkey',
          columns: ['startedById'],
          references: { schema: 'public', table: 'users', columns: ['id'] },
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'runs',
        foreignKey: {
          name: 'runs_teamId_fkey',
          columns: ['teamId'],
          references: { schema: 'public', table: 'teams', columns: ['id'] },
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'runs',
        foreignKey: {
          name: 'runs_versionId_fkey',
          columns: ['versionId'],
          references: { schema: 'public', table: 'dataset_versions', columns: ['id'] },
          onDelete: 'setNull',
        },
      }),
      this.addForeignKey({
        schema: 'public',
        table: 'uploads',
        foreignKey: {
          name: 'uploads_teamId_hash_fkey',
          columns: ['teamId', 'hash'],
          references: { schema: 'public', table: 'files', columns: ['teamId', 'hash'] },
        },
      }),
    ];
  }
}

MigrationCLI.run(import.meta.url, M);
