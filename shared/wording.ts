export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const countOf = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Users' headers or words for a message: quoted, with control characters escaped, and neither long nor many. */
export function quoteAll(names: string[]): string {
  const shown = names.slice(0, 20).map((name) => JSON.stringify(name.length > 50 ? `${name.slice(0, 50)}…` : name));
  return shown.join(', ') + (names.length > shown.length ? ', …' : '');
}

/** Ends a message with the settings that settle the matter. */
export const inConfig = (settings: object): string => `in facetrate.json: ${JSON.stringify(settings)}`;
