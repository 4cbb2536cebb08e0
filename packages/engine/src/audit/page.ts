import { type AuditResult, counted, percent, rounded, verdictText } from '@ballast/core';
import { Markup, markup, named, section } from './markup.ts';
import { tonesOf } from './page-charts.ts';
import { findingsSection } from './page-findings.ts';
import {
  classesSection,
  columnsSection,
  difficultySection,
  driftSection,
  slicingSection,
} from './page-sections.ts';
import { PAGE_STYLE } from './page-style.ts';

const LISTED_VIOLATIONS = 8;

function verdictBanner(result: AuditResult): Markup {
  const { passed, violations } = result;
  const unlisted = violations.length - LISTED_VIOLATIONS;
  const items = violations.slice(0, LISTED_VIOLATIONS).map(({ message }) => markup`<li>${message}</li>`);
  return markup`<div class="verdict ${passed ? 'passed' : 'failed'}"><strong>${passed ? 'Passed' : 'Failed'}</strong>
<div><p>${verdictText(result)}</p>${!passed && markup`<ul>${items}${unlisted > 0 && markup`<li>And ${unlisted} more.</li>`}</ul>`}</div></div>`;
}

function figures({ grade, imbalanceRatio, majorityAccuracy, entropy }: AuditResult): Markup {
  const tiles = [
    ['Grade', grade, 'imbalanced past 60:40, severe past 90:10, extreme past 99:1'],
    [
      'Imbalance ratio',
      imbalanceRatio === null ? '–' : `${rounded(imbalanceRatio)} : 1`,
      'the largest class to the smallest',
    ],
    [
      'Majority accuracy',
      majorityAccuracy === null ? '–' : percent(majorityAccuracy),
      'from always answering with the largest class',
    ],
    ['Entropy', entropy === null ? '–' : rounded(entropy), '1 when the classes are equal'],
  ];
  return markup`<dl class="panel">${tiles.map(([name, value, note]) => markup`<div><dt>${name}</dt><dd>${value}</dd><dd>${note}</dd></div>`)}</dl>`;
}

/** A result, fresh or stored, as one HTML page that has no script and loads nothing. */
export function auditPage(result: AuditResult, title: string): string {
  const { rows, columnCount, classes, testOverlap, warnings, seed } = result;
  const tones = tonesOf(classes);
  const facts = [
    counted(rows, 'row'),
    `${counted(columnCount, 'column')} and the label`,
    counted(classes.length, 'class', 'classes'),
    ...(testOverlap ? [`${counted(testOverlap.sharedRows, 'row')} shared with the test set`] : []),
  ];
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Audit of ${title}</title>
<style>${new Markup(PAGE_STYLE)}</style>
</head>
<body><main>
<header><p class="brand">Ballast audit</p><h1>${named(title)}</h1><p class="lead">${facts.join(' · ')}</p></header>
${verdictBanner(result)}
${figures(result)}
${classesSection(result, tones)}
${findingsSection(result)}
${driftSection(result, tones)}
${difficultySection(result, tones)}
${result.slicings.map((slicing) => slicingSection(slicing, tones))}
${columnsSection(result, tones)}
${warnings.length > 0 && section('Warnings', 'From reading and measuring the file.', markup`<ul>${warnings.map(({ message }) => markup`<li>${message}</li>`)}</ul>`)}
<footer>Counts take in every row. Difficulty, overlap and feature drift use a sample of each class (seed ${seed}).</footer>
</main></body>
</html>
`.source;
}
