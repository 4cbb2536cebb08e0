import { FINDING_CODES, type Finding, SEVERITIES, type Violation } from '@ballast/core';
import { builder, enumOf } from './builder.ts';

export const FindingCodeType = enumOf('FindingCode', 'A kind of finding.', FINDING_CODES);
export const SeverityType = enumOf('Severity', 'How grave a finding is.', SEVERITIES);

const Evidence = builder.objectRef<Finding['evidence'][number]>('Evidence').implement({
  description: 'A measurement behind a finding.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'What was measured.' }),
    value: t.exposeFloat('value', { nullable: true, description: 'Its value.' }),
  }),
});

export const FindingType = builder.objectRef<Finding & { acceptedReason?: string }>('Finding').implement({
  description: 'Something that an audit found.',
  fields: (t) => ({
    // Not `id`: clients cache by that name, and other datasets' findings have the same ones.
    findingId: t.exposeString('id', { description: 'The same fault has the same one in every version.' }),
    code: t.expose('code', { type: FindingCodeType, description: 'Its kind.' }),
    severity: t.expose('severity', { type: SeverityType, description: 'How grave it is.' }),
    message: t.exposeString('message', { description: 'What was found.' }),
    remedy: t.exposeString('remedy', { description: 'What to do.' }),
    column: t.exposeString('column', { nullable: true, description: 'The column that it is about.' }),
    label: t.exposeString('label', { nullable: true, description: 'The class that it is about.' }),
    share: t.exposeFloat('share', { nullable: true, description: 'The share of the rows at fault.' }),
    evidence: t.expose('evidence', { type: [Evidence], description: 'What was measured.' }),
    exampleRows: t.expose('exampleRows', {
      type: ['SafeInt'],
      description: 'At most six, counted from 0 without the header.',
    }),
    acceptedReason: t.exposeString('acceptedReason', {
      nullable: true,
      description: 'Null unless it is accepted.',
    }),
  }),
});

export const ViolationType = builder.objectRef<Violation>('Violation').implement({
  description: 'A reason why a version fails its policy.',
  fields: (t) => ({
    findingId: t.exposeString('id', { description: 'Accepting this lifts the violation.' }),
    code: t.expose('code', { type: FindingCodeType, description: 'Its kind.' }),
    limit: t.exposeString('limit', { description: 'The field of the policy that was broken.' }),
    message: t.exposeString('message', { description: 'What was found, and what the policy allows.' }),
  }),
});
