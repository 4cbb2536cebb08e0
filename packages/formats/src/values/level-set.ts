import { isBlank } from './missing.ts';

/** A Map holds no more entries than 2^24. */
export const MOST_LEVELS = 16_000_000;
const SAMPLE_LEVELS = 20;

/** The category that a text names. Outer spaces, no-break spaces and the way an accent is stored do not count. */
export function levelOf(text: string): string {
  return text
    .trim()
    .replaceAll(/[\u00a0\u202f]/g, ' ')
    .normalize('NFC');
}

/** Numbers a column's different texts in order of appearance. */
export class LevelSet {
  readonly #codes = new Map<string, number>();
  readonly #mostLevels: number;
  overflowed = false;

  constructor(mostLevels: number) {
    this.#mostLevels = Math.min(mostLevels, MOST_LEVELS);
  }

  /** NaN for a missing cell. */
  codeOf(text: string): number {
    const trimmed = text.trim();
    if (isBlank(trimmed)) return NaN;
    if (this.overflowed) return 0;
    const level = levelOf(trimmed);
    const known = this.#codes.get(level);
    if (known !== undefined) return known;
    this.overflowed = this.#codes.size === this.#mostLevels;
    this.#codes.set(level, this.#codes.size);
    return this.#codes.size - 1;
  }

  describe(): { content: 'codes' | 'text' | 'nothing'; levels: string[] } {
    const levels = [...this.#codes.keys()];
    if (this.overflowed) return { content: 'text', levels: levels.slice(0, SAMPLE_LEVELS) };
    return { content: levels.length > 0 ? 'codes' : 'nothing', levels };
  }
}
