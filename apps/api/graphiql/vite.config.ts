import { defineConfig } from 'vite';

export default defineConfig({
  base: '/graphiql/',
  logLevel: 'error',
  worker: { format: 'es' },
  build: {
    outDir: '../../../static/graphiql',
    emptyOutDir: true,
    reportCompressedSize: false,
    license: true,
  },
});
