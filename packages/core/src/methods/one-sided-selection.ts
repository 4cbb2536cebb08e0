import { cleaner } from '../catalogue/families.ts';
import { holdContest } from '../neighbors/contest.ts';
import { sampleRows } from '../random/random.ts';
import { pick, rowsWithout, unionOfRows } from '../table/rows.ts';
import { condenseClasses, condensingParameters } from './condensing.ts';
import { rivalsOutvoted } from './editing.ts';
import { removeTomekLinks } from './tomek-links.ts';

export const oneSidedSelection = cleaner({
  name: 'one-sided-selection',
  summary: 'Keeps the rows that a few seeds and the rare class would misclassify, then removes Tomek links.',
  reference: 'Kubat and Matwin 1997',
  params: condensingParameters,
  async clean(step, cleanable, { neighbors: asked, seedRows }) {
    const rare = step.smallestClass;
    await condenseClasses(step.part(0, 0.4), cleanable, asked, async (part, members, neighbors) => {
      const friends = sampleRows(
        members.rows,
        Math.min(seedRows, members.rows.length),
        part.random(members),
      ).sort();
      const queries = rowsWithout(members.rows, friends);
      const contest = {
        queries,
        friends,
        rivals: rare.rows,
        neighbors,
        mostRivals: rivalsOutvoted(neighbors, members, rare),
      };
      const { losers } = await holdContest(await part.space(), contest, part.execution);
      return unionOfRows([friends, pick(queries, losers)]);
    });
    await removeTomekLinks(step.part(0.4, 1), new Set([...cleanable].filter((code) => code !== rare.code)));
  },
});
