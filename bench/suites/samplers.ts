import type { Case, Suite } from '../case.ts';
import { matrixFiles } from '../data.ts';
import { SHAPES, type ShapeName } from '../shapes.ts';
import { timeScript } from '../timing.ts';

function sampler(
  method: string,
  shape: ShapeName,
  target?: number,
  params: Record<string, number> = {},
): Case {
  const timed = (script: string) => async () =>
    timeScript(script, { method, params, files: await matrixFiles(shape) });
  const settings = Object.entries(params).map(([name, value]) => ` ${name}=${value}`);
  return {
    work: `\`${method}\`${settings.join('')}`,
    data: SHAPES[shape].about,
    ours: timed('ours/resample.ts'),
    peer: { name: 'imbalanced-learn', run: timed('peers/resample.py') },
    target,
  };
}

const withoutPeer = (benchmark: Case): Case => ({ ...benchmark, peer: undefined });

const EDITING = ['enn', 'repeated-enn', 'all-knn', 'ncr', 'one-sided-selection'];

export default {
  title: 'Resampling in memory',
  cases: [
    ...['random-under', 'random-over', 'smote'].map((method) => sampler(method, 'card', 1)),
    sampler('near-miss', 'card', 2, { version: 1 }),
    sampler('near-miss', 'card', 20, { version: 2 }),
    sampler('near-miss', 'card', undefined, { version: 3 }),
    sampler('tomek-links', 'card', 100),
    ...EDITING.map((method) => sampler(method, 'card', 50)),
    ...['borderline-smote', 'adasyn'].map((method) => sampler(method, 'card', 1.5)),
    sampler('rose', 'card'),
    ...['polynom-fit-smote', 'prowsyn', 'ub-smote'].map((method) => withoutPeer(sampler(method, 'card'))),
    ...[...EDITING, 'smote-tomek', 'smote-enn'].map((method) => sampler(method, 'card-50k', 10)),
    ...['svm-smote', 'cluster-centroids', 'instance-hardness', 'cnn'].map((method) =>
      sampler(method, 'card-50k', 2),
    ),
    // With its default share, the peer finds no cluster to grow and fails.
    sampler('kmeans-smote', 'card-50k', 2, { clusterShare: 0.002 }),
    ...(['gaussian', 'narrow', 'wide', 'classes', 'mixed', 'small'] as const).flatMap((shape) => {
      const target = { gaussian: 2, narrow: 2, wide: 1 }[shape as string];
      return [
        sampler('tomek-links', shape, target),
        sampler('enn', shape, target),
        sampler('ncr', shape, target),
        sampler(shape === 'mixed' ? 'smote-nc' : 'smote', shape),
      ];
    }),
    ...(['card-10x', 'card-10m'] as const).flatMap((shape) =>
      ['smote', 'tomek-links'].map((method) => withoutPeer(sampler(method, shape))),
    ),
    withoutPeer(sampler('enn', 'card-10x')),
  ],
} satisfies Suite;
