// Values of the Gaussian (RBF) kernel between sources and targets, in single precision.
//
// With g = gamma × log2(e), a tile holds 8 sources: first -g × (squared norm + number of categories) for each,
// then for each axis their coordinates × 2g, then for each category their codes. Targets come row by row.

/**
 * Writes the base-2 logarithms of the kernel for four targets: a row of 8 × `tileCount` for each, at `out`.
 * `rowBytes` is a multiple of 16.
 */
export function exponents(
  tiles: usize,
  tileCount: usize,
  dense: usize,
  rowBytes: usize,
  codes: usize,
  codeBytes: usize,
  g: f32,
  out: usize,
): void {
  const outBytes = tileCount << 5;
  const biasA = -g * squaredNorm(dense, rowBytes);
  const biasB = -g * squaredNorm(dense + rowBytes, rowBytes);
  const biasC = -g * squaredNorm(dense + 2 * rowBytes, rowBytes);
  const biasD = -g * squaredNorm(dense + 3 * rowBytes, rowBytes);
  const denseB = dense + rowBytes;
  const denseC = denseB + rowBytes;
  const denseD = denseC + rowBytes;
  for (const end = out + outBytes; out < end; out += 32) {
    let lowA = f32x4.add(v128.load(tiles), f32x4.splat(biasA));
    let highA = f32x4.add(v128.load(tiles, 16), f32x4.splat(biasA));
    let lowB = f32x4.add(v128.load(tiles), f32x4.splat(biasB));
    let highB = f32x4.add(v128.load(tiles, 16), f32x4.splat(biasB));
    let lowC = f32x4.add(v128.load(tiles), f32x4.splat(biasC));
    let highC = f32x4.add(v128.load(tiles, 16), f32x4.splat(biasC));
    let lowD = f32x4.add(v128.load(tiles), f32x4.splat(biasD));
    let highD = f32x4.add(v128.load(tiles, 16), f32x4.splat(biasD));
    tiles += 32;
    let at: usize = 0;
    do {
      const low = v128.load(tiles);
      const high = v128.load(tiles, 16);
      const a = v128.load32_splat(dense + at);
      lowA = f32x4.add(lowA, f32x4.mul(low, a));
      highA = f32x4.add(highA, f32x4.mul(high, a));
      const b = v128.load32_splat(denseB + at);
      lowB = f32x4.add(lowB, f32x4.mul(low, b));
      highB = f32x4.add(highB, f32x4.mul(high, b));
      const c = v128.load32_splat(denseC + at);
      lowC = f32x4.add(lowC, f32x4.mul(low, c));
      highC = f32x4.add(highC, f32x4.mul(high, c));
      const d = v128.load32_splat(denseD + at);
      lowD = f32x4.add(lowD, f32x4.mul(low, d));
      highD = f32x4.add(highD, f32x4.mul(high, d));
      tiles += 32;
      at += 4;
    } while (at < rowBytes);
    v128.store(out, lowA);
    v128.store(out, highA, 16);
    v128.store(out + outBytes, lowB);
    v128.store(out + outBytes, highB, 16);
    v128.store(out + 2 * outBytes, lowC);
    v128.store(out + 2 * outBytes, highC, 16);
    v128.store(out + 3 * outBytes, lowD);
    v128.store(out + 3 * outBytes, highD, 16);
    if (codeBytes === 0) continue;
    for (let target: usize = 0; target < 4; target++) {
      addMatches(tiles, codes + target * codeBytes, codeBytes, g, out + target * outBytes);
    }
    tiles += codeBytes << 3;
  }
}

function squaredNorm(row: usize, rowBytes: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at = row; at < row + rowBytes; at += 16)
    sum = f32x4.add(sum, f32x4.mul(v128.load(at), v128.load(at)));
  return (
    f32x4.extract_lane(sum, 0) +
    f32x4.extract_lane(sum, 1) +
    f32x4.extract_lane(sum, 2) +
    f32x4.extract_lane(sum, 3)
  );
}

function addMatches(tile: usize, codes: usize, codeBytes: usize, g: f32, out: usize): void {
  let low = i32x4.splat(0);
  let high = low;
  for (let at: usize = 0; at < codeBytes; at += 4) {
    const code = v128.load32_splat(codes + at);
    low = i32x4.sub(low, i32x4.eq(v128.load(tile + (at << 3)), code));
    high = i32x4.sub(high, i32x4.eq(v128.load(tile + (at << 3), 16), code));
  }
  const each = f32x4.splat(g);
  v128.store(out, f32x4.add(v128.load(out), f32x4.mul(f32x4.convert_i32x4_s(low), each)));
  v128.store(out, f32x4.add(v128.load(out, 16), f32x4.mul(f32x4.convert_i32x4_s(high), each)), 16);
}

/**
 * Replaces each x with 2^x, kept from 2^-100 to 1, by Taylor's series on the fraction. `ln2` is an argument so
 * that the terms stay in registers: V8 rebuilds a constant vector at each use.
 */
export function exponentiate(values: usize, end: usize, ln2: f32): void {
  const first = f32x4.splat(ln2);
  const second = f32x4.splat((ln2 * ln2) / 2);
  const third = f32x4.mul(second, f32x4.splat(ln2 / 3));
  const fourth = f32x4.mul(third, f32x4.splat(ln2 / 4));
  const fifth = f32x4.mul(fourth, f32x4.splat(ln2 / 5));
  const sixth = f32x4.mul(fifth, f32x4.splat(ln2 / 6));
  const one = f32x4.div(first, first);
  const zero = f32x4.sub(one, one);
  const lowest = f32x4.mul(one, f32x4.splat(-100));
  // Adding this rounds to a whole number, and leaves it in the low bits.
  const rounder = f32x4.mul(one, f32x4.splat(12582912));
  for (; values < end; values += 16) {
    const x = f32x4.pmin(zero, f32x4.pmax(lowest, v128.load(values)));
    const whole = f32x4.add(x, rounder);
    const fraction = f32x4.sub(x, f32x4.sub(whole, rounder));
    const square = f32x4.mul(fraction, fraction);
    const near = f32x4.add(one, f32x4.mul(first, fraction));
    const middle = f32x4.add(second, f32x4.mul(third, fraction));
    const far = f32x4.add(f32x4.add(fourth, f32x4.mul(fifth, fraction)), f32x4.mul(sixth, square));
    const power = f32x4.add(near, f32x4.mul(square, f32x4.add(middle, f32x4.mul(square, far))));
    v128.store(values, i32x4.add(power, i32x4.shl(whole, 23)));
  }
}

/** The sum of `count` values, a multiple of 8, each times its double-precision factor. */
export function weightedSum(values: usize, count: usize, factors: usize): f64 {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (const end = values + (count << 2); values < end; values += 32, factors += 64) {
    a = f64x2.add(a, f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(values)), v128.load(factors)));
    b = f64x2.add(b, f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(values, 8)), v128.load(factors, 16)));
    c = f64x2.add(
      c,
      f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(values, 16)), v128.load(factors, 32)),
    );
    d = f64x2.add(
      d,
      f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(values, 24)), v128.load(factors, 48)),
    );
  }
  const sum = f64x2.add(f64x2.add(a, b), f64x2.add(c, d));
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}
