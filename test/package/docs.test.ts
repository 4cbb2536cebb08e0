import { globSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { methodsPage } from '../../scripts/methods-page.ts';

const ROOT = join(import.meta.dirname, '../..');

test('the methods page is what the catalogue gives', async () => {
  await expect(methodsPage()).toMatchFileSnapshot(join(ROOT, 'docs/methods.md'));
});

test('every link between the docs leads to a file', () => {
  const broken = globSync(['*.md', 'docs/*.md'], { cwd: ROOT }).flatMap((page) =>
    [...readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .map(([, target]) => join(dirname(page), target))
      .filter((target) => !existsSync(join(ROOT, target))),
  );
  expect(broken).toEqual([]);
});
