/**
 * Each row's fold. Distinct keys are dealt out in turn, so the folds are even, random (rows are in the order of a
 * hash) and the same on every run, and rows with one key share a fold.
 */
export function assignFolds(foldKeys: Float64Array, foldCount: number): Uint8Array {
  const dealt = new Map<number, number>();
  return Uint8Array.from(foldKeys, (key) => {
    if (!dealt.has(key)) dealt.set(key, dealt.size % foldCount);
    return dealt.get(key) as number;
  });
}

/** The rows outside a fold, and those in it. */
export function splitRows(folds: Uint8Array, fold: number): { fitted: Int32Array; heldOut: Int32Array } {
  const [fitted, heldOut]: number[][] = [[], []];
  for (let row = 0; row < folds.length; row++) (folds[row] === fold ? heldOut : fitted).push(row);
  return { fitted: new Int32Array(fitted), heldOut: new Int32Array(heldOut) };
}
