import { type Bytes, toBytes, toExactText } from '../../core/bytes.ts';
import { type JsonDocument, parseJson } from '../../core/json/parse.ts';
import type { HeaderList } from '../../core/request.ts';
import { unpack } from '../../paste/index.ts';

/** A candidate body. Each form of it is worked out once, and only when asked for. */
export class Body {
  #source: Bytes;
  #bytes?: Uint8Array;
  #text?: { value: string | undefined };
  #parsed?: ReturnType<typeof parseJson>;
  #derived?: Map<unknown, unknown>;

  constructor(source: Bytes) {
    this.#source = source;
  }

  get bytes(): Uint8Array {
    this.#bytes ??= toBytes(this.#source);
    return this.#bytes;
  }

  /** Cheap enough to hash that the search can afford to be wider. */
  get isSmall(): boolean {
    return this.bytes.length < 4096;
  }

  /** Undefined if the bytes are not UTF-8. */
  get text(): string | undefined {
    this.#text ??= { value: typeof this.#source === 'string' ? this.#source : toExactText(this.#source) };
    return this.#text.value;
  }

  get parsed(): ReturnType<typeof parseJson> {
    this.#parsed ??= parseJson(this.text ?? '');
    return this.#parsed;
  }

  /** Anything else that is made from these bytes, worked out once for each key. */
  derive<Value>(key: unknown, make: () => Value): Value {
    this.#derived ??= new Map();
    if (!this.#derived.has(key)) this.#derived.set(key, make());
    return this.#derived.get(key) as Value;
  }

  /** Undefined unless the bytes are gzip or deflate. */
  unpacked(headers: HeaderList = []): ReturnType<typeof unpack> {
    return this.derive(unpack, () => unpack(this.bytes, headers));
  }

  /** Set for a JSON object or array. */
  get json(): JsonDocument | undefined {
    return this.parsed.ok && this.parsed.value.depth > 0 ? this.parsed.value : undefined;
  }
}
