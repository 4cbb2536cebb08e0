import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { available } from '../support/inputs.ts';
import { Sandbox, findProgram } from '../support/processes.ts';
import { serve } from '../support/servers.ts';

const executablePath = findProgram('chromium');

it.runIf(available('chromium', executablePath !== undefined))(
  "lands a newcomer in GraphiQL, on the sample's result, with no outside request",
  async () => {
    const sandbox = new Sandbox();
    onTestFinished(() => sandbox.close());
    const { url, signInLink, admin } = await serve(sandbox);
    const browser = await chromium.launch({ executablePath });
    sandbox.defer(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1440, height: 1000 } });
    const [requests, problems]: string[][] = [[], []];
    page.context().on('request', (request) => requests.push(request.url()));
    page.on('pageerror', ({ message }) => problems.push(message));
    page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
    const shown = async () =>
      (await page.getByLabel('Result Window').locator('.view-lines').innerText()).replaceAll(/\s/g, '');

    await page.goto(signInLink);
    expect(page.url()).toBe(`${url}/graphiql`);
    await expect.poll(shown, { timeout: 30_000 }).toContain('"name":"balance-scale"');
    expect(await shown()).toContain('"after":[{"label":"rest","count":576},{"label":"B","count":576}]');

    const [{ id }] = (await admin.data('{ runs(kind: IMPORT) { nodes { id } } }')).runs.nodes;
    await page.locator('.graphiql-query-editor .view-lines').click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(`subscription { runUpdated(id: "${id}") { kind } }`);
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect.poll(shown, { timeout: 30_000 }).toContain('"runUpdated":{"kind":"IMPORT"}');

    expect(requests.filter((request) => !request.startsWith(url))).toEqual([]);
    expect(problems).toEqual([]);
  },
);
