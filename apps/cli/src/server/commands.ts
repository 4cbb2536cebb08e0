import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ServerOptions } from './settings.ts';

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

const DATA_DIR = new Option('--data-dir <folder>', 'where everything is kept').default('.ballast');

const API_OPTIONS = [
  new Option('--port <number>', 'the port to listen on; 0 picks a free one')
    .argParser(wholeNumber(0, 65_535))
    .default(4000),
  new Option('--host <address>', 'the address to listen on').default('127.0.0.1'),
];

const WORKER_OPTIONS = [
  new Option('--concurrency <runs>', 'how many runs to compute at once')
    .argParser(wholeNumber(1, 256))
    .default(2),
  new Option('--threads <number>', 'threads for each run (default: one per core)').argParser(
    wholeNumber(1, 256),
  ),
];

const COMMANDS = [
  {
    name: 'serve',
    description: 'Run the API and a worker, on an embedded PostgreSQL unless DATABASE_URL is set.',
    options: [DATA_DIR, ...API_OPTIONS, ...WORKER_OPTIONS],
  },
  {
    name: 'api',
    description: 'Run the API alone. Needs DATABASE_URL and BALLAST_SECRET_KEY.',
    options: [DATA_DIR, ...API_OPTIONS],
  },
  {
    name: 'worker',
    description: "Run a worker alone. Needs DATABASE_URL, and the API's BALLAST_SECRET_KEY and data folder.",
    options: [DATA_DIR, ...WORKER_OPTIONS],
  },
  {
    name: 'migrate',
    description: "Bring the database in DATABASE_URL to this release's schema.",
    options: [],
  },
] as const;

export function addServerCommands(program: Command): void {
  for (const { name, description, options } of COMMANDS) {
    const command = program.command(name).description(description);
    for (const option of options) command.addOption(option);
    // The server takes a second to load, which the other commands must not pay.
    command.action(async (given: ServerOptions) => (await import('./actions.ts'))[name](given));
  }
}
