import { InputError, quote } from '@ballast/core';
import * as z from 'zod';

/** What sources and webhooks may reach. Whoever runs the server sets it, and by default it is nothing. */
export interface AllowLists {
  /** `name`, `*.name` or an address, with an optional port. */
  hosts: string[];
  folders: string[];
  /** The data folder, which stays closed even inside an allowed folder. */
  closedFolder: string;
}

const USUAL_PORTS: Record<string, string> = { 'http:': '80', 'https:': '443', 'postgresql:': '5432' };

export const webUrlSchema = z
  .string()
  .max(8000)
  // An issue of this kind quotes no input, and a URL may hold a secret.
  .transform((text) => URL.parse(text))
  .refine(
    (url) => /^https?:$/.test(url?.protocol ?? ''),
    'it must be a URL that starts with https:// or http://',
  )
  .refine((url) => !url?.username && !url?.password, 'it must hold no user name or password')
  .transform((url) => url!.href);

function admits(entry: string, { protocol, hostname, port }: URL): boolean {
  const usualPort = USUAL_PORTS[protocol];
  const [, name, allowedPort = usualPort] = /^(.*?)(?::(\d+))?$/.exec(entry.toLowerCase())!;
  const host = hostname.toLowerCase();
  const isNamed = name.startsWith('*.') ? host.endsWith(name.slice(1)) : host === name;
  return isNamed && usualPort !== undefined && (port || usualPort) === allowedPort;
}

/** Call it before every connection: the list may have changed since an address was saved. */
export function requireAllowedHost({ hosts }: Pick<AllowLists, 'hosts'>, url: URL, field?: string): void {
  if (hosts.some((entry) => admits(entry, url))) return;
  throw new InputError(
    'HOST_NOT_ALLOWED',
    `The host ${quote(url.host)} is not on the allow list. Ask an admin to add it to BALLAST_ALLOWED_HOSTS.`,
    field,
  );
}

/** Why a connection failed, in words that hold no URL. */
export function causeOf(error: unknown): string {
  const { cause, code, message } = error as NodeJS.ErrnoException;
  if (cause instanceof Error) return causeOf(cause);
  return typeof code === 'string' && /^E[A-Z_]+$/.test(code) ? code : message;
}
