// A schedule's action, as an input. Another action needs a field here, and a line in `actionOf`.
import type { Action } from '@ballast/services';
import { BalanceActionInput, balanceSettings } from './balance.ts';
import { builder } from './builder.ts';
import { CompareActionInput, compareOptions } from './compare.ts';

export const ActionInput = builder.inputType('ScheduleActionInput', {
  description: 'What to do with each new version that passes its policy.',
  isOneOf: true,
  fields: (t) => ({
    balance: t.field({ type: BalanceActionInput, required: false, description: 'Rebalance it.' }),
    compare: t.field({
      type: CompareActionInput,
      required: false,
      description: 'Ask whether rebalancing helps on it.',
    }),
  }),
});

export function actionOf({ balance, compare }: typeof ActionInput.$inferInput): Action {
  if (compare) return { kind: 'compare', settings: { options: compareOptions(compare) } };
  return { kind: 'balance', settings: balanceSettings(balance) };
}
