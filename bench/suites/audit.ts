import type { Case, Suite } from '../case.ts';
import { csvFile, matrixFiles } from '../data.ts';
import { SHAPES, type ShapeName } from '../shapes.ts';
import { BALLAST, timeProcess, timeScript } from '../timing.ts';

const gradeOf = (json: string): string => (JSON.parse(json) as { grade: string }).grade;

function command(shape: ShapeName, target?: number): Case {
  return {
    work: '`ballast audit`, CSV, whole process',
    data: SHAPES[shape].about,
    ours: async () =>
      timeProcess([...BALLAST, 'audit', await csvFile(shape), '--label', 'Class', '--json'], gradeOf),
    target,
  };
}

/** Through the library, which lets the process report its peak memory. */
function growth(shape: ShapeName): Case {
  return {
    work: '`audit`, in memory',
    data: SHAPES[shape].about,
    ours: async () => timeScript('ours/audit.ts', await matrixFiles(shape)),
  };
}

export default {
  title: 'Audit',
  cases: [
    command('card', 3),
    ...(['wide', 'classes', 'mixed', 'small'] as const).map((shape) => command(shape)),
    ...(['card', 'card-10x', 'card-10m'] as const).map(growth),
  ],
} satisfies Suite;
