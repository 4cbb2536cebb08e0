import { balancedBagging } from './balanced-bagging.ts';
import { balancedRandomForest } from './balanced-random-forest.ts';
import { easyEnsemble } from './easy-ensemble.ts';
import { gradientBoosting } from './gradient-boosting.ts';
import { isolationForest } from './isolation-forest.ts';
import { logistic } from './logistic.ts';
import { majority } from './majority.ts';
import type { Model } from './model.ts';
import { randomForest } from './random-forest.ts';
import { rusBoost } from './rus-boost.ts';
import { svm } from './svm.ts';
import { tree } from './tree.ts';

/** Every model. The CLI's list, the comparison and the common tests all derive from it. */
export const MODELS = [
  majority,
  logistic,
  svm,
  tree,
  randomForest,
  balancedRandomForest,
  gradientBoosting,
  easyEnsemble,
  rusBoost,
  balancedBagging,
  isolationForest,
] as const;

export type ModelName = (typeof MODELS)[number]['name'];

export function modelNamed(name: ModelName): Model {
  return MODELS.find((model) => model.name === name)!;
}
