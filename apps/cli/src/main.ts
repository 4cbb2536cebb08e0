import { enableCompileCache } from 'node:module';

// Static imports are compiled before this line runs, so the program is imported after it.
const { directory } = enableCompileCache();
// Threads and child processes find the cache through the environment.
if (directory) process.env.NODE_COMPILE_CACHE ??= directory;

// A package manager runs its scripts in the checkout, and says in INIT_CWD where the user was.
const { INIT_CWD, npm_package_name } = process.env;
if (
  INIT_CWD &&
  npm_package_name === 'ballast' &&
  ['ballast', 'start'].includes(process.env.npm_lifecycle_event ?? '')
) {
  process.chdir(INIT_CWD);
}

const { runProgram } = await import('./program.ts');
process.exitCode = await runProgram(process.argv);
