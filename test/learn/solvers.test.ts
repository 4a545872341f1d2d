import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bags } from '../../shared/learn/bags.ts';
import { choleskySolver } from '../../shared/learn/cholesky.ts';
import { minimise } from '../../shared/learn/lbfgs.ts';
import { lengthOf, quantise, scoreRow } from '../../shared/learn/linear.ts';
import { designOf, fitLinear } from '../../shared/learn/linear-fit.ts';
import { ordinalProbabilities } from '../../shared/learn/ordinal.ts';
import { fitOrdinal, ordinalShapes } from '../../shared/learn/ordinal-fit.ts';

const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

function bagsOf(rows, columnCount) {
  const bags = new Bags(columnCount, rows.length);
  for (const row of rows) {
    bags.reserve(row.length);
    for (const column of row) bags.add(column);
    bags.endRow();
  }
  return bags;
}

test('a bag has each column once, however many rows came before', () => {
  const bags = bagsOf([[1, 2, 1], ...Array(65_534).fill([0]), [2, 2, 1]], 3);
  expect([...bags.columns.subarray(0, bags.starts[1])]).toEqual([1, 2]);
  expect([...bags.columns.subarray(bags.starts[65_535], bags.starts[65_536])]).toEqual([2, 1]);
});

test('Cholesky solves a small system', () => {
  const vector = Float64Array.of(8, 8);
  choleskySolver(Float64Array.of(4, 2, 2, 3), 2)(vector);
  expect([...vector]).toEqual(near([1, 2], 10));
});

test('L-BFGS finds the least of a badly scaled function', () => {
  function evaluate([x, y], gradient) {
    gradient.set([Math.exp(x) - 2, 200 * (y - 3)]);
    return Math.exp(x) - 2 * x + 100 * (y - 3) ** 2;
  }
  expect([...minimise({ evaluate, precondition() {} }, Float64Array.of(0, 0), 1e-14)]).toEqual(near([Math.LN2, 3], 5));
});

test('a linear fit recovers each output, passes over missing targets, and survives rounding to 16 bits', () => {
  const rows = fc.sample(fc.noBias(fc.tuple(fc.nat(1), fc.nat(1))), 400).map(([a, b]) => [a, 2 + b]);
  const design = designOf(bagsOf(rows, 4), new Float32Array(4).fill(1), 0);
  const outputs = [1, 2, 3, 4, 5].map((size) => ({
    targets: Float32Array.from(rows, ([a, b], row) => (row % (size + 1) === 0 ? Number.NaN : size * a - b)),
    penalty: 0.5,
    hinged: false,
  }));
  const model = fitLinear(design, Int32Array.from(rows.keys()), outputs, design.norm.idf);
  const probes = bagsOf(
    [
      [0, 2],
      [1, 3],
    ],
    4,
  );
  for (const form of [model, quantise(model)]) {
    const [low, high] = [0, 1].map((row) => {
      const scores = new Float64Array(8);
      scoreRow(probes, row, lengthOf(probes, row, form), form, 8, scores);
      return scores;
    });
    expect(outputs.map((_, output) => high[output] - low[output])).toEqual(near([0, 1, 2, 3, 4], 2));
  }
});

test('an ordinal fit gives back the frequencies of its data, and little to a point that nobody gave', () => {
  const counts = new Map([
    [-1, [600, 300, 0, 100]],
    [1, [100, 200, 0, 700]],
  ]);
  const rows = [...counts].flatMap(([input, own]) =>
    own.flatMap((count, rating) => Array(count).fill([input, rating])),
  );
  const points = [1, 2, 3, 4];
  const problem = {
    inputs: Float32Array.from(rows, ([input]) => input),
    ratings: Int8Array.from(rows, ([, rating]) => rating),
    points,
    penalties: new Float64Array(4).fill(0.1),
  };
  const model = fitOrdinal(problem, ordinalShapes(points, [0.34, 0.25, 0.01, 0.4]));
  for (const [input, own] of counts) {
    const probabilities = new Float64Array(4);
    ordinalProbabilities(model, Float32Array.of(input), 0, probabilities);
    expect([...probabilities]).toEqual(
      near(
        own.map((count) => count / 1000),
        1.3,
      ),
    );
  }
});
