import {
  type MethodDescription,
  type ModelDescription,
  describeMethods,
  describeModels,
} from '@ballast/core';
import { alignedLines, report } from './report.ts';

function entryLines(entry: MethodDescription | ModelDescription): string[] {
  const { name, summary, reference, parameters } = entry;
  const rows = parameters.map((parameter) => [
    `    ${parameter.name}`,
    parameter.choices?.join('|') ?? parameter.type,
    parameter.default === undefined ? '' : `default ${parameter.default}`,
    parameter.description,
  ]);
  return [
    `${name} (${'family' in entry ? entry.family : 'model'})`,
    `  ${summary}`,
    ...(reference ? [`  ${reference}`] : []),
    ...(rows.length > 0 ? alignedLines(rows, 4) : []),
    '',
  ];
}

export function methods({ json }: { json?: boolean }): void {
  const described = { methods: describeMethods(), models: describeModels() };
  report(described, json, () => [
    ...[...described.methods, ...described.models].flatMap(entryLines),
    'Set a parameter with --param NAME=VALUE.',
  ]);
}
