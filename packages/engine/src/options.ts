import { DEFAULT_MAX_OUTPUT_ROWS } from '@ballast/core';
import * as z from 'zod';

const columnNames = (description: string) => z.array(z.string()).default([]).describe(description);

/** How to read a file, apart from its label. An option that is left out is found from the file. */
export const readOptionsSchema = z.strictObject({
  id: columnNames('Columns that identify a row. They stay out of distances and models.'),
  ignore: columnNames('Columns that are carried along, but stay out of distances and models.'),
  categorical: columnNames('Columns whose values are categories, even if they look like numbers.'),
  numeric: columnNames('Columns that hold measurements. A cell that is not a number then counts as missing.'),
  header: z
    .boolean()
    .optional()
    .describe('Whether the first row names the columns. Without names they are column1, column2 and so on.'),
  skipLines: z.int().min(0).optional().describe('How many lines stand above the table, such as a title.'),
  sheet: z.string().optional().describe('The sheet of an xlsx workbook that holds the table.'),
  separator: z
    .enum(['comma', 'semicolon', 'tab', 'pipe', 'spaces'])
    .optional()
    .describe('What separates the cells of a text file.'),
  decimalMark: z
    .enum(['point', 'comma'])
    .optional()
    .describe('The decimal mark of a text file, which settles whether 1,234 is above a thousand.'),
  dateOrder: z
    .enum(['dmy', 'mdy'])
    .optional()
    .describe('Whether the day (dmy) or the month (mdy) comes first in a date such as 01/02/2024.'),
});

/** How to read a file as a labelled table. */
export const tableOptionsSchema = readOptionsSchema.extend({
  label: z.string().min(1).describe("The column that holds each row's class."),
  mapLabel: z
    .array(
      z.strictObject({
        from: z.string().describe('A label in the file.'),
        to: z.string().describe('The class that it counts as. A blank leaves its rows unlabelled.'),
      }),
    )
    .default([])
    .describe('Labels to rename or merge.'),
  oneVsRest: z
    .string()
    .optional()
    .describe('The one class to keep apart. Every other label counts as "rest".'),
  keepLabelCase: z
    .boolean()
    .default(false)
    .describe('Treat labels that differ only in letter case as different classes.'),
});

const limit = (fallback: number, description: string) =>
  z.int().positive().default(fallback).describe(description);

const GIB = 2 ** 30;

export const limitsSchema = z.strictObject({
  fileBytes: limit(16 * GIB, 'The largest input file, in bytes.'),
  unpackedBytes: limit(32 * GIB, 'The most bytes that a gzip, xlsx or Parquet file may unpack to.'),
  columns: limit(20_000, 'The most columns in a table.'),
  cellLength: limit(2 ** 20, 'The longest cell, in bytes.'),
  classes: limit(1000, 'The most classes in a label column.'),
  outputRows: limit(DEFAULT_MAX_OUTPUT_ROWS, 'The most rows in a balanced output.'),
});

export type ReadOptions = z.input<typeof readOptionsSchema>;
export type TableOptions = z.input<typeof tableOptionsSchema>;
export type Limits = z.output<typeof limitsSchema>;
