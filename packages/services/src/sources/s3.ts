import type { Readable } from 'node:stream';
import * as z from 'zod';
import { requireAllowedHost, webUrlSchema } from '../outside/hosts.ts';
import { SILENCE_MILLISECONDS, type SourceKind, failureOfStatus } from './kind.ts';

const schema = z
  .strictObject({
    endpoint: webUrlSchema.describe('Such as https://s3.eu-west-1.amazonaws.com. There is no default.'),
    region: z
      .string()
      .regex(/^[a-z\d-]{1,63}$/i, 'it must be the name of a region')
      .default('us-east-1')
      .describe('The default is us-east-1.'),
    bucket: z
      .string()
      .regex(/^\w[\w.-]{1,254}$/, 'it must be the name of a bucket')
      .describe('The bucket.'),
    key: z.string().min(1).max(1024).describe("The object's key."),
    accessKeyId: z.string().trim().min(1).describe('The access key.'),
    secretAccessKey: z.string().trim().min(1).describe('Its secret.'),
  })
  .describe('An object in S3, or in a service that speaks its protocol.');

export const s3Source: SourceKind<typeof schema> = {
  schema,
  locate: ({ endpoint, bucket, key }) => `${new URL(endpoint).origin}/${bucket}/${key}`,
  check: ({ endpoint }, allowed) => requireAllowedHost(allowed, new URL(endpoint), 'settings.s3.endpoint'),

  async read({ endpoint, region, bucket, key, accessKeyId, secretAccessKey }, pull) {
    const { GetObjectCommand, S3Client, S3ServiceException } = await import('@aws-sdk/client-s3');
    // Whatever is left out here, the client looks up in the server's environment, files or instance metadata.
    const client = new S3Client({
      endpoint,
      region,
      credentials: { accessKeyId, secretAccessKey },
      defaultsMode: 'standard',
      forcePathStyle: true,
      useFipsEndpoint: false,
      useDualstackEndpoint: false,
      disableS3ExpressSessionAuth: true,
      maxAttempts: 1,
      requestHandler: { connectionTimeout: 10_000, socketTimeout: SILENCE_MILLISECONDS },
    });
    // Some names of buckets make the client choose another host than the endpoint's.
    client.middlewareStack.add(
      (next) => (call) => {
        const { protocol, hostname, port } = call.request as {
          protocol: string;
          hostname: string;
          port?: number;
        };
        requireAllowedHost(pull.allowed, new URL(`${protocol}//${hostname}:${port ?? ''}`));
        return next(call);
      },
      { step: 'finalizeRequest' },
    );
    try {
      const command = new GetObjectCommand({ Bucket: bucket, Key: key });
      const { Body, ContentLength } = await client.send(command, { abortSignal: pull.signal });
      await pull.receive({ filename: key, content: Body as Readable, declaredBytes: ContentLength });
    } catch (error) {
      if (!(error instanceof S3ServiceException)) throw error;
      const { httpStatusCode = 500 } = error.$metadata;
      throw failureOfStatus(httpStatusCode, `status ${httpStatusCode}, ${error.name}`);
    } finally {
      client.destroy();
    }
  },
};
