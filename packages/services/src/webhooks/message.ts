import { createHmac, randomBytes } from 'node:crypto';
import type { Payload } from './events.ts';

export const WEBHOOK_FORMATS = ['JSON', 'SLACK'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

const SECRET_PREFIX = 'whsec_';
const LONGEST_SLACK_SECTION = 3000;

export function newSigningSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString('base64');
}

/** Names and labels go in as plain text, so that none can become a mention or a link. */
function slackMessage({ data: { summary, problems } }: Payload): object {
  const lines = [summary, ...problems.map(({ message }) => `• ${message}`)];
  const text = lines.join('\n').slice(0, LONGEST_SLACK_SECTION).toWellFormed();
  return {
    text: summary.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    mrkdwn: false,
    blocks: [{ type: 'section', text: { type: 'plain_text', text, emoji: false } }],
  };
}

/** Signed as the Standard Webhooks specification says, so that its libraries can verify it. */
export function signedMessage(
  { id, payload }: { id: string; payload: Payload },
  format: WebhookFormat,
  secret: string,
): { body: string; headers: Record<string, string> } {
  const body = JSON.stringify(format === 'SLACK' ? slackMessage(payload) : payload);
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
  return { body, headers };
}
