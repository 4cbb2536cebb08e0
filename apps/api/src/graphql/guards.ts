// What both the query route and the subscription route apply.
import type { Platform } from '@ballast/services';
import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import {
  GraphQLError,
  type GraphQLFormattedError,
  type ValidationContext,
  type ValidationRule,
} from 'graphql';
import { publicError } from '../http/errors.ts';
import type { ApiSettings } from '../settings.ts';

const MOST_ALIASES = 200;

export const PARSE_OPTIONS = { maxTokens: 5000 };

export function limitRules({ queryDepth }: ApiSettings): ValidationRule[] {
  const refusal = (message: string) => ({
    propagateOnRejection: false,
    onReject: [(context: ValidationContext | null) => context?.reportError(new GraphQLError(message))],
  });
  return [
    maxDepthRule({
      n: queryDepth,
      flattenFragments: true,
      ...refusal(`The query is deeper than the limit of ${queryDepth} levels. Split it up.`),
    }),
    maxAliasesRule({
      n: MOST_ALIASES,
      ...refusal(`The query has more than the limit of ${MOST_ALIASES} aliases. Split it up.`),
    }),
  ];
}

/** GraphQL repeats the value that it refuses, which in a source's settings has the credentials in it. */
function withoutValue(message: string): string {
  const variable = /^Variable "\S+"(?= got invalid value )/.exec(message)?.[0];
  if (!variable) return message;
  const reasonStart = message.lastIndexOf('; ');
  const place = / at "[\w.[\]]+"$/.exec(message.slice(0, reasonStart))?.[0] ?? '';
  const reason = message.slice(reasonStart).replace(/(?<=cannot represent [\w -]+): .*/s, '.');
  return `${variable} got an invalid value${place}${reason}`;
}

/** An error with a path was thrown by a resolver. The others are GraphQL's own words about the request. */
export function formatError(
  formatted: GraphQLFormattedError,
  error: unknown,
  platform: Platform,
): GraphQLFormattedError {
  if (!formatted.path) return { ...formatted, message: withoutValue(formatted.message) };
  return { ...formatted, ...publicError((error as GraphQLError).originalError ?? error, platform) };
}
