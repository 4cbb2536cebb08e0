// The suite that every method passes just by being listed.
import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { previewBalance } from '../recipe/preview.ts';
import { parseRecipe } from '../recipe/recipe.ts';
import { resample } from '../recipe/resample.ts';
import { countClasses } from '../table/labels.ts';
import { awkwardShapes, caseTable, codesOf, countsOf, generatedTable } from '../testing/tables.ts';
import { describeMethods } from './describe.ts';

const CATEGORY_KINDS = ['category', 'manyLevels', 'flag'];

/** Each method with its defaults, and with each other value of a choice, a switch or a version. */
const variants = describeMethods().flatMap(({ name, family, parameters }) => {
  const changes = parameters.flatMap(({ name: key, type, choices, default: usual }) => {
    const versions = name === 'near-miss' ? [1, 2, 3] : [1, 2];
    const values = choices ?? (type === 'boolean' ? [true, false] : key === 'version' ? versions : []);
    return values.filter((value) => value !== usual).map((value) => ({ [key]: value }));
  });
  const takesRatio = parameters.some((parameter) => parameter.name === 'ratio');
  return [{}, ...changes].map((params) => ({
    method: name,
    family,
    params,
    takesRatio,
    title: `${name} ${JSON.stringify(params)}`,
  }));
});

const tableFor = (method, shape) =>
  generatedTable(method === 'smote-n' ? { ...shape, kinds: CATEGORY_KINDS } : shape);

function rowsOfTable(table) {
  const { columns, labels } = table.toColumns();
  return labels.map((label, row) => ({ label, cells: Object.values(columns).map((cells) => cells[row]) }));
}

function digestOf(table) {
  const { values, labels } = table.toMatrix();
  return createHash('sha256').update(values).update(labels.join()).digest('hex');
}

function expectNewRowsLikeTheirClass(input, inputRows, newRows) {
  for (const [column, { name, role }] of input.features.entries()) {
    const seen = new Set(inputRows.map(({ label, cells }) => `${label} ${cells[column]}`));
    const isFaulty = ({ label, cells: { [column]: value } }) => {
      if (role !== 'number' || value === null || name.startsWith('constant'))
        return !seen.has(`${label} ${value}`);
      if (name.startsWith('coarse')) return !Number.isInteger(value);
      return name.startsWith('price') ? Number(value.toFixed(2)) !== value : !Number.isFinite(value);
    };
    expect(newRows.filter(isFaulty)).toEqual([]);
  }
}

function expectEveryRowAccountedFor({ inputRowCount, kept, added, removed }) {
  const ids = [kept, ...added.map((batch) => batch.ids), ...removed.map((batch) => batch.ids)].flatMap(
    (rows) => [...rows],
  );
  expect(ids.toSorted((left, right) => left - right)).toEqual([...ids.keys()]);
  expect(
    added.flatMap(({ donors }) => [...donors]).filter((donor) => !(donor >= 0 && donor < inputRowCount)),
  ).toEqual([]);
}

describe.each(variants)('$title', ({ method, family, params: fixed, takesRatio }) => {
  test('keeps the rules of balancing on awkward tables', async () => {
    const property = fc.property(
      awkwardShapes(40),
      fc.constantFrom(1, 0.6),
      fc.constantFrom('standard', 'none'),
      async (shape, ratio, scaling) => {
        const input = tableFor(method, shape);
        const inputRows = rowsOfTable(input);
        const step = { method, params: takesRatio ? { ...fixed, ratio } : fixed };
        const progress = [];
        const result = await resample(input, {
          ...step,
          scaling,
          seed: shape.seed,
          onProgress: (share) => progress.push(share),
        });
        const { plan, after, before } = result;
        const outputRows = rowsOfTable(result.table);

        expect(rowsOfTable(input)).toEqual(inputRows);
        expect(outputRows.slice(0, plan.kept.length)).toEqual(Array.from(plan.kept, (row) => inputRows[row]));
        expect([...plan.kept]).toEqual([...plan.kept].sort((left, right) => left - right));
        expect(outputRows.filter(({ label }) => label === null)).toHaveLength(shape.unlabelled);
        expect(countsOf(countClasses(result.table.labels))).toEqual(countsOf(after));
        expect(after.filter(({ count }) => count === 0)).toEqual([]);
        expectNewRowsLikeTheirClass(input, inputRows, outputRows.slice(plan.kept.length));
        expectEveryRowAccountedFor(plan);
        const donorLabels = plan.added.flatMap(({ donors }) =>
          Array.from(donors, (donor) => inputRows[donor].label),
        );
        expect(donorLabels).toEqual(outputRows.slice(plan.kept.length).map(({ label }) => label));

        const [largest, smallest] = [before[0].count, before.at(-1).count];
        const wanted = {
          'over-sampling': (count) => Math.max(count, Math.round(largest * ratio)),
          'under-sampling': (count) => Math.min(count, Math.round(smallest / ratio)),
          none: (count) => count,
        }[family];
        const forecast = previewBalance(input, parseRecipe({ steps: [step] })).after;
        const expected = before.map(
          ({ count }, index) => wanted?.(count) ?? forecast[index].count ?? after[index].count,
        );
        expect(after.map(({ count }) => count)).toEqual(expected);
        expect(forecast.filter(({ count }, index) => count !== null && count !== after[index].count)).toEqual(
          [],
        );

        expect(progress.at(-1)).toBe(1);
        expect(progress.filter((share, index) => !(share >= (progress[index - 1] ?? 0) - 1e-9))).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 25 });
  });

  test('warns if a table of categories left it only copying', async () => {
    const input = generatedTable({ sizes: [60, 20], kinds: CATEGORY_KINDS });
    const { plan, warnings } = await resample(input, { method, params: fixed });
    const onlyCopied =
      !['smote-n', 'smote-nc'].includes(method) && plan.added.some(({ kind }) => kind === 'synthetic');
    expect(codesOf(warnings).includes('NEW_ROWS_ARE_COPIES') || !onlyCopied).toBe(true);
  });

  test('gives the same bytes on one thread and two', async () => {
    const kinds = ['normal', 'normal', 'normal', 'normal', 'price', 'holed', 'coarse', 'category', 'flag'];
    const input = tableFor(method, { sizes: [5000, 1200, 150], kinds, copies: 0.02 });
    const digestOn = async (threads) =>
      digestOf((await resample(input, { method, params: fixed, threads })).table);
    expect(await digestOn(2)).toBe(await digestOn(1));
  });

  test.each(
    ['tiny-class.csv', 'single-row-class.csv', 'identical-minority.csv', 'all-identical.csv'].filter(
      () => method !== 'smote-n',
    ),
  )('keeps both classes of %s, and warns if it could only copy', async (name) => {
    const input = caseTable(name);
    const { table, after, warnings } = await resample(input, { method, params: fixed });
    expect(after.filter(({ count }) => count > 0)).toHaveLength(2);
    const distinctRows = (rows) => new Set(rowsOfTable(rows).map((row) => JSON.stringify(row))).size;
    const onlyCopied =
      family === 'over-sampling' && method !== 'random-over' && distinctRows(table) === distinctRows(input);
    expect(codesOf(warnings).includes('NEW_ROWS_ARE_COPIES') || !onlyCopied).toBe(true);
  });
});

test('every parameter is described, and can be left out', () => {
  for (const { name, parameters } of describeMethods()) {
    expect(parameters.filter(({ description, type }) => !description || !type)).toEqual([]);
    expect(parseRecipe({ steps: [{ method: name }] }).steps[0].method).toBe(name);
  }
});
