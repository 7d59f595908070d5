// What is known of a value: what kind it is, and where it came from.
import type { Literal, NodeOf } from '../syntax/tree.ts';
import type { Cell, Scope } from './memory.ts';
import type { Step } from './steps.ts';

/** How a collection of headers wants a name to be written. */
export type HeaderStyle =
  | 'any-case'
  /** Any case, and `_` may stand for `-`. */
  | 'loose'
  | 'lower-case'
  /** `HTTP_X_NAME` */
  | 'cgi'
  | 'cgi-or-any'
  /** `X-Name` */
  | 'canonical'
  /** Only through `get()`. */
  | 'methods-only'
  | 'unknown';

export type UrlPart = 'whole' | 'without-query' | 'origin' | 'path' | 'path-and-query' | 'query';

export type Origin =
  /** A name that the paste does not define, or the result of calling one. An empty path says nothing at all. */
  | { from: 'outside'; path: string; args?: Value[]; isRequired?: boolean }
  | { from: 'literal'; value: Literal }
  | { from: 'body' }
  /** `asked` is the name as the code wrote it. */
  | { from: 'header'; asked: string; style: HeaderStyle; isRequired?: boolean }
  | { from: 'url'; part: UrlPart }
  | { from: 'method' }
  /** The time now, in seconds. */
  | { from: 'clock' }
  /** The difference between two times. */
  | { from: 'age'; times: [Data, Data] }
  | { from: 'joined'; parts: Value[] }
  | { from: 'digest'; mac: Mac };

export type Encoding =
  | 'hex'
  | 'hex-upper'
  | 'hex-dashed'
  | 'base64'
  | 'base64-unpadded'
  | 'base64-line'
  | 'base64url'
  | 'base64url-padded';

/**
 * `array` is a typed array in JavaScript, which does not turn into its text as a Buffer does. `words` is CryptoJS's
 * digest, which reads as hex unless it is given another encoding.
 */
export type Form = 'text' | 'bytes' | 'array' | 'words';

export interface Data {
  kind: 'data';
  origin: Origin;
  line: number;
  steps: readonly Step[];
  form?: Form;
}

export interface Mac {
  /** Where the digest is taken. */
  line: number;
  /** Where the hash is chosen. */
  hashLine: number;
  /** Such as `sha256`. */
  hash?: string;
  /** Left out for a plain hash. */
  key?: Value;
  message: Value;
}

export interface Closure {
  kind: 'function';
  node: NodeOf<'function'>;
  scope: Scope;
}

/** Something that is written to: a buffer, a string builder or a hasher. */
export interface Sink {
  kind: 'sink';
  content: Cell;
  hasher?: { line: number; hash?: string; key?: Cell };
  /** Set where an SDK holds the key and the signature, and is only fed the body. */
  sdkSender?: string;
  /** For a stream in memory: what a read from where it now stands would give, or null at its start. */
  spent?: Cell;
}

export interface Request {
  /** Null until the stream is read. Then what a second read would give. */
  spent: Cell;
  /** What the code or its middleware stored on the request, by path. */
  properties: Map<string, Cell>;
  /** Whether all the middleware that ran before is known. */
  isWhollySeen: boolean;
  /** The parsed body, where its parser ran before one that was meant to keep the raw bytes. */
  parsedFirst?: Value;
  cannotRewind?: boolean;
  /** Gets a copy of whatever any later reader takes from the request. */
  tee?: Value;
}

export interface Stream {
  kind: 'stream';
  request: Request;
  steps: readonly Step[];
  /** Gets a copy of whatever is read. */
  tee?: Value;
}

/** Middleware that reads the body. */
export interface BodyParser {
  kind: 'parser';
  line: number;
  name: string;
  gives: 'parsed' | 'bytes' | 'text';
  /** Whether it reads this sender's content type. Undefined if that cannot be told. */
  applies?: boolean;
  isForForms?: boolean;
  /** It was left with its default content type, which no sender uses. */
  lacksType?: boolean;
  /** It is called with the request and the raw bytes. */
  verify?: Value;
}

export type Value =
  | Data
  | Closure
  | Sink
  | Stream
  | BodyParser
  /** An SDK's own middleware, made on this line. */
  | { kind: 'guard'; sender: string; line: number }
  | { kind: 'either'; options: Value[] }
  | { kind: 'list'; items: Value[] }
  /** `rest` holds what was stored under keys that are not known. */
  | { kind: 'record'; fields: Map<string, Cell>; rest?: Cell; isClass?: boolean }
  | { kind: 'request'; request: Request; path: string }
  | { kind: 'headers'; style: HeaderStyle }
  | { kind: 'promise'; value: Value; isRejected?: boolean; line?: number };

export type DataFrom<From extends Origin['from']> = Data & { origin: Extract<Origin, { from: From }> };

export const data = (origin: Origin, line: number, form?: Form): Data => ({
  kind: 'data',
  origin,
  line,
  steps: [],
  form,
});

export const outside = (path: string, line: number) => data({ from: 'outside', path }, line);

export const UNKNOWN = outside('', 0);

export const constant = (value: Literal, line = 0) =>
  data({ from: 'literal', value }, line, typeof value === 'string' ? 'text' : undefined);

export const NOTHING = constant(null);

export const isFrom = <From extends Origin['from']>(
  value: Value | undefined,
  from: From,
): value is DataFrom<From> => value?.kind === 'data' && value.origin.from === from;
