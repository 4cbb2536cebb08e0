import { InputError, counted } from '@ballast/core';
import type { Actor, Platform } from '@ballast/services';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Downloadable, signGrant } from '../http/download-links.ts';
import { type RouteOptions, whileConnected } from '../http/route-options.ts';
import { type Loaders, createLoaders } from './loaders.ts';

/** Bounds the work of one request, which depth alone does not: pages within pages multiply. */
class Budget {
  readonly #records: number;
  #spent = 0;

  constructor(records: number) {
    this.#records = records;
  }

  spend(records: number): void {
    this.#spent += records;
    if (this.#spent <= this.#records) return;
    throw new InputError(
      'QUERY_TOO_COSTLY',
      `The query asks for more than the limit of ${counted(this.#records, 'record')}. Ask for smaller or fewer pages.`,
    );
  }

  renew(): void {
    this.#spent = 0;
  }
}

export interface Context {
  platform: Platform;
  actor: Actor;
  load: Loaders;
  budget: Budget;
  /** Aborts when the client has gone. */
  signal: AbortSignal;
  /** Where clients reach this server. */
  origin: string;
  downloadUrl(choice: Downloadable, filename: string): string;
}

export function createContext(
  { platform, settings }: RouteOptions,
  request: FastifyRequest,
  reply: FastifyReply,
): Context {
  const actor = request.actor!;
  const origin = settings.publicUrl ?? `${request.protocol}://${request.host}`;
  return {
    platform,
    actor,
    load: createLoaders(platform, actor),
    budget: new Budget(settings.queryRecords),
    signal: whileConnected(reply),
    origin,
    downloadUrl(choice, filename) {
      const grant = signGrant(platform.secretKey, { ...choice, memberId: actor.id });
      return `${origin}/downloads/${grant}/${encodeURIComponent(filename)}`;
    },
  };
}
