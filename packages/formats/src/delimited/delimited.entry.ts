import { serveBlocks } from '@ballast/core';
import { scanRows } from './scan.ts';
import { writeRows } from './write-rows.ts';

export default serveBlocks([scanRows, writeRows]);
