// The package fits models only inside a comparison, so this times one fit from the source.
import { type ModelName, modelNamed } from '../../packages/core/src/models/catalogue.ts';
import { fitModel } from '../../packages/core/src/models/fit.ts';
import { TrainingSet } from '../../packages/core/src/models/training-set.ts';
import type { MatrixFiles } from '../data.ts';
import { reportRuns } from '../timing.ts';
import { tableMaker } from './library.ts';

const { model, files } = JSON.parse(process.argv[2]) as { model: ModelName; files: MatrixFiles };
const freshTable = tableMaker(files);

await reportRuns(async () => {
  await fitModel(modelNamed(model), new TrainingSet(freshTable()));
});
