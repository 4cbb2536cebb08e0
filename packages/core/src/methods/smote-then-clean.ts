import * as z from 'zod';
import type { About, Method } from '../catalogue/method.ts';
import type { StepContext } from '../catalogue/step.ts';
import { editingNeighbors, voteParameter } from './editing.ts';
import { editOnce } from './enn.ts';
import { smote } from './smote.ts';
import { removeTomekLinks } from './tomek-links.ts';

type SmoteParams = z.output<typeof smote.params>;

function smoteThen<Name extends string, Params extends z.ZodObject>(
  about: About<Name>,
  params: Params,
  clean: (step: StepContext, cleanable: ReadonlySet<number>, params: z.output<Params>) => Promise<void>,
): Method<Name, Params> {
  return {
    ...about,
    family: 'combined',
    params,
    forecast: (classes, given, warner) =>
      smote.forecast(classes, given as SmoteParams, warner).map(() => null),
    peak: (classes, given) => smote.forecast(classes, given as SmoteParams, { warn: () => {} }),
    async run(step, given) {
      await smote.run(step.part(0, 0.1), given as SmoteParams);
      await clean(step.part(0.1, 1), new Set(step.classes.map(({ code }) => code)), given);
    },
  };
}

export const smoteTomek = smoteThen(
  {
    name: 'smote-tomek',
    summary: 'smote, then removes both ends of every Tomek link.',
    reference: 'Batista, Bazzan and Monard 2003',
  },
  smote.params,
  removeTomekLinks,
);

export const smoteEnn = smoteThen(
  {
    name: 'smote-enn',
    summary: 'smote, then enn on every class.',
    reference: 'Batista, Prati and Monard 2004',
  },
  z.strictObject({ ...smote.params.shape, editingNeighbors, vote: voteParameter }),
  (step, cleanable, { editingNeighbors: neighbors, vote }) => editOnce(step, cleanable, { neighbors, vote }),
);
