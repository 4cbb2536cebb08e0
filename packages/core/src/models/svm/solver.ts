// Solves a large dual problem as a run of small ones (Joachims 1999). Each needs the kernel only among its own
// rows, and the others' residuals then follow in one pass that threads share, so no kernel cache is kept.
import { lowestScoring } from '../../methods/ranking.ts';
import { filterRows, pick, rowRange, rowsWithout, unionOfRows } from '../../table/rows.ts';
import type { Execution } from '../../threads/blocks.ts';
import type { Points } from '../linear/points.ts';
import { endTurn } from '../turns.ts';
import { expand } from './expand.ts';
import { expansionOf, gramMatrix } from './gaussians.ts';
import { type Dual, canFall, canRise, optimizePairs } from './smo.ts';

/** Entry `i` of the dual belongs to point `rows[i]`. */
export interface Problem extends Dual {
  readonly points: Points;
  readonly rows: Int32Array;
  readonly gamma: number;
}

const WORKING_ROWS = 768;
/** A small problem is solved only this much closer than the large one stands. */
const INNER_SHARE = 0.1;
const FEWEST_ROUNDS = 1000;

export function pickDual({ limits, factors, residuals }: Dual, entries: Int32Array): Dual {
  return {
    limits: pick(limits, entries),
    factors: pick(factors, entries),
    residuals: pick(residuals, entries),
  };
}

/** The highest residual that can rise, and the lowest that can fall. At the optimum, the first is not the higher. */
function extremes(dual: Dual, entries: Int32Array): { highest: number; lowest: number } {
  let [highest, lowest] = [-Infinity, Infinity];
  for (let index = 0; index < entries.length; index++) {
    const residual = dual.residuals[entries[index]];
    if (residual > highest && canRise(dual, entries[index])) highest = residual;
    if (residual < lowest && canFall(dual, entries[index])) lowest = residual;
  }
  return { highest, lowest };
}

/** Brings the residuals of `entries` up to date, after the factors of `moved` have changed by `changes`. */
export async function followChanges(
  { points, rows, gamma, residuals }: Problem,
  moved: Int32Array,
  changes: Float64Array,
  entries: Int32Array,
  execution: Execution,
): Promise<void> {
  const sources = filterRows(pick(rows, moved), (_, index) => changes[index] !== 0);
  const expansion = expansionOf(
    points,
    sources,
    gamma,
    changes.filter((change) => change !== 0),
  );
  const sums = await expand(expansion, points, pick(rows, entries), { ...execution, onProgress: undefined });
  for (let index = 0; index < entries.length; index++) residuals[entries[index]] -= sums[index];
}

/** The `count` entries that are furthest from the optimum, half in each direction. */
function worstEntries(dual: Dual, entries: Int32Array, count: number): Int32Array {
  const risers = filterRows(entries, (entry) => canRise(dual, entry));
  const fallers = filterRows(entries, (entry) => canFall(dual, entry));
  return unionOfRows([
    lowestScoring(
      risers,
      pick(dual.residuals, risers).map((residual) => -residual),
      count / 2,
    ),
    lowestScoring(fallers, pick(dual.residuals, fallers), count / 2),
  ]);
}

async function improve(
  problem: Problem,
  working: Int32Array,
  active: Int32Array,
  tolerance: number,
  execution: Execution,
): Promise<void> {
  const { points, rows, gamma, factors, residuals } = problem;
  const part = pickDual(problem, working);
  optimizePairs(part, gramMatrix(points, pick(rows, working), gamma), tolerance);
  const changes = part.factors.map((factor, index) => factor - factors[working[index]]);
  for (const [index, entry] of working.entries()) {
    factors[entry] = part.factors[index];
    residuals[entry] = part.residuals[index];
  }
  await followChanges(problem, working, changes, rowsWithout(active, working), execution);
}

/** Moves a feasible state to the optimum. Returns false if it gave up first. */
export async function solve(problem: Problem, tolerance: number, execution: Execution): Promise<boolean> {
  const { factors, residuals } = problem;
  const everyEntry = rowRange(0, factors.length);
  let roundsLeft = FEWEST_ROUNDS + factors.length;
  let shareDone = 0;
  for (;;) {
    const start = { factors: factors.slice(), residuals: residuals.slice() };
    let active = everyEntry;
    let newest: Int32Array = new Int32Array();
    for (; roundsLeft > 0; roundsLeft--) {
      const { highest, lowest } = extremes(problem, active);
      const gap = highest - lowest;
      if (gap < tolerance) break;
      shareDone = Math.max(shareDone, Math.log(Math.min(gap, 2) / 2) / Math.log(tolerance / 4));
      await endTurn(execution, shareDone);
      // Rows that no step could move now are set aside until the rest are solved.
      active = filterRows(
        active,
        (entry) =>
          (residuals[entry] >= lowest && canRise(problem, entry)) ||
          (residuals[entry] <= highest && canFall(problem, entry)),
      );
      // Keeping the last round's newcomers stops the rounds from undoing each other.
      const kept = rowsWithout(newest, rowsWithout(newest, active));
      newest = worstEntries(problem, rowsWithout(active, kept), WORKING_ROWS / 2);
      const working = active.length <= WORKING_ROWS ? active : unionOfRows([kept, newest]);
      await improve(problem, working, active, Math.max(tolerance, INNER_SHARE * gap) / 2, execution);
    }
    if (active.length === everyEntry.length) return roundsLeft > 0;
    const setAside = rowsWithout(everyEntry, active);
    for (const entry of setAside) residuals[entry] = start.residuals[entry];
    const changes = factors.map((factor, entry) => factor - start.factors[entry]);
    await followChanges(problem, everyEntry, changes, setAside, execution);
  }
}

/** The constant term of a solved problem's decision function. */
export function biasOf(dual: Dual): number {
  const everyEntry = rowRange(0, dual.factors.length);
  const free = filterRows(everyEntry, (entry) => canRise(dual, entry) && canFall(dual, entry));
  if (free.length > 0) return free.reduce((sum, entry) => sum + dual.residuals[entry], 0) / free.length;
  const finite = Object.values(extremes(dual, everyEntry)).filter(Number.isFinite);
  return finite.reduce((sum, residual) => sum + residual / finite.length, 0);
}
