// Each feature adds its types and fields to the builder as it loads.
import './audits.ts';
import './balance.ts';
import './compare.ts';
import './datasets.ts';
import './folds.ts';
import './imports.ts';
import './members.ts';
import './methods.ts';
import './policies.ts';
import './ranking.ts';
import './retention.ts';
import './run-control.ts';
import './runs.ts';
import './schedules.ts';
import './score.ts';
import './sources.ts';
import './uploads.ts';
import './webhooks.ts';
import { builder } from './builder.ts';

export const schema = builder.toSchema();
