import { currentMember, prepareDownload } from '@ballast/services';
import { create as contentDisposition } from 'content-disposition';
import type { FastifyInstance } from 'fastify';
import { readGrant } from './download-links.ts';
import { type RouteOptions, whileConnected } from './route-options.ts';

export async function downloadRoutes(
  app: FastifyInstance,
  { platform, settings }: RouteOptions,
): Promise<void> {
  app.route<{ Params: { grant: string; filename: string } }>({
    method: ['GET', 'HEAD'],
    // The URL ends in the file's name, since pandas and others tell the compression from that.
    url: '/downloads/:grant/:filename',
    config: { public: true },
    async handler({ method, params }, reply) {
      const { memberId, ...choice } = readGrant(settings.secretKey, params.grant);
      const actor = await currentMember(platform, memberId);
      const download = await prepareDownload(platform, actor, choice, whileConnected(reply));
      const content = method === 'GET' ? await download.open() : undefined;
      return reply
        .headers({
          'content-type': download.mediaType,
          'content-length': download.bytes,
          'content-disposition': contentDisposition(params.filename),
          etag: `"${download.hash}"`,
        })
        .send(content);
    },
  });
}
