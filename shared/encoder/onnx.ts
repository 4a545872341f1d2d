/** Writes an ONNX model. The numbers are those of its fields in onnx.proto. */

type Constant = Float32Array | Uint8Array | Int8Array | BigInt64Array;
/** A bigint is an integer attribute, and a number a float. */
type Attributes = Record<string, bigint | number>;

const DATA_TYPES: Record<string, number> = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, BigInt64Array: 7 };
const IR_VERSION = 8;
const OPERATOR_SETS = { '': 18, 'com.microsoft': 1 };

const varint = (value: number): number[] =>
  value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))];
const integer = (field: number, value: number): Buffer => Buffer.from([...varint(field * 8), ...varint(value)]);
const bytesOf = (array: Constant): Buffer => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
const float = (field: number, value: number): Buffer =>
  Buffer.concat([Buffer.from(varint(field * 8 + 5)), bytesOf(Float32Array.of(value))]);

/** A string, bytes, or a message of other fields. */
function nested(field: number, ...parts: (Buffer | string)[]): Buffer {
  const body = parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part));
  const length = body.reduce((total, part) => total + part.length, 0);
  return Buffer.concat([Buffer.from([...varint(field * 8 + 2), ...varint(length)]), ...body]);
}

const attribute = ([name, value]: [string, bigint | number]): Buffer =>
  typeof value === 'bigint'
    ? nested(5, nested(1, name), integer(3, Number(value)), integer(20, 2))
    : nested(5, nested(1, name), float(2, value), integer(20, 1));

/** A tensor of floats, of any shape. */
const port = (field: number, name: string): Buffer =>
  nested(field, nested(1, name), nested(2, nested(1, integer(1, DATA_TYPES.Float32Array))));

/** Each method adds to the graph, and gives the name of the tensor that it made. */
export class Graph {
  readonly input = 'input';
  private readonly fields: Buffer[] = [];

  constant(values: Constant, shape: number[] = [values.length]): string {
    const name = `t${this.fields.length}`;
    const type = integer(2, DATA_TYPES[values[Symbol.toStringTag]]);
    const lengths = shape.map((length) => integer(1, length));
    this.fields.push(nested(5, ...lengths, type, nested(8, name), nested(9, bytesOf(values))));
    return name;
  }

  /** `operator` is a standard one, or DOMAIN:NAME. An input that is left out is ''. */
  node(operator: string, inputs: string[], attributes: Attributes = {}): string {
    const output = `t${this.fields.length}`;
    const [name, domain = ''] = operator.split(':').reverse();
    const ends = [...inputs.map((input) => nested(1, input)), nested(2, output)];
    this.fields.push(
      nested(1, ...ends, nested(4, name), ...Object.entries(attributes).map(attribute), nested(7, domain)),
    );
    return output;
  }

  toModel(output: string): Uint8Array {
    return Buffer.concat([
      integer(1, IR_VERSION),
      nested(7, ...this.fields, nested(2, 'encoder'), port(11, this.input), port(12, output)),
      ...Object.entries(OPERATOR_SETS).map(([domain, version]) => nested(8, nested(1, domain), integer(2, version))),
    ]);
  }
}
