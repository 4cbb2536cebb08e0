import { logistic } from './logistic.ts';
import { majority } from './majority.ts';
import type { Model } from './model.ts';

/** Every model. The CLI's list, the comparison and the common tests all derive from it. */
export const MODELS = [majority, logistic] as const;

export type ModelName = (typeof MODELS)[number]['name'];

export function modelNamed(name: ModelName): Model {
  return MODELS.find((model) => model.name === name)!;
}
