import { hash } from 'node:crypto';

/** 53 bits of a text's SHA-256, which is as many as a number holds. */
export function keyOf(text: string): number {
  const digest = hash('sha256', text);
  return (Number.parseInt(digest.slice(0, 6), 16) >>> 3) * 2 ** 32 + Number.parseInt(digest.slice(6, 14), 16);
}

/**
 * A text with composed accents, plain spaces, plain line ends and one blank line between paragraphs, so that each
 * way of saving it gives the same. The scanner finds the same words, sentences and paragraphs in it as in the original.
 */
export function tidyText(saved: string): string {
  const text = saved.normalize().replaceAll('\u00a0', ' ').trim();
  if (!text.includes('\n') && !text.includes('\r')) return text;
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  return lines.filter((line, index) => line !== '' || lines[index - 1] !== '').join('\n');
}

/** As `textKeyOf`, for a text that is tidy already. */
export const tidyTextKey = (tidy: string): number => keyOf(tidy.replaceAll('\n\n', '\n'));

/**
 * The key by which versions are compared on the same reviews. It is stored with their predictions, so it must never
 * change. Blank lines have no part in it.
 */
export const textKeyOf = (text: string): number => tidyTextKey(tidyText(text));
