// Wilson's editing rule, which the edited-neighbour methods share: a row goes if its neighbours disagree with it.
import * as z from 'zod';
import { neighborsParameter } from '../catalogue/parameters.ts';
import type { ClassRows, StepContext } from '../catalogue/step.ts';
import { holdContest } from '../neighbors/contest.ts';
import { type Neighbors, searchAmong } from '../neighbors/search.ts';
import { filterRows, pick, rowsWithout, unionOfRows } from '../table/rows.ts';

export const editingNeighbors = neighborsParameter(3, 'How many nearest rows judge a row.');
export const voteParameter = z
  .enum(['all', 'majority'])
  .default('all')
  .describe(
    'A row stays if all of its neighbours share its class, or if its class is the commonest among them.',
  );

export interface EditingRule {
  neighbors: number;
  vote: z.output<typeof voteParameter>;
}

/** Rows that were judged together, and the rows on which each verdict rests. */
export interface Verdicts {
  queries: Int32Array;
  witnesses: Neighbors;
}

/** For a smaller class, one plain search shared with the other small classes is cheaper than a contest of its own. */
const SHARE_WORTH_A_CONTEST = 0.25;

/** The commonest class among `rows`. A tie goes to the label that sorts first. */
export function commonestClass(rows: Int32Array, classCodes: Int32Array): number {
  const codes = rows.map((row) => classCodes[row]).sort();
  let commonest = codes[0];
  for (let start = 0, end = 1, longest = 0; start < codes.length; start = end++) {
    while (codes[end] === codes[start]) end++;
    if (end - start > longest) [commonest, longest] = [codes[start], end - start];
  }
  return commonest;
}

/** How many of the `neighbors` may be of the one other class while `members` still wins the vote. */
export function rivalsOutvoted(neighbors: number, members: ClassRows, other: ClassRows): number {
  return Math.floor((members.code < other.code ? neighbors : neighbors - 1) / 2);
}

/** The rows among `candidates` that the rule removes. Nothing is removed yet. */
export async function findMisfits(
  step: StepContext,
  candidates: Int32Array,
  rule: EditingRule,
): Promise<{ misfits: Int32Array; verdicts: Verdicts[] }> {
  const { allRows, classCodes, classes } = step;
  const space = await step.space();
  const neighbors = step.neighborCount(rule.neighbors, undefined);
  const verdicts: Verdicts[] = [];
  const misfits: Int32Array[] = [];
  let undecided = candidates;
  let done = 0;

  for (const members of classes.filter(({ rows }) => rows.length >= SHARE_WORTH_A_CONTEST * allRows.length)) {
    const queries = filterRows(candidates, (row) => classCodes[row] === members.code);
    if (queries.length === 0) continue;
    const onlyRival = classes.length === 2 ? classes.find((other) => other !== members) : undefined;
    const outvoted = onlyRival
      ? rivalsOutvoted(neighbors, members, onlyRival)
      : Math.floor((neighbors - 1) / 2);
    const contest = {
      queries,
      friends: members.rows,
      rivals: rowsWithout(allRows, members.rows),
      neighbors,
      mostRivals: rule.vote === 'all' ? 0 : outvoted,
    };
    const { execution } = step.part(done, (done += (0.9 * queries.length) / candidates.length));
    const { losers, witnesses } = await holdContest(space, contest, execution);
    verdicts.push({ queries, witnesses });
    // Rivals of several classes may split their vote, so there a loser can still have the commonest class.
    const isFinal = rule.vote === 'all' || onlyRival !== undefined;
    if (isFinal) misfits.push(pick(queries, losers));
    undecided = rowsWithout(undecided, isFinal ? queries : rowsWithout(queries, pick(queries, losers)));
  }

  if (undecided.length > 0) {
    const nearest = await searchAmong(
      space,
      allRows,
      { queries: undecided, count: neighbors },
      step.part(done, 1).execution,
    );
    verdicts.push({ queries: undecided, witnesses: nearest });
    const isMisfit = (row: number, position: number): boolean => {
      const judges = nearest.rows.subarray(position * neighbors, (position + 1) * neighbors);
      if (judges.every((judge) => classCodes[judge] === classCodes[row])) return false;
      return rule.vote === 'all' || commonestClass(judges, classCodes) !== classCodes[row];
    };
    misfits.push(filterRows(undecided, isMisfit));
  }
  return { misfits: unionOfRows(misfits), verdicts };
}

export function rowsOfClasses(step: StepContext, codes: ReadonlySet<number>): Int32Array {
  return unionOfRows(step.classes.filter(({ code }) => codes.has(code)).map(({ rows }) => rows));
}

/** Removes a pass's misfits. Returns false if a class would have vanished, which ends the passes. */
export function applyPass(step: StepContext, misfits: Int32Array): boolean {
  const expected = step.allRows.length - misfits.length;
  step.remove(misfits);
  return step.allRows.length === expected;
}

/** Whether some other class now has fewer rows than `rare`, the smallest, began with. */
export function isOvertaken(step: StepContext, rare: ClassRows): boolean {
  return step.classes.some(({ code, rows }) => code !== rare.code && rows.length < rare.rows.length);
}
