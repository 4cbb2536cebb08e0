import { InputError } from '@ballast/core';
import { receiveUpload } from '@ballast/services';
import type { FastifyInstance } from 'fastify';
import type { RouteOptions } from './route-options.ts';

export async function uploadRoutes(app: FastifyInstance, { platform }: RouteOptions): Promise<void> {
  // The body is the file, whatever type the client gives it, and is left as a stream.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));

  app.post<{ Querystring: { filename?: unknown } }>('/uploads', async ({ actor, headers, query, raw }) => {
    if (headers['content-type']?.startsWith('multipart/')) {
      throw new InputError(
        'BAD_REQUEST',
        'The body is a form. Send the file itself as the body, as `curl --data-binary @FILE` does.',
      );
    }
    const upload = await receiveUpload(platform, actor!, {
      filename: query.filename,
      // The connection must outlive a refusal, to carry it.
      content: raw.iterator({ destroyOnReturn: false }),
      declaredBytes: Number(headers['content-length'] ?? 0),
    });
    return { uploadId: upload.id, bytes: upload.bytes, sha256: upload.hash };
  });
}
