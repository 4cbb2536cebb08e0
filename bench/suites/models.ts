import type { Case, Suite } from '../case.ts';
import { matrixFiles } from '../data.ts';
import { SHAPES, type ShapeName } from '../shapes.ts';
import { timeScript } from '../timing.ts';

function fit(model: string, peer: string, shape: ShapeName, target?: number): Case {
  const timed = (script: string) => async () =>
    timeScript(script, { model, files: await matrixFiles(shape) });
  return {
    work: `\`${model}\``,
    data: SHAPES[shape].about,
    ours: timed('ours/fit.ts'),
    peer: { name: peer, run: timed('peers/fit.py') },
    target,
  };
}

export default {
  title: 'Fitting models',
  cases: [
    fit('random-forest', 'scikit-learn', 'card-50k', 5),
    fit('balanced-random-forest', 'imbalanced-learn', 'card-50k', 2),
    fit('svm', 'scikit-learn', 'card-50k', 2),
    fit('gradient-boosting', 'XGBoost', 'card-50k', 0.5),
    ...['logistic', 'tree', 'isolation-forest'].map((model) => fit(model, 'scikit-learn', 'card-50k')),
    ...['easy-ensemble', 'rus-boost', 'balanced-bagging'].map((model) =>
      fit(model, 'imbalanced-learn', 'card-50k'),
    ),
    ...(['gaussian', 'classes', 'mixed'] as const).flatMap((shape) => [
      fit('random-forest', 'scikit-learn', shape),
      fit('gradient-boosting', 'XGBoost', shape),
    ]),
    fit('svm', 'scikit-learn', 'mixed'),
    fit('gradient-boosting', 'XGBoost', 'card'),
  ],
} satisfies Suite;
