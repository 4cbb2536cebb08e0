import { parseOptions, planOfRows, portion, sharedArray } from '@ballast/core';
import { type FileSource, type RunOptions, openInput, runJob } from './job.ts';
import { type ReadOptions, readOptionsSchema } from './options.ts';
import { type FileTarget, Outputs } from './writing/outputs.ts';
import { type WrittenFile, writeOutput } from './writing/write-output.ts';

/** Writes the same rows in another format. */
export function convertFile(
  input: FileSource,
  target: FileTarget,
  run: RunOptions & { read?: ReadOptions } = {},
): Promise<WrittenFile> {
  return runJob(run, async (job) => {
    const options = parseOptions(readOptionsSchema, run.read ?? {}, { subject: 'the read options' });
    const outputs = new Outputs(input, job);
    const destination = outputs.add(target, 'out');
    const source = await openInput(input, options, job);
    const rows = sharedArray(Int32Array, source.rowCount);
    for (let row = 0; row < rows.length; row++) rows[row] = row;
    const order = { plan: planOfRows(source.rowCount, rows), features: [], blankColumns: [] };
    await source.storage(portion(job.execution, 0, 0.25));
    const written = await writeOutput(source, order, destination, portion(job.execution, 0.25, 1));
    outputs.commit();
    return written;
  });
}
