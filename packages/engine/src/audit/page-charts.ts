import { type AuditedColumn, type Histogram, percent } from '@ballast/core';
import { type Markup, markup, named, width } from './markup.ts';

/** The style class that colours each class of the data. */
export type Tones = (label: string) => string;

const HEIGHT = 100;
const LISTED_LEVELS = 6;

/** The largest class is grey, so that colour goes to the rare ones, the rarest first. */
export function tonesOf(classes: readonly { label: string }[]): Tones {
  const fromRarest = new Map(
    classes
      .slice(1)
      .slice(-7)
      .reverse()
      .map(({ label }, place) => [label, place + 1]),
  );
  return (label) => `tone${fromRarest.get(label) ?? 0}`;
}

export function swatch(label: string, tones: Tones): Markup {
  return markup`<span class="key"><i class="swatch ${tones(label)}"></i>${named(label)}</span>`;
}

export function bar(share: number, tone: string): Markup {
  return markup`<div class="track">${share > 0 && markup`<i class="${tone}" style="width:${width(share)}"></i>`}</div>`;
}

interface Series {
  label: string;
  shares: number[];
}

function seriesOf({ classes }: Histogram, shown: (label: string, place: number) => boolean): Series[] {
  return classes
    .filter(({ label }, place) => shown(label, place))
    .map(({ label, counts, other, missing }) => {
      const rows = counts.reduce((sum, count) => sum + count, other + missing);
      return { label, shares: counts.map((count) => count / rows) };
    });
}

function steps(series: readonly Series[], edges: readonly number[], isDate: boolean, tones: Tones): Markup {
  const tallest = Math.max(...series.flatMap(({ shares }) => shares)) || 1;
  const outlines = series.map(({ label, shares }) => {
    const tops = shares.map(
      (share, bin) => `V${(HEIGHT - (HEIGHT - 2) * (share / tallest)).toFixed(1)}H${bin + 1}`,
    );
    return markup`<path class="${tones(label)}" d="M0 ${HEIGHT}${tops}V${HEIGHT}"/>`;
  });
  const tick = (edge: number): string =>
    isDate ? new Date(edge).toISOString().slice(0, 10) : String(Number(edge.toPrecision(12)));
  return markup`<svg role="img" aria-label="Histogram by class" viewBox="0 0 ${edges.length - 1} ${HEIGHT}" preserveAspectRatio="none">${outlines}</svg>
<div class="ticks"><span>${tick(edges[0])}</span><span>${tick(edges.at(-1)!)}</span></div>`;
}

function levelBars(series: readonly Series[], levels: readonly string[], tones: Tones): Markup {
  const rows = levels
    .slice(0, LISTED_LEVELS)
    .map(
      (level, bin) =>
        markup`${named(level)}<div>${series.map(({ label, shares }) => bar(shares[bin], tones(label)))}</div>`,
    );
  return markup`<div class="levels">${rows}</div>`;
}

/** Draws the largest class and the one that the column sets furthest apart: more would hide each other. */
export function columnChart(column: AuditedColumn, histogram: Histogram, rows: number, tones: Tones): Markup {
  const { name, role, missing, overlap, overlapLabel } = column;
  const partner = overlapLabel ?? histogram.classes.at(-1)!.label;
  const series = seriesOf(histogram, (label, place) => place === 0 || label === partner);
  return markup`<figure>
<figcaption>${named(name)}${overlap !== null && markup`<span>${Math.round(100 * overlap)}% overlap</span>`}</figcaption>
${histogram.edges ? steps(series, histogram.edges, role === 'date', tones) : levelBars(series, histogram.levels!, tones)}
<div class="legend">${series.map(({ label }) => swatch(label, tones))}${missing > 0 && markup`<span>${percent(missing / rows)} missing</span>`}</div>
</figure>`;
}
