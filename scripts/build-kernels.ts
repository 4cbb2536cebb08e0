// Compiles each packages/*/kernels/NAME.ts to packages/*/src/NAME.wasm.ts, which exports the bytes as base64.
// A kernel's compiler options are in NAME.asconfig.json beside it.
import { globSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import asc from 'assemblyscript/asc';

const SUFFIX = '.asconfig.json';

for (const config of globSync(join(import.meta.dirname, `../packages/*/kernels/*${SUFFIX}`))) {
  const name = basename(config, SUFFIX);
  const target = join(dirname(config), `../src/${name}.wasm.ts`);
  const { error } = await asc.main(
    [`${name}.ts`, '--baseDir', dirname(config), '--config', basename(config), '--outFile', 'kernel.wasm'],
    {
      stderr: process.stderr,
      writeFile: (_name, contents) => {
        writeFileSync(target, `export default '${Buffer.from(contents).toString('base64')}' as string;\n`);
      },
    },
  );
  if (error) throw error;
}
