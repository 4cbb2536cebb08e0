import { type AuditResult, type FindingGroup, findingGroups } from '@ballast/core';
import { type Markup, markup, section } from './markup.ts';

const OPEN_FINDINGS = 4;

function findingItem({ id, message, exampleRows, reason }: FindingGroup['findings'][number]): Markup {
  return markup`<li>${message}${reason && markup` <em>Accepted: ${reason}</em>`}
<small><code>${id}</code>${exampleRows.length > 0 && markup`<span>Example rows: ${exampleRows.join(', ')}</span>`}</small></li>`;
}

function groupCard({ code, severity, standing, remedy, findings }: FindingGroup): Markup {
  const title = code
    .replaceAll('_', ' ')
    .replace(/^(ID|.)(.*)/, (_, head: string, tail: string) => head + tail.toLowerCase());
  const folded = findings.slice(OPEN_FINDINGS);
  return markup`<article class="finding">
<div><h3>${title}</h3><span class="tag ${severity}">${severity === 'info' ? 'note' : severity}</span>
${standing !== 'open' && markup`<span class="tag ${standing}">${standing === 'fails' ? 'fails the policy' : standing}</span>`}</div>
<div><ul>${findings.slice(0, OPEN_FINDINGS).map(findingItem)}</ul>
${folded.length > 0 && markup`<details><summary>${folded.length} more</summary><ul>${folded.map(findingItem)}</ul></details>`}
${standing !== 'accepted' && markup`<p class="remedy"><b>What to do</b> ${remedy.split('`').map((part, place) => (place % 2 === 1 ? markup`<code>${part}</code>` : part))}</p>`}</div>
</article>`;
}

export function findingsSection(result: AuditResult): Markup {
  const groups = findingGroups(result);
  if (groups.length === 0) return section('Findings', 'No check found anything.', null);
  return section(
    'Findings',
    'A policy can accept a finding by its id. Example rows count from 0, without the header.',
    markup`<div class="panel">${groups.map(groupCard)}</div>`,
  );
}
