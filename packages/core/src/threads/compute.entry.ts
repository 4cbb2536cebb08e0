import { farthestTask } from '../neighbors/farthest.ts';
import { packTask } from '../neighbors/search-index.ts';
import { searchTask } from '../neighbors/searcher.ts';
import { fillTask } from '../plan/new-cells.ts';
import { serveBlocks } from './blocks.ts';
import { type RangeTask, inBlocks } from './compute.ts';

const TASKS: RangeTask<never>[] = [farthestTask, fillTask, packTask, searchTask];

export default serveBlocks(TASKS.map(inBlocks));
