import { Command, CommanderError } from 'commander';
import { addFileCommands } from './files/commands.ts';
import { addServerCommands } from './server/commands.ts';

const WRONG_INPUT = 2;
const OUR_FAULT = 3;

/** Runs one command and returns its exit status. An action may set `process.exitCode` itself. */
export async function runProgram(argv: readonly string[]): Promise<typeof process.exitCode> {
  const program = new Command('ballast')
    .description('Audit and rebalance imbalanced datasets.')
    .exitOverride();
  addFileCommands(program);
  addServerCommands(program);
  try {
    await program.parseAsync(argv);
    return process.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_INPUT;
    const { InputError } = await import('@ballast/core');
    if (error instanceof InputError) {
      console.error(`error: ${error.message} [${error.code}]`);
      return WRONG_INPUT;
    }
    console.error('Ballast failed through a fault of its own:', error);
    return OUR_FAULT;
  }
}
