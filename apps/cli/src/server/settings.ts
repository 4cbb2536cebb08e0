import { access, constants, mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '@ballast/core';
import type { Environment } from '../environment.ts';

/** The options of all the server's commands. Each command has those that it needs. */
export interface ServerOptions {
  dataDir: string;
  port: number;
  host: string;
  concurrency: number;
  threads?: number;
}

const URL_SCHEMES = { DATABASE_URL: ['postgresql://', 'postgres://'], REDIS_URL: ['redis://', 'rediss://'] };

/** Checked here and not with the rest: other programs use these names too, and the file commands ignore them. */
export function serviceUrl(environment: Environment, name: keyof typeof URL_SCHEMES): string | undefined {
  const url = environment[name];
  if (url === undefined) return url;
  if (!URL_SCHEMES[name].some((scheme) => url.startsWith(scheme))) {
    throw new InputError(
      'BAD_ENVIRONMENT',
      `${name} must start with ${URL_SCHEMES[name][0]}. Correct or unset it.`,
    );
  }
  // A driver's own refusal would print the password. PostgreSQL's URLs may leave out the host, for a socket.
  if (URL.canParse(name === 'DATABASE_URL' ? url.replace('@/', '@host/') : url)) return url;
  throw new InputError(
    'BAD_ENVIRONMENT',
    `${name} is not a URL. Check its port, and percent-encode any #, / or ? in its password.`,
  );
}

export function required(name: string, value: string | undefined): string {
  if (value !== undefined) return value;
  throw new InputError(
    'BAD_ENVIRONMENT',
    `This command needs ${name}. Set it, or use \`ballast serve\`, which needs no settings.`,
  );
}

/** Returns the folder's absolute path. */
export async function prepareDataFolder(given: string): Promise<string> {
  const folder = resolve(given);
  try {
    const isNew = await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK | constants.X_OK);
    // It holds secrets and data, and often lies inside someone's repository.
    if (isNew) await writeFile(join(folder, '.gitignore'), '*\n');
    return folder;
  } catch (error) {
    throw new InputError(
      'BAD_DATA_FOLDER',
      `Cannot use ${folder} as the data folder (${(error as NodeJS.ErrnoException).code}). ` +
        'Name a folder that you can write to with --data-dir.',
    );
  }
}
