/** A word without its case and spacing. Signs stay, since A+ and A- are different grades. */
export const wordKey = (word: string): string => word.toLowerCase().replace(/[\s_]+|-(?=\p{L})/gu, '');
