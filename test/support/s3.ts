import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import getPort from 'get-port';
import retry from 'p-retry';
import { available } from './inputs.ts';
import { type Sandbox, findProgram } from './processes.ts';

export const hasS3 = () => available("SeaweedFS's weed", findProgram('weed') !== undefined);

/** SeaweedFS on loopback, with its telemetry off and one object in one bucket. */
export async function startS3(
  sandbox: Sandbox,
  port: number,
  object: { bucket: string; key: string; body: string },
) {
  const credentials = { accessKeyId: 'test-access-key', secretAccessKey: 'test-secret-key' };
  const keys = [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }];
  const config = join(sandbox.folder, 's3.json');
  writeFileSync(
    config,
    JSON.stringify({
      identities: [{ name: 'test', credentials: keys, actions: ['Admin', 'Read', 'Write'] }],
    }),
  );
  const ports = [`-s3.port=${port}`, '-s3.port.iceberg=0'];
  for (const name of ['master.port', 'volume.port', 'filer.port'])
    ports.push(`-${name}=${await getPort({ host: '127.0.0.1' })}`);
  for (const name of ['master', 'volume', 'filer', 's3'])
    ports.push(`-${name}.port.grpc=${await getPort({ host: '127.0.0.1' })}`);
  const weed = sandbox.start('weed', [
    'server',
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    '-master.telemetry=false',
    '-master.peers=none',
    '-master.volumeSizeLimitMB=16',
    '-volume.max=20',
    `-dir=${sandbox.folder}`,
    `-filer.localSocket=${join(sandbox.folder, 'filer.sock')}`,
    `-s3.localSocket=${join(sandbox.folder, 's3.sock')}`,
    '-s3',
    `-s3.config=${config}`,
    ...ports,
  ]);
  // Asked politely, it takes many seconds to stop.
  sandbox.defer(() => weed.stop('SIGKILL'));
  const endpoint = `http://127.0.0.1:${port}`;
  const client = new S3Client({
    endpoint,
    credentials: { ...credentials },
    region: 'us-east-1',
    forcePathStyle: true,
    defaultsMode: 'standard',
  });
  const patience = { retries: 120, factor: 1, minTimeout: 250 };
  await retry(() => client.send(new CreateBucketCommand({ Bucket: object.bucket })), patience);
  await retry(
    () => client.send(new PutObjectCommand({ Bucket: object.bucket, Key: object.key, Body: object.body })),
    patience,
  );
  client.destroy();
  return { endpoint, bucket: object.bucket, key: object.key, ...credentials };
}
