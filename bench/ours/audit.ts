import type { MatrixFiles } from '../data.ts';
import { reportRuns } from '../timing.ts';
import { ballast, tableMaker } from './library.ts';

const freshTable = tableMaker(JSON.parse(process.argv[2]) as MatrixFiles);

await reportRuns(async () => (await ballast.audit(freshTable())).grade);
