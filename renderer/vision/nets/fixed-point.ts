// Layers of a net in 16-bit fixed point, on the kernel of models/kernel/kernel.ts. That is three times as fast as
// TensorFlow.js's floats, and rounds less than training does.

/** An activation of 1, which leaves room for ±128. */
const ONE = 256;
/** A weight of 1 is 2 to this power, which leaves room for ±8. */
const WEIGHT_BITS = 12;
const CHANNELS_AT_ONCE = 8;
const PIXELS_AT_ONCE = 4;
const PAGE_BYTES = 2 ** 16;
const INT16 = { bytes: 2, least: -(2 ** 15), most: 2 ** 15 - 1 };

type Kernel = Record<'listPlaces' | 'quantize' | 'addOnto' | 'convolve', (...numbers: number[]) => void> & {
  readonly memory: WebAssembly.Memory;
};

/** Square pictures in the kernel's memory, each with a rim of one pixel of zeros, which is its padding. */
export interface Batch {
  readonly address: number;
  readonly count: number;
  readonly side: number;
  readonly depth: number;
  /** The channels that each pixel has room for. */
  readonly room: number;
}

export interface Convolution {
  /** By row, column, input channel and output channel. */
  readonly weights: Float32Array;
  readonly biases: Float32Array;
  readonly size: number;
  readonly stride: number;
  readonly padding: number;
  readonly hasRelu: boolean;
}

const roundUp = (value: number, step: number): number => step * Math.ceil(value / step);
const pixelBytes = ({ room }: Batch): number => INT16.bytes * room;
const rowBytes = (batch: Batch): number => (batch.side + 2) * pixelBytes(batch);
const pictureBytes = (batch: Batch): number => (batch.side + 2) * rowBytes(batch);
const addressOf = (batch: Batch, picture: number, x: number, y: number): number =>
  batch.address + picture * pictureBytes(batch) + (y + 1) * rowBytes(batch) + (x + 1) * pixelBytes(batch);

/** In the order in which the kernel reads them. Odd rows and the last channels are filled up with zeros. */
function packed({ weights, biases, size }: Convolution): Int16Array {
  const rowLength = weights.length / biases.length / size;
  const groupLength = CHANNELS_AT_ONCE * (2 + size * roundUp(rowLength, 2));
  const shorts = new Int16Array(Math.ceil(biases.length / CHANNELS_AT_ONCE) * groupLength);
  const longs = new Int32Array(shorts.buffer);
  biases.forEach((bias, channel) => {
    const first = Math.floor(channel / CHANNELS_AT_ONCE) * groupLength + 2 * (channel % CHANNELS_AT_ONCE);
    // The half makes the kernel's shift round to the nearest.
    longs[first / 2] = Math.round((bias * ONE + 0.5) * 2 ** WEIGHT_BITS);
    for (let row = 0; row < size; row++) {
      for (let at = 0; at < rowLength; at++) {
        const weight = Math.round(weights[(row * rowLength + at) * biases.length + channel] * 2 ** WEIGHT_BITS);
        if (Math.abs(weight) > INT16.most) throw new RangeError('A weight is too large for fixed point');
        shorts[first + CHANNELS_AT_ONCE * (2 + row * roundUp(rowLength, 2) + (at & ~1)) + (at & 1)] = weight;
      }
    }
  });
  return shorts;
}

export class FixedPoint {
  private readonly kernel: Kernel;
  private used = 0;

  constructor(instance: WebAssembly.Instance) {
    this.kernel = instance.exports as Kernel;
  }

  /** Frees the batches that `work` makes. */
  briefly<T>(work: () => T): T {
    const { used } = this;
    try {
      return work();
    } finally {
      this.used = used;
    }
  }

  /** `side` is a multiple of 8. */
  write(values: Float32Array, count: number, side: number, depth: number): Batch {
    const batch = this.zeros({ count, side, depth, room: depth });
    const length = side * depth;
    const address = this.allocate(length * values.BYTES_PER_ELEMENT);
    const floats = new Float32Array(this.kernel.memory.buffer, address, length);
    for (let row = 0; row < count * side; row++) {
      floats.set(values.subarray(row * length, (row + 1) * length));
      this.kernel.quantize(address, addressOf(batch, Math.floor(row / side), 0, row % side), length, ONE);
    }
    return batch;
  }

  read(batch: Batch): Float32Array {
    const { count, side, depth, room } = batch;
    const shorts = new Int16Array(this.kernel.memory.buffer);
    const values = new Float32Array(count * side ** 2 * depth);
    for (let row = 0, to = 0; row < count * side; row++) {
      let from = addressOf(batch, Math.floor(row / side), 0, row % side) / INT16.bytes;
      for (let x = 0; x < side; x++, from += room)
        for (let channel = 0; channel < depth; channel++) values[to++] = shorts[from + channel] / ONE;
    }
    return values;
  }

  /** Keeps the weights, and gives the layer. */
  layer(convolution: Convolution): (input: Batch) => Batch {
    const { size, stride, padding, hasRelu, biases } = convolution;
    const shorts = packed(convolution);
    const weights = this.allocate(shorts.byteLength);
    new Int16Array(this.kernel.memory.buffer, weights).set(shorts);
    return (input) => {
      const { count } = input;
      const side = Math.floor((input.side + 2 * padding - size) / stride) + 1;
      const output = this.zeros({ count, side, depth: biases.length, room: roundUp(biases.length, CHANNELS_AT_ONCE) });
      this.briefly(() =>
        this.kernel.convolve(
          this.places(input, side, stride, -padding, -padding),
          this.places(output, side),
          count * side ** 2,
          pixelBytes(output),
          size,
          size * pixelBytes(input),
          rowBytes(input),
          weights,
          WEIGHT_BITS,
          hasRelu ? 0 : INT16.least,
        ),
      );
      return output;
    };
  }

  /** Doubles the size of `coarse`, and adds it to `fine` in place. */
  join(coarse: Batch, fine: Batch): Batch {
    const { count, side } = coarse;
    this.briefly(() => {
      const sources = this.places(coarse, side);
      for (let corner = 0; corner < 4; corner++) {
        const targets = this.places(fine, side, 2, corner & 1, corner >> 1);
        this.kernel.addOnto(sources, targets, count * side ** 2, pixelBytes(fine));
      }
    });
    return fine;
  }

  /** A list of the addresses of side × side pixels in each picture. */
  private places(batch: Batch, side: number, stride = 1, left = 0, top = 0): number {
    const list = this.allocate(Uint32Array.BYTES_PER_ELEMENT * (batch.count * side ** 2 + PIXELS_AT_ONCE));
    const steps = [pictureBytes(batch), stride * rowBytes(batch), stride * pixelBytes(batch)];
    this.kernel.listPlaces(list, addressOf(batch, 0, left, top), batch.count, side, ...steps);
    return list;
  }

  private zeros(shape: Omit<Batch, 'address'>): Batch {
    const bytes = shape.count * pictureBytes({ ...shape, address: 0 });
    const address = this.allocate(bytes);
    new Uint8Array(this.kernel.memory.buffer, address, bytes).fill(0);
    return { ...shape, address };
  }

  private allocate(bytes: number): number {
    const { used, kernel } = this;
    this.used += roundUp(bytes, 16);
    const lacking = this.used - kernel.memory.buffer.byteLength;
    if (lacking > 0) kernel.memory.grow(Math.ceil(lacking / PAGE_BYTES));
    return used;
  }
}
