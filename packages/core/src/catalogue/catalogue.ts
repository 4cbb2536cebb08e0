import { nearMiss } from '../methods/near-miss.ts';
import { none } from '../methods/none.ts';
import { randomOver } from '../methods/random-over.ts';
import { randomUnder } from '../methods/random-under.ts';
import { smote } from '../methods/smote.ts';
import { tomekLinks } from '../methods/tomek-links.ts';

/** Every method. The CLI, the GraphQL schema, the reference page and the common tests all derive from this list. */
export const METHODS = [none, randomOver, smote, randomUnder, nearMiss, tomekLinks] as const;

export type MethodName = (typeof METHODS)[number]['name'];
