import { Readable } from 'node:stream';
import { parseOptions } from '@ballast/core';
import { OUTPUT_FORMATS } from '@ballast/engine';
import {
  type Actor,
  type OutputChoice,
  currentMember,
  exportRanking,
  latestOutput,
  prepareDownload,
} from '@ballast/services';
import { create as contentDisposition } from 'content-disposition';
import type { FastifyInstance, FastifyReply } from 'fastify';
import * as z from 'zod';
import { readGrant } from './download-links.ts';
import { type RouteOptions, whileConnected } from './route-options.ts';

const latestSchema = z.strictObject({
  output: z.string().default('data'),
  format: z.enum(OUTPUT_FORMATS.map(({ name }) => name)).optional(),
});

export async function downloadRoutes(app: FastifyInstance, { platform }: RouteOptions): Promise<void> {
  async function sendOutput(reply: FastifyReply, actor: Actor, choice: OutputChoice, filename: string) {
    const { method, headers } = reply.request;
    const download = await prepareDownload(platform, actor, choice, whileConnected(reply));
    const etag = `"${download.hash}"`;
    if (headers['if-none-match']?.includes(etag)) return reply.code(304).headers({ etag }).send();
    const content = method === 'GET' ? await download.open() : undefined;
    return reply
      .headers({
        'content-type': download.mediaType,
        'content-length': download.bytes,
        'content-disposition': contentDisposition(filename),
        'ballast-run-id': choice.runId,
        etag,
      })
      .send(content);
  }

  app.route<{ Params: { grant: string; filename: string } }>({
    method: ['GET', 'HEAD'],
    // The URL ends in the file's name, since pandas and others tell the compression from that.
    url: '/downloads/:grant/:filename',
    config: { public: true },
    async handler({ method, params }, reply) {
      const { memberId, ...choice } = readGrant(platform.secretKey, params.grant);
      const actor = await currentMember(platform, memberId);
      if (!('ranking' in choice)) return sendOutput(reply, actor, choice, params.filename);
      const content = method === 'GET' ? exportRanking(platform, actor, choice.ranking) : undefined;
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', contentDisposition(params.filename))
        .send(content && Readable.from(content));
    },
  });

  app.route<{ Params: { id: string } }>({
    method: ['GET', 'HEAD'],
    url: '/schedules/:id/latest',
    async handler({ actor, params, query }, reply) {
      const wanted = parseOptions(latestSchema, query, { subject: "the URL's query" });
      const { filename, ...choice } = await latestOutput(platform, actor!, params.id, wanted);
      return sendOutput(reply, actor!, choice, filename);
    },
  });
}
