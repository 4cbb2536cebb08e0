import { counted, quote } from '../../problems.ts';
import type { ClassRows } from '../classes.ts';
import { EXAMPLE_ROWS, type Finding, finding } from '../finding.ts';

const SHORTEST_WORD_WITH_A_SLIP = 5;
/** A slip of the hand is far rarer than the word that was meant. */
const LARGEST_SHARE_OF_SLIPS = 0.05;

/** Without case, accents, quotes, a final stop and what parts words. Signs and decimal points stay: -1 is not 1. */
function plainSpelling(label: string): string {
  return label
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/(?<=\p{Script=Latin})\p{M}+|["'\p{Cf}]|\.$/gu, '')
    .replaceAll(/(?<=\p{L})[\s_-]+(?=[\p{L}\p{N}])/gu, '');
}

/** One letter added, dropped, changed, or swapped with the next. */
function isOneSlipApart(meant: string, typed: string): boolean {
  if (meant.length < SHORTEST_WORD_WITH_A_SLIP || Math.abs(meant.length - typed.length) > 1) return false;
  const shorter = Math.min(meant.length, typed.length);
  let start = 0;
  while (start < shorter && meant[start] === typed[start]) start++;
  let end = 0;
  while (end < shorter - start && meant.at(-1 - end) === typed.at(-1 - end)) end++;
  const [left, right] = [meant, typed].map((word) => word.slice(start, word.length - end));
  if (!/^\p{L}{1,4}$/u.test(left + right)) return false;
  if (left.length === 2) return right === left[1] + left[0];
  // "type a" and "type b" are a series.
  return right.length <= 1 && (left.length !== right.length || end > 0);
}

export function similarLabels(classes: readonly ClassRows[]): Finding[] {
  const spellings = classes.map(({ label }) => plainSpelling(label));
  return classes.flatMap(({ label, count, rows }, place) => {
    const meant = classes.find(
      (larger, other) =>
        other < place &&
        (spellings[other] === spellings[place] ||
          (count <= LARGEST_SHARE_OF_SLIPS * larger.count &&
            isOneSlipApart(spellings[other], spellings[place]))),
    );
    if (!meant) return [];
    return finding({
      code: 'SIMILAR_LABELS',
      severity: 'warning',
      label,
      subject: [label, meant.label].sort(),
      message: `The labels ${quote(label)} (${counted(count, 'row')}) and ${quote(meant.label)} (${counted(meant.count, 'row')}) are spelled almost alike.`,
      remedy: 'If they are one class, merge them with the option mapLabel (--map-label FROM=TO).',
      evidence: { rows: count },
      exampleRows: [...rows.subarray(0, EXAMPLE_ROWS)],
    });
  });
}
