import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { defineConfig } from 'tsdown';

/** npm installs from git without linking the workspace, so its packages are found by their own exports. */
const alias = Object.fromEntries(
  globSync('{apps,packages}/*/package.json')
    .flatMap((manifest) => {
      const { name, exports = {} } = JSON.parse(readFileSync(manifest, 'utf8')) as {
        name: string;
        exports?: Record<string, string>;
      };
      return Object.entries(exports).map(([subpath, file]) => [
        name + subpath.slice(1),
        resolve(dirname(manifest), file),
      ]);
    })
    // An alias also matches as a prefix, so the longer ones must come first.
    .sort(([left], [right]) => right.length - left.length),
);

const threadAndChildEntries = globSync('{apps,packages}/*/src/**/*.entry.ts').map((file) => [
  basename(file, '.ts'),
  file,
]);

const shared = {
  alias,
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  logLevel: 'warn',
} as const;

export default defineConfig([
  {
    ...shared,
    entry: {
      index: 'packages/engine/src/index.ts',
      ballast: 'apps/cli/src/launcher.ts',
      ...Object.fromEntries(threadAndChildEntries),
    },
    dts: false,
  },
  {
    ...shared,
    entry: 'packages/engine/src/index.ts',
    dts: { dtsOnly: true, tsconfig: 'tsconfig.library.json' },
    clean: false,
  },
]);
