import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Case, Runs } from './case.ts';

const PAGE = join(import.meta.dirname, '../docs/benchmarks.md');

export const TABLE_HEAD = [
  '| Work | Data | Ballast | First run | Peak memory | Peer | Ratio | Target |',
  '| --- | --- | ---: | ---: | ---: | --- | ---: | --- |',
];

/** The median, leaving out the first run as a warm-up if there are more than two. */
function typical({ seconds }: Runs): number {
  const sorted = seconds.slice(seconds.length > 2 ? 1 : 0).sort((left, right) => left - right);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function rounded(value: number): string {
  return value >= 100
    ? Math.round(value).toLocaleString('en')
    : String(Number(value.toPrecision(value < 10 ? 2 : 3)));
}

function duration(seconds: number): string {
  return seconds < 1 ? `${rounded(seconds * 1000)} ms` : `${rounded(seconds)} s`;
}

export function tableRow({ work, data, peer, target }: Case, ours: Runs, theirs: Runs | undefined): string {
  const ratio = theirs && typical(theirs) / typical(ours);
  const isMet = target === undefined || (peer ? (ratio ?? Infinity) >= target : typical(ours) <= target);
  const goal = target === undefined ? '' : peer ? `${target}×` : duration(target);
  const over = theirs?.unfinished ? 'over ' : '';
  const cells = [
    work,
    data,
    duration(typical(ours)),
    duration(ours.seconds[0]),
    ours.peakMebibytes ? `${rounded(ours.peakMebibytes)} MiB` : '',
    theirs ? `${peer!.name} ${over}${duration(typical(theirs))}` : '',
    ratio ? `${over}${rounded(ratio)}×` : '',
    isMet ? goal : `${goal}, **missed**`,
  ];
  return `| ${cells.join(' | ')} |`;
}

const keyOf = (row: string): string =>
  row
    .split('|', 3)
    .map((cell) => cell.trim())
    .join('|');

/** Puts a row in the table under the heading `title`, in place of the row for the same work and data. */
export function saveRow(title: string, row: string): void {
  const lines = readFileSync(PAGE, 'utf8').trimEnd().split('\n');
  if (!lines.includes(`## ${title}`)) lines.push('', `## ${title}`, '', ...TABLE_HEAD);
  const heading = lines.indexOf(`## ${title}`);
  let place = lines.findIndex((line, index) => index > heading && line.startsWith('|'));
  while (lines[place]?.startsWith('|') && keyOf(lines[place]) !== keyOf(row)) place++;
  lines.splice(place, lines[place]?.startsWith('|') ? 1 : 0, row);
  writeFileSync(PAGE, `${lines.join('\n')}\n`);
}
