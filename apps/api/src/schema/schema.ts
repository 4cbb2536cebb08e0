// Each feature adds its types and fields to the builder as it loads.
import './balance.ts';
import './datasets.ts';
import './imports.ts';
import './members.ts';
import './methods.ts';
import './run-control.ts';
import './runs.ts';
import './uploads.ts';
import { builder } from './builder.ts';

export const schema = builder.toSchema();
