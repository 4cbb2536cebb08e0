import { InputError } from '@ballast/core';
import retry from 'p-retry';
import { type IncomingFile, type Upload, storeUpload } from '../datasets/uploads.ts';
import { causeOf } from '../outside/hosts.ts';
import { unseal } from '../outside/secrets.ts';
import type { Platform } from '../platform.ts';
import { refused, unavailable } from './kind.ts';
import { SOURCE_KINDS, type Source } from './sources.ts';

const RETRIES = 2;
const LONGEST_PULL_MILLISECONDS = 6 * 3600_000;

/** The end of a path or key, as a name that an upload can have. */
function filenameOf({ filename }: IncomingFile): string {
  const name = String(filename).split(/[\\/]/).at(-1)!;
  return (
    name
      .slice(-200)
      .toWellFormed()
      .replaceAll(/\p{Cc}/gu, '')
      .trim() || 'download'
  );
}

async function pullOnce(platform: Platform, source: Source, cancel: AbortSignal): Promise<Upload> {
  const { allowed } = platform;
  const kind = SOURCE_KINDS[source.kind];
  const settings = unseal(platform, source) as Record<string, unknown>;
  const done = new AbortController();
  const signal = AbortSignal.any([cancel, done.signal, AbortSignal.timeout(LONGEST_PULL_MILLISECONDS)]);
  let upload: Upload | undefined;
  async function receive(file: IncomingFile): Promise<void> {
    upload = await storeUpload(platform, source.teamId, { ...file, filename: filenameOf(file) });
  }
  try {
    await kind.check(settings, allowed);
    await kind.read(settings, { allowed, signal, receive });
    return upload!;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EMPTY_FILE') throw refused('it is empty');
    throw error instanceof InputError || code === 'ENOSPC' ? error : unavailable(causeOf(error));
  } finally {
    done.abort();
  }
}

/** Copies what a source holds now into an upload. */
export function pullSource(platform: Platform, source: Source, signal: AbortSignal): Promise<Upload> {
  return retry(() => pullOnce(platform, source, signal), {
    retries: RETRIES,
    signal,
    shouldRetry: ({ error }) => (error as InputError).code === 'SOURCE_UNAVAILABLE',
  });
}
