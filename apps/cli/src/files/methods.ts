import { type MethodDescription, describeMethods } from '@ballast/core';
import { alignedLines, report } from './report.ts';

function methodLines({ name, family, summary, reference, parameters }: MethodDescription): string[] {
  const rows = parameters.map((parameter) => [
    `    ${parameter.name}`,
    parameter.choices?.join('|') ?? parameter.type,
    parameter.default === undefined ? '' : `default ${parameter.default}`,
    parameter.description,
  ]);
  return [
    `${name} (${family})`,
    `  ${summary}`,
    ...(reference ? [`  ${reference}`] : []),
    ...(rows.length > 0 ? alignedLines(rows, 4) : []),
    '',
  ];
}

export function methods({ json }: { json?: boolean }): void {
  const described = describeMethods();
  report({ methods: described }, json, () => [
    ...described.flatMap(methodLines),
    'Set a parameter with --param NAME=VALUE.',
  ]);
}
