import { enableCompileCache } from 'node:module';

// Static imports are compiled before this line runs, so the program is imported after it.
enableCompileCache();

// A package manager runs its scripts in the checkout, and says in INIT_CWD where the user was.
const { INIT_CWD, npm_package_name } = process.env;
if (INIT_CWD && npm_package_name === 'ballast' && process.env.npm_lifecycle_event === 'ballast') {
  process.chdir(INIT_CWD);
}

const { runProgram } = await import('./program.ts');
process.exitCode = await runProgram(process.argv);
