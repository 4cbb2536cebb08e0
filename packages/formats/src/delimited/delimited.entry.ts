import { serveBlocks } from '@ballast/core';
import { relabelRows } from './relabel-rows.ts';
import { scanRows } from './scan.ts';
import { writeRows } from './write-rows.ts';

export default serveBlocks([scanRows, writeRows, relabelRows]);
