import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { python } from '../support/inputs.ts';

/** Calls a function of arrow_peer.py, and returns what it printed. */
export const peer = (...args: string[]) =>
  JSON.parse(
    execFileSync(python, [join(import.meta.dirname, 'arrow_peer.py'), ...args], { encoding: 'utf8' }),
  );
