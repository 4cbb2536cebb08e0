import type { StepInput } from '../../packages/engine/src/index.ts';
import type { MatrixFiles } from '../data.ts';
import { reportRuns } from '../timing.ts';
import { ballast, tableMaker } from './library.ts';

const { files, ...step } = JSON.parse(process.argv[2]) as StepInput & { files: MatrixFiles };
const freshTable = tableMaker(files);

await reportRuns(async () => {
  const { table, after } = await ballast.resample(freshTable(), { ...step, scaling: 'none' });
  table.toMatrix();
  return after.map(({ count }) => count).join('/');
});
