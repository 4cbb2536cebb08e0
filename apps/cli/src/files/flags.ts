import { type Command, InvalidArgumentError, Option } from 'commander';

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function number(value: string): number {
  if (value.trim() === '' || !Number.isFinite(Number(value)))
    throw new InvalidArgumentError('Give a number, such as 0.5.');
  return Number(value);
}

export function wholeNumber(least?: number): (value: string) => number {
  return (value) => {
    if (/^-?\d+$/.test(value) && Number(value) >= (least ?? -Infinity)) return Number(value);
    throw new InvalidArgumentError(
      least === undefined ? 'Give a whole number.' : `Give a whole number from ${least} up.`,
    );
  };
}

/** How to read a file. Every command that reads one takes these. */
export function addReadFlags(command: Command): Command {
  return command
    .optionsGroup('Reading, for a file that is ambiguous:')
    .option('--header', 'the first row names the columns, though it looks like data')
    .option('--no-header', 'the first row is data; the columns are column1, column2, ...')
    .option('--skip-lines <n>', 'lines that stand above the table', wholeNumber(0))
    .option('--sheet <name>', 'the sheet of an xlsx workbook')
    .addOption(
      new Option('--separator <name>', 'what separates cells').choices([
        'comma',
        'semicolon',
        'tab',
        'pipe',
        'spaces',
      ]),
    )
    .addOption(new Option('--decimal-mark <name>', 'the decimal mark').choices(['point', 'comma']))
    .addOption(new Option('--date-order <order>', 'how to read 01/02/2024').choices(['dmy', 'mdy']))
    .optionsGroup('Running:')
    .option('--threads <n>', 'threads to use (default: one per core)', wholeNumber(1))
    .option('--json', 'print one JSON object and nothing else');
}

/** How to read a file as a labelled table. */
export function addTableFlags(command: Command): Command {
  command
    .optionsGroup('Labels and columns:')
    .requiredOption('--label <column>', "the column that holds each row's class")
    .option('--map-label <from=to>', 'count one label as another (repeatable)', repeatable)
    .option('--one-vs-rest <label>', 'count every other label as "rest"')
    .option('--keep-label-case', 'labels that differ only in letter case are different classes')
    .option('--id <column>', 'a column that identifies rows (repeatable)', repeatable)
    .option('--ignore <column>', 'a column to keep out of distances (repeatable)', repeatable)
    .option('--categorical <column>', 'a column of categories (repeatable)', repeatable)
    .option('--numeric <column>', 'a column of measurements (repeatable)', repeatable);
  return addReadFlags(command);
}
