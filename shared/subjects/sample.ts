import { tidyTextKey } from '../reviews/text-key.ts';

/** A share measured on this many reviews has a standard error of 0.7 points at most. */
export const SAMPLE_REVIEWS = 5_000;
/** Fewer reviews are read where they are very long. */
const SAMPLE_CHARACTERS = 8_000_000;

/**
 * The distinct texts with the lowest hashes. That is a uniform sample which depends on the texts alone, and not on
 * their order or on how often each was added.
 */
export class TextSample {
  private readonly byKey = new Map<number, string>();
  private characters = 0;
  /** Texts with this key or a higher one have lost their place for good. */
  private ceiling = Number.POSITIVE_INFINITY;

  constructor(texts: Iterable<string> = []) {
    for (const text of texts) this.add(text);
  }

  add(text: string, key = tidyTextKey(text)): void {
    if (text === '' || key >= this.ceiling || this.byKey.has(key)) return;
    // Blank lines have no part in the key, so they must have none in the text that stands for it.
    this.byKey.set(key, text.replaceAll('\n\n', '\n'));
    this.characters += text.length;
    if (this.byKey.size > 2 * SAMPLE_REVIEWS || this.characters > 2 * SAMPLE_CHARACTERS) this.trim();
  }

  addAll(other: TextSample): void {
    for (const [key, text] of other.byKey) this.add(text, key);
  }

  /** In the order of their hashes. */
  texts(): string[] {
    this.trim();
    return [...this.byKey.values()];
  }

  /** Parts some texts into those of their sample, in its order, and the rest. Each comes with its place among them. */
  static divide(texts: string[]): Record<'sampled' | 'rest', [number, string][]> {
    const sample = new TextSample();
    const places = new Map<number, number>();
    for (const [place, text] of texts.entries()) {
      const key = tidyTextKey(text);
      sample.add(text, key);
      if (!places.has(key)) places.set(key, place);
    }
    sample.trim();
    const sampled = new Map([...sample.byKey].map(([key, text]) => [places.get(key) as number, text]));
    return { sampled: [...sampled], rest: [...texts.entries()].filter(([place]) => !sampled.has(place)) };
  }

  private trim(): void {
    const entries = [...this.byKey].sort(([a], [b]) => a - b);
    this.byKey.clear();
    this.characters = 0;
    for (const [key, text] of entries) {
      if (this.byKey.size === SAMPLE_REVIEWS || this.characters >= SAMPLE_CHARACTERS) {
        this.ceiling = key;
        return;
      }
      this.byKey.set(key, text);
      this.characters += text.length;
    }
  }
}
