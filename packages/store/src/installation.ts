import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export interface Installation {
  version: string;
  /** The folder that holds the package's package.json: a checkout's top, or the installed package. */
  root: string;
  migrationsDir: string;
  graphiqlDir: string;
}

/** Finds the files that ship with Ballast, from its source or from its bundle. */
export function findInstallation(): Installation {
  for (let root = import.meta.dirname; root !== dirname(root); root = dirname(root)) {
    const manifest = join(root, 'package.json');
    if (!existsSync(manifest)) continue;
    const { name, version } = JSON.parse(readFileSync(manifest, 'utf8')) as { name: string; version: string };
    if (name !== 'ballast') continue;
    return {
      version,
      root,
      migrationsDir: join(root, 'prisma', 'migrations'),
      graphiqlDir: join(root, 'static', 'graphiql'),
    };
  }
  throw new Error(`No folder above ${import.meta.dirname} holds Ballast's package.json.`);
}
