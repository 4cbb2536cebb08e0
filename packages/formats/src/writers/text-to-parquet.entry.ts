import { serveBlocks } from '@ballast/core';
import { writeTextGroups } from './parquet-groups.ts';

export default serveBlocks([writeTextGroups]);
