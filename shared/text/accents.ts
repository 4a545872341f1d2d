/** A word as people type it in haste: "habitación" is "habitacion". Only Latin letters lose their marks. */
export const withoutAccents = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize();
