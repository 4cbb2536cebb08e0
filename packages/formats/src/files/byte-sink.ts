/** A buffer that grows. Fast writers call `reserve`, fill `bytes` themselves and move `length`. */
export class ByteSink {
  bytes: Buffer = Buffer.allocUnsafeSlow(1024);
  view: DataView = new DataView(this.bytes.buffer);
  length = 0;

  reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = Buffer.allocUnsafeSlow(Math.max(2 * this.bytes.length, this.length + count));
    this.bytes.copy(larger, 0, 0, this.length);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  byte(value: number): void {
    this.reserve(1);
    this.bytes[this.length++] = value;
  }

  copy(source: Uint8Array, from = 0, to = source.length): void {
    this.reserve(to - from);
    const { bytes } = this;
    // A native copy costs more to start than a short loop takes.
    if (to - from > 48)
      bytes.set(new Uint8Array(source.buffer, source.byteOffset + from, to - from), this.length);
    else for (let at = from, target = this.length; at < to; at++) bytes[target++] = source[at];
    this.length += to - from;
  }

  text(value: string): void {
    this.reserve(3 * value.length);
    this.length += this.bytes.write(value, this.length);
  }

  /** Empties the sink. The returned bytes are valid until the next write. */
  take(): Buffer {
    const taken = this.bytes.subarray(0, this.length);
    this.length = 0;
    return taken;
  }
}
