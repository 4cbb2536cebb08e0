import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CompareOptions, compareFile } from '../../packages/engine/src/index.ts';
import type { Answer } from './client.ts';
import type { Sandbox } from './processes.ts';
import type { Deployment } from './servers.ts';

export function saved({ folder }: Sandbox, content: string) {
  const path = join(folder, 'rows.csv');
  writeFileSync(path, content);
  return path;
}

/** What the library makes of the same rows, as JSON. */
export async function libraryComparison(
  sandbox: Sandbox,
  content: string,
  options: CompareOptions,
): Promise<Answer> {
  const request = { input: saved(sandbox, content), table: { label: 'label' }, options };
  return JSON.parse(JSON.stringify(await compareFile(request, { threads: 1 })));
}

export const storedResult = async ({ store }: Deployment, id: string) =>
  (await store.tables.Run.first({ id }))?.result;

export const unitsOf = async ({ store }: Deployment, parentId: string) =>
  store.tables.Run.where({ parentId, kind: 'unit' }).select('id', 'status', 'attempt').all();
