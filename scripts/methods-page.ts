// Writes docs/methods.md from the catalogue. A test fails when the two differ.
import {
  type Family,
  type MethodDescription,
  type ParameterDescription,
  describeMethods,
} from '../packages/core/src/index.ts';

const FAMILIES: Record<Family, string> = {
  none: 'No resampling',
  'over-sampling': 'Over-sampling',
  'under-sampling': 'Under-sampling to a count',
  cleaning: 'Cleaning',
  combined: 'Combined',
};

function parameterTable(parameters: readonly ParameterDescription[]): string[] {
  if (parameters.length === 0) return [];
  const rows = parameters.map(({ name, type, choices, default: usual, description }) => {
    const values = choices?.map((choice) => `\`${choice}\``).join(', ') ?? type;
    return `| \`${name}\` | ${values} | ${usual ?? ''} | ${description} |`;
  });
  return [['| Parameter | Values | Default | Meaning |', '| --- | --- | --- | --- |', ...rows].join('\n')];
}

function familySection(title: string, methods: readonly MethodDescription[]): string[] {
  const isIn = (parameter: ParameterDescription, { parameters }: MethodDescription): boolean =>
    parameters.some((other) => JSON.stringify(other) === JSON.stringify(parameter));
  const common = methods[0].parameters.filter((parameter) =>
    methods.every((method) => isIn(parameter, method)),
  );
  return [
    `## ${title}`,
    ...(common.length > 0 ? ['Each of these takes:', ...parameterTable(common)] : []),
    ...methods.flatMap(({ name, summary, reference, parameters }) => [
      `### \`${name}\``,
      reference ? `${summary} (${reference})` : summary,
      ...parameterTable(
        parameters.filter((parameter) => !common.some((other) => other.name === parameter.name)),
      ),
    ]),
  ];
}

export function methodsPage(): string {
  const methods = describeMethods();
  const blocks = [
    '# Methods',
    '<!-- Generated from the catalogue by `pnpm docs:write`. -->',
    'Set a parameter with `--param NAME=VALUE` on the command line, in `params` in the library, or as a field of the ' +
      "step in GraphQL, where a method's name is in camel case (`nearMiss`). [Balancing](balancing.md) has the rules " +
      'that every method follows.',
    ...Object.entries(FAMILIES).flatMap(([family, title]) =>
      familySection(
        title,
        methods.filter((method) => method.family === family),
      ),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}
