import { serveBlocks } from '@ballast/core';
import { readNumbers } from './read-numbers.ts';
import { writeGroups } from './write-groups.ts';

export default serveBlocks([readNumbers, writeGroups]);
