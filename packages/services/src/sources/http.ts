import { unescape } from 'node:querystring';
import * as z from 'zod';
import { requireAllowedHost, webUrlSchema } from '../outside/hosts.ts';
import { type Pull, type SourceKind, failureOfStatus, refused } from './kind.ts';

const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

const schema = z
  .strictObject({
    url: webUrlSchema.describe('What to GET. Its query is never shown again, since it may hold a secret.'),
    headers: z
      .array(
        z.strictObject({
          name: z
            .string()
            .regex(/^[\w!#$%&'*+.^`|~-]+$/, 'it must be the name of a header')
            .describe("The header's name."),
          value: z
            .string()
            // Wrapped, it is not quoted in a refusal.
            .transform((value) => [value])
            .refine(([value]) => /^[ -~]*$/.test(value), 'a header can carry only ASCII')
            .transform(([value]) => value)
            .describe('Its value, which is never shown again.'),
        }),
      )
      .max(20)
      .default([])
      .describe("Such as Authorization. They are sent to the URL's own origin only."),
  })
  .describe('A file at an HTTP or HTTPS URL.');

/** Follows redirects by hand, so that each host is checked before anything is sent to it. */
async function follow({ url: first, headers }: z.output<typeof schema>, pull: Pull): Promise<Response> {
  let url = new URL(first);
  const home = url.origin;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    requireAllowedHost(pull.allowed, url);
    const response = await fetch(url, {
      headers: url.origin === home ? headers.map(({ name, value }) => [name, value]) : [],
      redirect: 'manual',
      signal: pull.signal,
    });
    if (response.status === 200) return response;
    await response.body?.cancel();
    const location = REDIRECTS.has(response.status) && response.headers.get('location');
    if (!location) throw failureOfStatus(response.status, `status ${response.status}`);
    const next = webUrlSchema.safeParse(URL.parse(location, url.href)?.href).data;
    if (!next) throw refused('a redirect to something that is not a plain HTTP URL');
    url = new URL(next);
  }
  throw refused(`more than ${MOST_REDIRECTS} redirects`);
}

export const httpSource: SourceKind<typeof schema> = {
  schema,
  locate: ({ url }) => url.split(/[?#]/)[0],
  check: ({ url }, allowed) => requireAllowedHost(allowed, new URL(url), 'settings.http.url'),

  async read(settings, pull) {
    const { body, headers } = await follow(settings, pull);
    await pull.receive({
      filename: unescape(new URL(settings.url).pathname),
      content: body!,
      declaredBytes: Number(headers.get('content-length')),
    });
  },
};
