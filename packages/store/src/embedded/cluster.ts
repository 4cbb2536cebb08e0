import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chown, lchown, mkdir, open, readFile, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { preparePrograms } from './programs.ts';

const NOBODY = 65534;
const LOG_TAIL_CHARACTERS = 1500;

/** The folder that holds the database, and the way to run PostgreSQL's programs on it. */
export interface Cluster {
  folder: string;
  /** The folder as those programs must name it. */
  folderForPrograms: string;
  /** Gives a file in the folder to the account that runs them. */
  handOver(name: string): Promise<void>;
  run(program: 'initdb' | 'pg_ctl', dataName: string, args: string[]): Promise<void>;
}

/** PostgreSQL refuses to run as root. Root runs it as the folder's owner, or else as `nobody`. */
async function accountFor(folder: string): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const { uid, gid } = await stat(folder);
  if (uid !== 0) return { uid, gid };
  for (const name of await readdir(folder, { recursive: true })) {
    await lchown(join(folder, name), NOBODY, NOBODY);
  }
  await chown(folder, NOBODY, NOBODY);
  return { uid: NOBODY, gid: NOBODY };
}

export async function openCluster(folder: string): Promise<Cluster> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const [programsDir, account] = await Promise.all([preparePrograms(), accountFor(folder)]);
  // Through an inherited descriptor, the other account reaches the folder without passing its private parents.
  const byDescriptor = account !== undefined && process.platform === 'linux';
  const folderForPrograms = byDescriptor ? '/proc/self/fd/3' : folder;
  const logPath = join(folder, 'postgres.log');

  async function handOver(name: string): Promise<void> {
    if (account) await lchown(join(folder, name), account.uid, account.gid);
  }

  async function run(program: string, dataName: string, args: string[]): Promise<void> {
    const log = await open(logPath, 'a', 0o600);
    const folderHandle = byDescriptor ? await open(folder, 'r') : undefined;
    try {
      await handOver('postgres.log');
      const child = spawn(join(programsDir, program), args, {
        ...account,
        cwd: programsDir,
        // pg_ctl would pass a path among its arguments through a shell.
        env: { PGDATA: join(folderForPrograms, dataName), LC_ALL: 'C', TZ: 'UTC' },
        stdio: ['ignore', log.fd, log.fd, folderHandle?.fd ?? 'ignore'],
        // Ctrl-C must not reach the database before its clients have stopped.
        detached: true,
        windowsHide: true,
      });
      const [status] = await once(child, 'exit');
      if (status === 0) return;
      const tail = (await readFile(logPath, 'utf8')).slice(-LOG_TAIL_CHARACTERS);
      throw new Error(`${program} failed. The end of ${logPath} says:\n${tail}`);
    } finally {
      await log.close();
      await folderHandle?.close();
    }
  }

  return { folder, folderForPrograms, handOver, run };
}
