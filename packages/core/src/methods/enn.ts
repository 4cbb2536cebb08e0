import { cleaner } from '../catalogue/families.ts';
import type { StepContext } from '../catalogue/step.ts';
import { type EditingRule, editingNeighbors, findMisfits, rowsOfClasses, voteParameter } from './editing.ts';

export async function editOnce(
  step: StepContext,
  cleanable: ReadonlySet<number>,
  rule: EditingRule,
): Promise<void> {
  const { misfits } = await findMisfits(step, rowsOfClasses(step, cleanable), rule);
  step.remove(misfits);
}

export const enn = cleaner({
  name: 'enn',
  summary: 'Edited nearest neighbours: removes rows whose nearest rows disagree with them.',
  reference: 'Wilson 1972',
  params: { neighbors: editingNeighbors, vote: voteParameter },
  clean: editOnce,
});
