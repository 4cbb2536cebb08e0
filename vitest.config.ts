import { configDefaults, defineConfig } from 'vitest/config';

const LONG_TESTS = '**/*.long.test.ts';

export default defineConfig(({ mode }) => ({
  // Without this alias, the ESM and CommonJS builds of graphql are both loaded and reject each other's types.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    include: mode === 'long' ? [LONG_TESTS] : ['**/*.test.ts'],
    exclude: mode === 'long' ? configDefaults.exclude : [...configDefaults.exclude, LONG_TESTS],
    testTimeout: mode === 'long' ? 900_000 : 60_000,
    hookTimeout: mode === 'long' ? 900_000 : 120_000,
  },
}));
