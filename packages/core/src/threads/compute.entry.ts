import { sumLossTask } from '../models/linear/losses.ts';
import { expandTask } from '../models/svm/gaussians.ts';
import { growTreesTask, sumLeavesTask } from '../models/trees/tasks.ts';
import { farthestTask } from '../neighbors/farthest.ts';
import { packTask } from '../neighbors/search-index.ts';
import { searchTask } from '../neighbors/searcher.ts';
import { touchPagesTask } from '../plan/apply-plan.ts';
import { fillTask } from '../plan/new-cells.ts';
import { serveBlocks } from './blocks.ts';
import { type RangeTask, inBlocks } from './compute.ts';

const TASKS: RangeTask<never>[] = [
  farthestTask,
  fillTask,
  packTask,
  searchTask,
  expandTask,
  growTreesTask,
  sumLeavesTask,
  sumLossTask,
  touchPagesTask,
];

export default serveBlocks(TASKS.map(inBlocks));
