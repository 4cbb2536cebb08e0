import {
  InputError,
  type Labels,
  UNLABELLED,
  type Warning,
  classOfCell,
  counted,
  mergeLabels,
  quote,
  quoteList,
  sharedArray,
} from '@ballast/core';
import {
  type ColumnProfile,
  type LabelChange,
  isNotAvailable,
  levelOf,
  looseName,
  optionName,
  pastLimit,
} from '@ballast/formats';
import type { z } from 'zod';
import type { Limits, tableOptionsSchema } from '../options.ts';

type LabelOptions = z.output<typeof tableOptionsSchema>;
type Classes = (string | null)[];

const REST = 'rest';
const ABSENT_CLASS = 'ONE_VS_REST_ABSENT';
/** Well above the limit on classes, so that many labels can still be merged into few. */
export const MOST_LABEL_SPELLINGS = 50_000;
/** More different fractions than this, with few repeats, are measurements however small the file. */
const MOST_FRACTIONAL_CLASSES = 20;

const isNumber = (label: string) => /^[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?$/i.test(label);
/** Spreadsheets and pandas turn 1 into 1.0 and back. */
const withoutZeroFraction = (label: string) => label.replace(/^(-?\d+)[.,]0+$/, '$1');
const isSameLabel = (left: string, right: string) =>
  withoutZeroFraction(levelOf(left)) === withoutZeroFraction(levelOf(right));
const distinct = (classes: Classes) => [...new Set(classes)].filter((name) => name !== null);

function withOneSpelling(classes: Readonly<Classes>): Classes {
  const spellings = new Set(classes);
  return classes.map((name) =>
    name !== null && spellings.has(withoutZeroFraction(name)) ? withoutZeroFraction(name) : name,
  );
}

function classesOfLevels(levels: readonly string[]): Classes {
  const present = levels.filter((level) => !isNotAvailable(level));
  // An output of one class against the rest must read back with the same rows unlabelled.
  const others = present.filter((level) => level !== REST);
  const isTyped =
    present.length > 1 &&
    (others.every(isNumber) || others.every((level) => /^(?:true|false)$/i.test(level)));
  return withOneSpelling(levels.map((level) => (isTyped && isNotAvailable(level) ? null : level)));
}

/** The levels whose class the options changed, or that they mapped to blank. */
function changedLabels(
  levels: readonly string[],
  classes: Classes,
  { mapLabel }: LabelOptions,
): LabelChange['labels'] {
  const before = classesOfLevels(levels);
  const isMapped = (code: number) => mapLabel.some(({ from }) => isSameLabel(levels[code], from));
  const changes = (name: string | null, code: number) => {
    const old = before[code];
    if (name === null) return isMapped(code);
    return old === null || !isSameLabel(name, old) || (name !== old && isMapped(code));
  };
  return new Map([...classes.entries()].filter(([code, name]) => changes(name, code)));
}

function mapped(levels: readonly string[], { mapLabel }: LabelOptions, warnings: Warning[]): Classes {
  const classes = classesOfLevels(levels);
  const targets = new Map<number, string | null>();
  for (const { from, to } of mapLabel) {
    const codes = [...levels.keys()].filter((code) => isSameLabel(levels[code], from));
    const target = classOfCell(levelOf(to));
    if (codes.length === 0) {
      warnings.push({
        code: 'MAPPED_LABEL_ABSENT',
        message: `No row has the label ${quote(from)}, so mapping it changes nothing.`,
      });
    }
    for (const code of codes) {
      if (targets.has(code) && targets.get(code) !== target) {
        throw new InputError(
          'BAD_PARAMETER',
          `The label ${quote(from)} is mapped to two classes. Map it once.`,
          'mapLabel',
        );
      }
      targets.set(code, target);
      classes[code] = target;
    }
  }
  return withOneSpelling(classes);
}

/** The first two labels that have the same `key`, among those that the options keep apart. */
function lookalikes(
  names: readonly string[],
  { oneVsRest }: LabelOptions,
  key: (name: string) => string,
): string[] | undefined {
  const seen = new Map<string, string>();
  for (const name of names.filter((each) => oneVsRest === undefined || key(each) === key(oneVsRest))) {
    const other = seen.get(key(name));
    if (other !== undefined) return [other, name].sort();
    seen.set(key(name), name);
  }
  return undefined;
}

const howToMerge = (from: string, to: string) =>
  `the option mapLabel (--map-label ${quote(`${from}=${to}`)})`;

function checkSpellings(names: readonly string[], options: LabelOptions, warnings: Warning[]): void {
  const [upper, lower] = lookalikes(names, options, looseName) ?? [];
  if (upper !== undefined && !options.keepLabelCase) {
    throw new InputError(
      'LABEL_CASE_UNCLEAR',
      `The labels ${quote(lower)} and ${quote(upper)} differ only in letter case. ` +
        `Merge them with ${howToMerge(upper, lower)}, or keep them apart with ${optionName('keepLabelCase')}.`,
      'keepLabelCase',
    );
  }
  const [plain, other] =
    lookalikes(names, options, (name) => name.normalize('NFKC').replace(/\.$/, '')) ?? [];
  if (plain === undefined) return;
  const message = `The labels ${quote(plain)} and ${quote(other)} look alike, but count as two classes. To merge them, use ${howToMerge(other, plain)}.`;
  warnings.push({ code: 'LABELS_LOOK_ALIKE', message });
}

function againstRest(classes: Classes, chosen: string, warnings: Warning[]): Classes {
  const names = distinct(classes);
  const one = names.find((name) => isSameLabel(name, chosen));
  if (one === REST) {
    const message = `The class to keep apart cannot be called "${REST}", as all others will be. Rename it with ${optionName('mapLabel')}.`;
    throw new InputError('BAD_PARAMETER', message, 'oneVsRest');
  }
  if (one === undefined) {
    const message = `No row has the label ${quote(chosen)}, so every row counts as "${REST}". The labels are ${quoteList(names)}.`;
    warnings.push({ code: ABSENT_CLASS, message });
  }
  return classes.map((name) => (name === null || name === one ? name : REST));
}

/** For work that needs the class to keep apart, where an audit only notes that it is gone. */
export function refuseAbsentClass(warnings: readonly Warning[]): void {
  const absent = warnings.find(({ code }) => code === ABSENT_CLASS);
  if (absent) throw new InputError('NO_SUCH_CLASS', `${absent.message} Name one of them.`, 'oneVsRest');
}

function checkClassCount(
  column: string,
  names: readonly string[],
  overflowed: boolean,
  rowCount: number,
  limits: Limits,
): void {
  const tooMany = overflowed || names.length > limits.classes;
  const measured =
    names.length > Math.max(MOST_FRACTIONAL_CLASSES, rowCount / 2) &&
    names.some((name) => /[.,]\d*[1-9]/.test(name));
  if (
    (tooMany || measured) &&
    names.every(isNumber) &&
    (overflowed || names.length > MOST_FRACTIONAL_CLASSES)
  ) {
    const size = overflowed ? 'thousands of different numbers' : counted(names.length, 'different number');
    throw new InputError(
      'REGRESSION_TARGET',
      `The label column ${quote(column)} holds ${size}, so it is probably a regression target, not classes. ` +
        `Name another column, or sort its values into classes first.${tooMany ? ` The limit is ${counted(limits.classes, 'class', 'classes')} (BALLAST_MAX_CLASSES).` : ''}`,
      'label',
    );
  }
  if (tooMany)
    throw pastLimit(`The label column ${quote(column)} has more different values than`, 'classes', limits);
}

/** Turns the label column's codes into classes, as the options say. */
export function makeLabels(
  column: { name: string; profile: ColumnProfile; codes: Float64Array },
  options: LabelOptions,
  limits: Limits,
  warnings: Warning[],
): { labels: Labels; changed: LabelChange['labels'] } {
  const { content, levels = [] } = column.profile;
  const rowCount = column.codes.length;
  if (content === 'opaque') {
    throw new InputError(
      'BAD_COLUMN_ROLE',
      `Column ${quote(column.name)} holds nested or binary values, so it cannot be the label. Name another.`,
      'label',
    );
  }
  if (content === 'text')
    checkClassCount(
      column.name,
      levels.filter((level) => !isNotAvailable(level)),
      true,
      rowCount,
      limits,
    );
  let classes = mapped(levels, options, warnings);
  const names = distinct(classes);
  if (options.oneVsRest !== undefined) classes = againstRest(classes, options.oneVsRest, warnings);
  checkClassCount(column.name, distinct(classes), false, rowCount, limits);
  checkSpellings(names, options, warnings);

  const codes = sharedArray(Int32Array, rowCount);
  for (let row = 0; row < rowCount; row++)
    codes[row] = Number.isNaN(column.codes[row]) ? UNLABELLED : column.codes[row];
  return { labels: mergeLabels(codes, classes), changed: changedLabels(levels, classes, options) };
}
