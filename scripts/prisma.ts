// Prisma's command line, which ships inside its ORM packages.
import { runOrmBin } from '@prisma/orm-toolchain/cli';

process.env.DO_NOT_TRACK = '1';
await runOrmBin();
