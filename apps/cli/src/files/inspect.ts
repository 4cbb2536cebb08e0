import { counted } from '@ballast/core';
import { type FileInspection, inspectFile } from '@ballast/engine';
import { type TableFlags, inputOf, tableOptionsOf, withRunOptions } from './invocation.ts';
import { alignedLines, grouped, percent, report, shown } from './report.ts';

function inspectionLines({ format, rows, columns, classes, imbalanceRatio }: FileInspection): string[] {
  const ratio = imbalanceRatio === null ? '' : `, imbalance ratio ${Number(imbalanceRatio.toFixed(2))}`;
  const classRows = classes.map(({ label, count, share }) => [shown(label), grouped(count), percent(share)]);
  const columnRows = columns.map(({ name, type, role, missing }) => [
    shown(name),
    type,
    role,
    grouped(missing),
  ]);
  return [
    `${format}, ${counted(rows, 'row')}, ${counted(columns.length, 'column')}${ratio}`,
    '',
    ...alignedLines([['class', 'rows', 'share'], ...classRows]),
    '',
    ...alignedLines([['column', 'type', 'role', 'missing'], ...columnRows], 3),
  ];
}

export async function inspect(file: string, flags: TableFlags): Promise<void> {
  const inspection = await withRunOptions(flags, (run) =>
    inspectFile(inputOf(file), tableOptionsOf(flags), run),
  );
  report(inspection, flags.json, () => inspectionLines(inspection));
}
