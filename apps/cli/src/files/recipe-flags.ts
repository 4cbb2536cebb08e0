import { readFileSync } from 'node:fs';
import { type ParameterType, quote } from '@ballast/core';
import { InputError, describeMethods } from '@ballast/engine';
import { splitPair } from './invocation.ts';

export interface RecipeFlags {
  method?: string;
  recipe?: string;
  ratio?: number;
  counts?: string;
  param?: string[];
  seed?: number;
  scaling?: string;
  holdout?: number;
  group?: string;
  time?: string;
}

/** A label may itself hold `=` and `,`, so each one runs up to the next `=` that a count follows. */
export function parseCounts(text: string): { label: string; count: number }[] {
  const pairs = [...text.matchAll(/(.+?)=\s*(\d+)\s*(?:,|$)/gsy)];
  if (pairs.map(([pair]) => pair).join('') !== text || pairs.length === 0) {
    throw new InputError('BAD_PARAMETER', `Counts are written as A=100,B=50, not ${quote(text)}.`, 'counts');
  }
  return pairs.map(([, label, count]) => ({ label: label.trim(), count: Number(count) }));
}

/** Text that does not fit the type is passed on, for the recipe's own check to name what would. */
function parameterValue(text: string, type: ParameterType | undefined): unknown {
  if (type === 'counts') return parseCounts(text);
  if (type === 'labels') return text.split(',').map((label) => label.trim());
  if (type === 'boolean' && /^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  const isNumber =
    (type === 'integer' || type === 'number') && text.trim() !== '' && !Number.isNaN(Number(text));
  return isNumber ? Number(text) : text;
}

function stepOf(method: string, { param = [], ratio, counts }: RecipeFlags): object {
  const described = (param.length > 0 ? describeMethods() : []).find(
    ({ name, member }) => name === method || member === method,
  );
  const params = param.map((pair) => {
    const [name, text] = splitPair(pair, '--param', 'NAME=VALUE');
    return [
      name,
      parameterValue(text, described?.parameters.find((parameter) => parameter.name === name)?.type),
    ] as const;
  });
  const given = [
    ...params,
    ...Object.entries({ ratio, counts: counts === undefined ? undefined : parseCounts(counts) }),
  ].filter(([, value]) => value !== undefined);
  const repeated = given.find(([name], place) => given.findIndex(([other]) => other === name) < place);
  if (repeated)
    throw new InputError(
      'BAD_PARAMETER',
      `The parameter ${quote(repeated[0])} is given twice. Give it once.`,
    );
  return { method, params: Object.fromEntries(given) };
}

/** A recipe file holds a list of steps, or a whole recipe with its `steps`. */
export function readRecipeFile(path: string): object {
  try {
    const content: unknown = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    return typeof content === 'object' && content !== null && 'steps' in content
      ? content
      : { steps: content };
  } catch (error) {
    throw new InputError(
      'BAD_RECIPE',
      `The recipe ${quote(path)} cannot be read: ${quote((error as Error).message)}. It should be JSON, such as [{"smote": {"neighbors": 5}}].`,
    );
  }
}

export function recipeOf(flags: RecipeFlags): object {
  const { method, recipe, seed, scaling, holdout, group, time } = flags;
  if (method === undefined && recipe === undefined) {
    throw new InputError(
      'BAD_RECIPE',
      'Say how to balance with --method NAME or --recipe FILE. `ballast methods` lists the methods.',
    );
  }
  if (holdout === undefined && (group ?? time) !== undefined) {
    throw new InputError(
      'BAD_HOLDOUT',
      '--group and --time say how to split off a test set. Add --holdout SHARE, or leave them out.',
    );
  }
  const settings = {
    seed,
    scaling,
    holdout: holdout === undefined ? undefined : { share: holdout, group, time },
  };
  return {
    ...(recipe === undefined ? { steps: [stepOf(method!, flags)] } : readRecipeFile(recipe)),
    ...Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)),
  };
}
