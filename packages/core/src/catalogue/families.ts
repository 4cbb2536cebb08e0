// Each family turns ratios, counts and class choices into work, so that a method holds only its own maths.
import * as z from 'zod';
import type { NewRows } from '../plan/new-rows.ts';
import type { ClassCount } from '../table/labels.ts';
import { rowsWithout } from '../table/rows.ts';
import type { About, Method } from './method.ts';
import { type Targets, classesParameter, targetParameters } from './parameters.ts';
import type { ClassRows, StepContext } from './step.ts';
import { type Direction, checkClassNames, targetCounts } from './targets.ts';

type Params<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;
type WithShape<Shape extends z.ZodRawShape> = z.ZodObject<Shape, z.core.$strict>;

interface Definition<Name extends string, Shape extends z.ZodRawShape>
  extends About<Name>, Pick<Method, 'check'> {
  readonly params: Shape;
}

export function countsOf(classes: readonly ClassRows[]): ClassCount[] {
  return classes.map(({ label, rows }) => ({ label, count: rows.length }));
}

/** Works on each class that must change. Every class sees the table as the step found it. */
async function forEachTarget<T>(
  step: StepContext,
  targets: Targets,
  direction: Direction,
  work: (step: StepContext, members: ClassRows, target: number) => T | Promise<T>,
): Promise<[ClassRows, T][]> {
  const wanted = targetCounts(countsOf(step.classes), targets, direction);
  const changing = [...step.classes.entries()].filter(([index, { rows }]) => rows.length !== wanted[index]);
  const results: [ClassRows, T][] = [];
  for (const [index, members] of changing) {
    const part = step.part(results.length / changing.length, (results.length + 1) / changing.length);
    results.push([members, await work(part, members, wanted[index])]);
  }
  return results;
}

type Made = NewRows | NewRows[];

export function overSampler<Name extends string, Shape extends z.ZodRawShape, Prepared = undefined>(
  definition: Definition<Name, Shape> & {
    /** Work that all classes share. */
    prepare?(this: void, step: StepContext, params: Params<Shape>): Promise<Prepared>;
    /** Makes exactly `count` new rows for a class. */
    make(
      this: void,
      step: StepContext,
      members: ClassRows,
      count: number,
      params: Params<Shape>,
      prepared: Prepared,
    ): Made | Promise<Made>;
  },
): Method<Name, WithShape<typeof targetParameters & Shape>> {
  const { make, prepare, params: shape, ...about } = definition;
  return {
    ...about,
    family: 'over-sampling',
    params: z.strictObject({ ...targetParameters, ...shape }),
    forecast: (classes, params, warner) => targetCounts(classes, params as Targets, 'over', warner),
    async run(step, params) {
      const start = prepare ? 0.5 : 0;
      const prepared = await prepare?.(step.part(0, start), params as Params<Shape>);
      const made = await forEachTarget(
        step.part(start, 1),
        params as Targets,
        'over',
        (part, members, target) =>
          make(part, members, target - members.rows.length, params as Params<Shape>, prepared as Prepared),
      );
      for (const [members, batches] of made) {
        for (const rows of [batches].flat()) await step.add(members, rows);
      }
    },
  };
}

/** The rows that stand for a class: some of its own, in any order, and perhaps new ones. */
export interface Chosen {
  kept: Int32Array;
  added?: NewRows;
}

export async function replaceClass(
  step: StepContext,
  members: ClassRows,
  { kept, added }: Chosen,
): Promise<void> {
  if (added) await step.add(members, added);
  step.remove(rowsWithout(members.rows, kept));
}

export function underSampler<Name extends string, Shape extends z.ZodRawShape>(
  definition: Definition<Name, Shape> & {
    /** Chooses exactly `count` rows for a class. */
    choose(
      this: void,
      step: StepContext,
      members: ClassRows,
      count: number,
      params: Params<Shape>,
    ): Chosen | Promise<Chosen>;
  },
): Method<Name, WithShape<typeof targetParameters & Shape>> {
  const { choose, params: shape, ...about } = definition;
  return {
    ...about,
    family: 'under-sampling',
    params: z.strictObject({ ...targetParameters, ...shape }),
    forecast: (classes, params, warner) => targetCounts(classes, params as Targets, 'under', warner),
    async run(step, params) {
      const choices = await forEachTarget(step, params as Targets, 'under', (part, members, target) =>
        choose(part, members, target, params as Params<Shape>),
      );
      for (const [members, chosen] of choices) await replaceClass(step, members, chosen);
    },
  };
}

const cleaningParameters = {
  classes: classesParameter('The classes that may lose rows. By default, all but the smallest.'),
};

function labelsToClean(classes: readonly ClassCount[], chosen: string[] | undefined): Set<string> {
  checkClassNames(chosen ?? [], classes, 'classes');
  const smallest = classes.reduce((best, other) => (other.count < best.count ? other : best));
  return new Set(chosen ?? classes.filter((other) => other !== smallest).map(({ label }) => label));
}

/** The codes of the chosen classes, or else of all but the one that is smallest now. */
export function classesToClean(step: StepContext, chosen: string[] | undefined): Set<number> {
  const labels = labelsToClean(countsOf(step.classes), chosen);
  return new Set(step.classes.filter(({ label }) => labels.has(label)).map(({ code }) => code));
}

export function cleaner<Name extends string, Shape extends z.ZodRawShape>(
  definition: Definition<Name, Shape> & {
    /** Each pass spares the class that is smallest by then, so no count is known beforehand. */
    hasPasses?: boolean;
    /** Removes rows from the classes whose codes are in `cleanable`. */
    clean(
      this: void,
      step: StepContext,
      cleanable: ReadonlySet<number>,
      params: Params<typeof cleaningParameters & Shape>,
    ): Promise<void>;
  },
): Method<Name, WithShape<typeof cleaningParameters & Shape>> {
  const { clean, hasPasses, params: shape, ...about } = definition;
  const chosenIn = (params: unknown): string[] | undefined =>
    (params as Params<typeof cleaningParameters>).classes;
  return {
    ...about,
    family: 'cleaning',
    params: z.strictObject({ ...cleaningParameters, ...shape }),
    forecast(classes, params) {
      const labels = labelsToClean(classes, chosenIn(params));
      return classes.map(({ label, count }) =>
        labels.has(label) || (hasPasses && !chosenIn(params)) ? null : count,
      );
    },
    async run(step, params) {
      await clean(step, classesToClean(step, chosenIn(params)), params);
    },
  };
}
