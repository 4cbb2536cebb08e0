import { DEFAULT_POLICY, type Policy, SEVERITIES, policySchema } from '@ballast/core';
import {
  type Acceptance,
  type StoredPolicy,
  acceptFinding,
  reopenFinding,
  setDatasetPolicy,
  setTeamPolicy,
} from '@ballast/services';
import { builder, enumOf } from './builder.ts';
import { DatasetType, datasetPayload } from './datasets.ts';
import { FindingCodeType } from './findings.ts';
import { TeamType, UserType, teamPayload } from './members.ts';
import { defineMutation } from './mutation.ts';

const { shape } = policySchema;
const ruleShape = shape.rules.unwrap().element.shape;
const about = ({ description }: { description?: string }) => ({ description });

const FailOn = enumOf('FailOn', 'The mildest severity that fails a policy.', [...SEVERITIES, 'never']);
const RuleAction = enumOf('RuleAction', 'What a kind of finding does.', ruleShape.action.unwrap().options);

const PolicyRule = builder.objectRef<Policy['rules'][number]>('PolicyRule').implement({
  description: 'How to treat one kind of finding.',
  fields: (t) => ({
    code: t.expose('code', { type: FindingCodeType, ...about(ruleShape.code) }),
    action: t.expose('action', { type: RuleAction, ...about(ruleShape.action) }),
    maxShare: t.exposeFloat('maxShare', { nullable: true, ...about(ruleShape.maxShare) }),
  }),
});

const PolicyType = builder.objectRef<StoredPolicy>('Policy').implement({
  description: 'What a version must meet.',
  fields: (t) => ({
    failOn: t.expose('failOn', { type: FailOn, ...about(shape.failOn) }),
    maxImbalanceRatio: t.exposeFloat('maxImbalanceRatio', {
      nullable: true,
      ...about(shape.maxImbalanceRatio),
    }),
    minClassRows: t.exposeInt('minClassRows', { nullable: true, ...about(shape.minClassRows) }),
    maxRateShift: t.exposeFloat('maxRateShift', { nullable: true, ...about(shape.maxRateShift) }),
    rules: t.expose('rules', { type: [PolicyRule], ...about(shape.rules) }),
  }),
});

const PolicyRuleInput = builder.inputType('PolicyRuleInput', {
  description: 'How to treat one kind of finding. The default action is FAIL.',
  fields: (t) => ({
    code: t.field({ type: FindingCodeType, required: true, ...about(ruleShape.code) }),
    action: t.field({ type: RuleAction, defaultValue: 'fail', ...about(ruleShape.action) }),
    maxShare: t.float(about(ruleShape.maxShare)),
  }),
});

const PolicyInput = builder.inputType('PolicyInput', {
  description:
    'A whole policy. Left empty, it fails on errors: leaks, vanished classes and classes too small.',
  fields: (t) => ({
    failOn: t.field({ type: FailOn, ...about(shape.failOn) }),
    maxImbalanceRatio: t.float(about(shape.maxImbalanceRatio)),
    minClassRows: t.int(about(shape.minClassRows)),
    maxRateShift: t.float(about(shape.maxRateShift)),
    rules: t.field({ type: [PolicyRuleInput], ...about(shape.rules) }),
  }),
});

const AcceptanceType = builder.objectRef<Acceptance>('AcceptedFinding').implement({
  description: 'A finding that fails no version of its dataset.',
  fields: (t) => ({
    findingId: t.exposeString('findingId', { description: 'The finding.' }),
    reason: t.exposeString('reason', { description: 'Why it is no cause to fail.' }),
    acceptedAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was accepted.' }),
    acceptedBy: t.field({
      type: UserType,
      description: 'Who accepted it.',
      resolve: async ({ acceptedById }, _args, { load }) => (await load.user(acceptedById))!,
    }),
  }),
});

builder.objectField(TeamType, 'policy', (t) =>
  t.field({
    type: PolicyType,
    description: 'The policy of each dataset that has none of its own.',
    resolve: ({ policy }) => (policy ?? DEFAULT_POLICY) as StoredPolicy,
  }),
);

builder.objectFields(DatasetType, (t) => ({
  policy: t.field({
    type: PolicyType,
    nullable: true,
    description: "Its own policy. Null if it follows the team's.",
    resolve: ({ policy }) => policy as StoredPolicy | null,
  }),
  acceptedFindings: t.field({
    type: [AcceptanceType],
    description: 'Newest first.',
    resolve: ({ id }, _args, { load }) => load.acceptances(id),
  }),
}));

const DATASET_ID = { required: true, description: 'The dataset.' } as const;
const FINDING_ID = { required: true, description: 'The `findingId` of a finding or a violation.' } as const;

defineMutation('teamPolicySet', {
  description: "Replaces the team's policy, and judges the datasets that follow it again. For admins.",
  input: (t) => ({ policy: t.field({ type: PolicyInput, description: 'Null returns to the default.' }) }),
  resolve: ({ policy }, { platform, actor }) => setTeamPolicy(platform, actor, policy ?? null),
  payload: teamPayload,
});

defineMutation('datasetPolicySet', {
  description: "Gives a dataset a policy in place of the team's, and judges it again. For editors.",
  input: (t) => ({
    datasetId: t.id(DATASET_ID),
    policy: t.field({ type: PolicyInput, description: "Null returns to the team's." }),
  }),
  resolve: ({ datasetId, policy }, { platform, actor }) =>
    setDatasetPolicy(platform, actor, { datasetId, policy: policy ?? null }),
  payload: datasetPayload,
});

defineMutation('findingAccept', {
  description: 'Accepts a finding of the latest audit, for this version and later ones. For editors.',
  input: (t) => ({
    datasetId: t.id(DATASET_ID),
    findingId: t.string(FINDING_ID),
    reason: t.string({ required: true, description: 'Why it is no cause to fail.' }),
  }),
  resolve: (input, { platform, actor }) => acceptFinding(platform, actor, input),
  payload: datasetPayload,
});

defineMutation('findingReopen', {
  description: 'Withdraws the acceptance of a finding. For editors.',
  input: (t) => ({ datasetId: t.id(DATASET_ID), findingId: t.string(FINDING_ID) }),
  resolve: (input, { platform, actor }) => reopenFinding(platform, actor, input),
  payload: datasetPayload,
});
