import { type CompareOptions, InputError, compareOptionsSchema, quote } from '@ballast/core';
import { compareFile } from '@ballast/engine';
import {
  type TableFlags,
  inputOf,
  picked,
  splitPair,
  tableOptionsOf,
  withRunOptions,
} from '../files/invocation.ts';
import { readRecipeFile } from '../files/recipe-flags.ts';
import { report } from '../files/report.ts';
import { comparisonLines } from './compare-report.ts';
import { parseCosts } from './costs.ts';

export interface CompareFlags extends TableFlags {
  recipe?: string[];
  models?: string[];
  modelParam?: string[];
  cost?: string[];
  perFold?: boolean;
}

/** A number, true, false or a list is JSON. Anything else is a word. */
function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function modelsOf({ models, modelParam = [] }: CompareFlags): CompareOptions['models'] {
  const choices = models?.map((model) => ({ model, params: {} as Record<string, unknown> }));
  for (const pair of modelParam) {
    const [path, text] = splitPair(pair, '--model-param', 'MODEL.NAME=VALUE');
    const choice = choices?.find(({ model }) => path.startsWith(`${model}.`));
    if (!choice) {
      const message = `--model-param takes MODEL.NAME=VALUE for a model that --models names, not ${quote(pair)}.`;
      throw new InputError('BAD_PARAMETER', message, 'models');
    }
    choice.params[path.slice(choice.model.length + 1)] = valueOf(text);
  }
  return choices;
}

export async function compare(file: string, flags: CompareFlags): Promise<void> {
  const options = {
    ...picked(flags, compareOptionsSchema),
    recipes: flags.recipe?.map(readRecipeFile),
    models: modelsOf(flags),
    costs: parseCosts(flags.cost),
  };
  const request = { input: inputOf(file), table: tableOptionsOf(flags), options };
  const result = await withRunOptions(flags, (run) => compareFile(request, run));
  report(result, flags.json, () => comparisonLines(result, flags.perFold));
}
