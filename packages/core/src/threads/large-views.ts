// V8 clones a typed array with 32-bit sizes, so a view on a buffer of 4 GiB or more never reaches the other thread,
// or arrives cut short. The buffer itself clones well, so such a view travels as its parts.

const LARGE_BYTES = 2 ** 32;
const VIEW_TYPES = { Float64Array, Float32Array, Int32Array, Uint32Array, Uint16Array, Uint8Array };

type ViewType = keyof typeof VIEW_TYPES;

interface ViewParts {
  largeView: ViewType;
  buffer: ArrayBuffer;
  byteOffset: number;
  byteLength: number;
}

/** Applies `change` to the objects inside `value`, and copies only those that hold a changed one. */
function replacing(value: unknown, change: (object: object) => object): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const changed = change(value);
  if (changed !== value || ArrayBuffer.isView(value)) return changed;
  let copy: object | undefined;
  for (const [key, member] of Object.entries(value)) {
    const replaced = replacing(member, change);
    if (Object.is(replaced, member)) continue;
    copy = Object.assign(copy ?? (Array.isArray(value) ? [...value] : { ...value }), { [key]: replaced });
  }
  return copy ?? value;
}

export function packLargeViews(message: unknown): unknown {
  return replacing(message, (object) => {
    if (!ArrayBuffer.isView(object) || object.buffer.byteLength < LARGE_BYTES) return object;
    const { buffer, byteOffset, byteLength } = object;
    return { largeView: object.constructor.name, buffer, byteOffset, byteLength };
  });
}

export function unpackLargeViews<Message>(message: Message): Message {
  return replacing(message, (object) => {
    if (!('largeView' in object)) return object;
    const { largeView, buffer, byteOffset, byteLength } = object as ViewParts;
    const type = VIEW_TYPES[largeView];
    return new type(buffer, byteOffset, byteLength / type.BYTES_PER_ELEMENT);
  }) as Message;
}
