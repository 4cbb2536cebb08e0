import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Says whether a test can run. With BALLAST_TEST_NO_SKIP set, as in CI, an absent prerequisite is a failure. */
export function available(what: string, present: boolean) {
  if (present) return true;
  if (process.env.BALLAST_TEST_NO_SKIP) throw new Error(`These tests need ${what}, and may not be skipped.`);
  console.warn(`Skipped: the tests that need ${what}.`);
  return false;
}

const datasetsFolder = process.env.BALLAST_TEST_DATASETS ?? '';

export const hasPublicDatasets = () =>
  available(
    'the public datasets (set BALLAST_TEST_DATASETS to their folder)',
    datasetsFolder !== '' && existsSync(join(datasetsFolder, 'manifest.json')),
  );

export const publicDataset = (path: string) => join(datasetsFolder, path);

/** A small generated table with a known right result; its label column is `label`. */
export const caseFile = (name: string) => join(import.meta.dirname, '../cases', name);

/** The manifest's entries for the CSV files with a header. Without the datasets, one placeholder, so that a skip shows. */
export function cleanDatasets() {
  if (!existsSync(publicDataset('manifest.json'))) return [{ file: 'public datasets' }];
  const manifest: { file: string }[] = JSON.parse(readFileSync(publicDataset('manifest.json'), 'utf8'));
  return manifest
    .filter(({ file }) => file.startsWith('clean/'))
    .map((entry) => ({ ...entry, path: publicDataset(entry.file) }));
}

export const python = process.env.BALLAST_TEST_PYTHON ?? '';

export const hasPython = () =>
  available(
    'Python with the peers installed (set BALLAST_TEST_PYTHON to it)',
    python !== '' && existsSync(python),
  );

/** Runs a script that prints JSON, and returns what it printed. */
export const runPython = (script: string, ...args: string[]) =>
  JSON.parse(execFileSync(python, [script, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 }));
