import { reportRuns } from '../timing.ts';
import { ballast } from './library.ts';

const input = JSON.parse(process.argv[2]) as string;

await reportRuns(async () => (await ballast.auditFile({ input, table: { label: 'Class' } })).grade);
