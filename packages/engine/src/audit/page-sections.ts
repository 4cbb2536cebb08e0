import {
  type AuditReport,
  type ClassDrift,
  type Estimate,
  type Slicing,
  counted,
  percent,
  rounded,
} from '@ballast/core';
import { type Content, type Markup, markup, named, section, table, whole, width } from './markup.ts';
import { type Tones, bar, columnChart, swatch } from './page-charts.ts';

const ROW_TYPES = ['safe', 'borderline', 'rare', 'outlier'] as const;
const OPEN_CHARTS = 12;
/** The drift plot runs from this many halvings to this many doublings. */
const DOUBLINGS = 3;

export function classesSection({ classes }: AuditReport, tones: Tones): Content {
  const rows = classes.map(({ label, count, share, weight }) => [
    swatch(label, tones),
    bar(share / classes[0].share, tones(label)),
    whole(count),
    percent(share),
    rounded(weight),
  ]);
  const lead = 'The weights would give every class the same say in a model.';
  return (
    rows.length > 0 && section('Classes', lead, table(['Class', '', '#Rows', '#Share', '#Weight'], rows))
  );
}

function withInterval({ share, low, high }: Estimate): Markup {
  return markup`${percent(share)}${low < high && markup` <small>${percent(low)} to ${percent(high)}</small>`}`;
}

export function difficultySection({ difficulty }: AuditReport, tones: Tones): Content {
  if (!difficulty) return null;
  const rows = difficulty.classes.map((each) => [
    swatch(each.label, tones),
    markup`<div class="track stack">${ROW_TYPES.filter((type) => each[type].share > 0).map(
      (type) =>
        markup`<i class="${type}" style="width:${width(each[type].share)}" title="${type}: ${percent(each[type].share)}"></i>`,
    )}</div>`,
    withInterval(each.safe),
    withInterval(each.neighborError),
    whole(each.sampledRows),
  ]);
  return section(
    'Difficulty',
    'Of its five nearest rows, a safe row has four or five in its own class, a borderline row two or three, a rare row one and an outlier none. Ranges are 95% intervals.',
    [
      table(['Class', '', '#Safe', '#Nearest row differs', '#Rows tried'], rows),
      markup`<div class="legend">${ROW_TYPES.map((type) => markup`<span class="key"><i class="swatch ${type}"></i>${type}</span>`)}</div>`,
    ],
  );
}

function ratioPlot({ rateRatio, low, high, status }: ClassDrift): Markup {
  const at = (ratio: number | null): number =>
    Math.max(0, Math.min(1, 0.5 + Math.log2(ratio ?? Infinity) / (2 * DOUBLINGS)));
  return markup`<div class="ratio ${status === 'steady' ? 'tone0' : 'tone1'}"><i style="left:${width(at(low))};width:${width(at(high) - at(low))}"></i><b style="left:${width(at(rateRatio))}"></b></div>`;
}

export function driftSection({ drift }: AuditReport, tones: Tones): Content {
  if (!drift) return null;
  const rows = drift.classes.map((each) => [
    swatch(each.label, tones),
    ratioPlot(each),
    percent(each.baselineShare),
    percent(each.share),
    each.rateRatio !== null &&
      each.high !== null &&
      markup`× ${rounded(each.rateRatio)} <small>${rounded(each.low)} to ${rounded(each.high)}</small>`,
    markup`<span class="tag ${each.status === 'steady' ? 'info' : 'warning'}">${each.status}</span>`,
  ]);
  return section(
    'Drift',
    `Each class's share against a baseline of ${counted(drift.baselineRows, 'row')}. The upright line is no change, and the intervals hold together at 99%.`,
    table(['Class', '', '#Baseline', '#Now', '#Rate ratio', '#Status'], rows),
  );
}

export function slicingSection({ column, label, rate, sliceCount, slices }: Slicing, tones: Tones): Markup {
  const highest = Math.max(...slices.map((slice) => slice.rate)) || 1;
  const rows = slices.map((slice) => [
    slice.value === null ? markup`<em>missing</em>` : named(slice.value),
    bar(slice.rate / highest, tones(label)),
    whole(slice.rows),
    percent(slice.rate),
    slice.standing !== 'usual' && markup`<span class="tag warning">${slice.standing}</span>`,
  ]);
  const listed =
    slices.length < sliceCount ? ` ${slices.length} of ${whole(sliceCount)} slices are listed.` : '';
  return section(
    `Slices by ${column}`,
    `The rate of class “${label}”, which is ${percent(rate)} overall.${listed}`,
    table(['Slice', '', '#Rows', '#Rate', '#Stands out'], rows),
  );
}

export function columnsSection({ columns, columnCount, rows }: AuditReport, tones: Tones): Content {
  const charts = columns
    .toSorted((left, right) => (left.overlap ?? 2) - (right.overlap ?? 2))
    .flatMap((column) => (column.histogram ? [columnChart(column, column.histogram, rows, tones)] : []));
  if (charts.length === 0) return null;
  const folded = charts.slice(OPEN_CHARTS);
  return section(
    'Columns',
    `${whole(charts.length)} of ${counted(columnCount, 'column')}, those that best tell the classes apart first. Each class is scaled to its own size, and the outer bins take the tails.`,
    markup`<div class="charts">${charts.slice(0, OPEN_CHARTS)}</div>
${folded.length > 0 && markup`<details><summary>${folded.length} more</summary><div class="charts">${folded}</div></details>`}`,
  );
}
