import { counted } from '@ballast/core';
import { convertFile } from '@ballast/engine';
import { type ReadFlags, inputOf, readOptionsOf, withRunOptions } from './invocation.ts';
import { report, shown } from './report.ts';

export async function convert(file: string, flags: ReadFlags & { out: string }): Promise<void> {
  const written = await withRunOptions(flags, (run) =>
    convertFile(inputOf(file), flags.out, { ...run, read: readOptionsOf(flags) }),
  );
  report(written, flags.json, () => [`Wrote ${counted(written.rows, 'row')} to ${shown(flags.out)}.`]);
}
