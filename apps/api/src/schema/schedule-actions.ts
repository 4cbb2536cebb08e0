// A schedule's action, as an input. Another action needs a field here, and a line in `actionOf`.
import type { Action } from '@ballast/services';
import { BalanceActionInput, balanceSettings } from './balance.ts';
import { builder } from './builder.ts';

export const ActionInput = builder.inputType('ScheduleActionInput', {
  description: 'What to do with each new version that passes its policy.',
  isOneOf: true,
  fields: (t) => ({
    balance: t.field({ type: BalanceActionInput, required: false, description: 'Rebalance it.' }),
  }),
});

export function actionOf({ balance }: typeof ActionInput.$inferInput): Action {
  return { kind: 'balance', settings: balanceSettings(balance) };
}
