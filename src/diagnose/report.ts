import type { Bytes } from '../core/bytes.ts';
import type { Definition, Values } from '../core/definition/definition.ts';
import type { VerifyCode } from '../core/failure.ts';
import type { Freshness } from '../core/freshness.ts';
import type { HeaderList, HeadersInput } from '../core/request.ts';
import type { HandlerReading, Language } from '../handler/index.ts';
import type { SetAside } from '../paste/index.ts';
import type { SchemeChoice } from '../senders/choice.ts';

/** A request that is already in its parts. It is taken as it is, with no reading. */
export interface RequestParts {
  method?: string;
  url?: string;
  headers: HeadersInput | HeaderList;
  body?: Bytes;
}

export type Door = 'page' | 'command' | 'inbox';

export type FirstReading = Pick<Report, 'scheme' | 'understood'>;

export interface DiagnoseInput {
  /** Anything that a person pastes, or a request in its parts. */
  request: Bytes | RequestParts;
  secrets: string[];
  /** What the receiver knows and the request lacks, such as PayPal's `webhookId`. */
  values?: Values;
  /** The exact body. It replaces any body in `request`. */
  body?: Bytes;
  /** The public URL. It replaces any URL in `request`. */
  url?: string;
  method?: string;
  /** An id or a definition. Left out, the sender is detected, or its recipe is worked out. */
  scheme?: SchemeChoice;
  /** What the person's own code produced: a digest, its start followed by `…`, or a header value. Defaults to a `computed:` line in the paste. */
  computed?: string;
  receivedAt?: number;
  tolerance?: number;
  /** The clock that a request's age is told against. Defaults to the system's. */
  now?: number;
  /** Where the report will be read, which decides how it asks for more. Defaults to `page`. */
  door?: Door;
  signal?: AbortSignal;
  /** Called once, when the request has been read and before any search. */
  onRead?(reading: FirstReading): void;
  /** Called during a search, with the share of its budget that is spent, from 0 to 1. */
  onProgress?(fraction: number): void;
}

export type Clock = Pick<DiagnoseInput, 'receivedAt' | 'tolerance' | 'now'>;

/** The input that a finding points at. */
export type Field = 'request' | 'body' | 'secret' | 'signature' | 'timestamp' | 'url' | 'values' | 'computed';

/** A line to copy into the receiver. */
export interface Snippet {
  /** The framework that it is written for. Completes "For …". */
  platform: string;
  language: Language;
  code: string;
}

export interface Finding {
  id: string;
  message: string;
  /** The end of `message`, which the summary does not quote. For a cause, it is the proof. */
  detail?: string;
  /** What `detail` says, as lists, for a page to show in its place. */
  lists?: { title: string; items: string[] }[];
  field?: Field;
  /** The line of the pasted code that it speaks of. Such a finding is read from the code, and is no proof. */
  line?: number;
  /** What to do about it. Every cause has one. */
  fix?: string;
  /** The line that `fix` speaks of. */
  snippet?: Snippet;
  /** The slug of the page under /causes/ that says more. */
  page?: string;
  /** Any other page of the site that says more, as a path. */
  link?: string;
}

/** How the request was read. */
export interface Understood {
  format: string;
  wrappers: string[];
  /** Whether nothing was guessed. */
  exact: boolean;
  /** Each thing that was undone or set aside. */
  undone: string[];
  /** The scheme's own headers and those that describe the body; never cookies or credentials. */
  headers: [name: string, value: string][];
  /** How many headers the paste held in all. */
  headerCount: number;
  /** Null where there is no body. */
  bodyLength: number | null;
  /** Where text in or beside the body was set aside. */
  setAside?: SetAside[];
  /** Whether the URL is signed, or may be, so that giving it could help. */
  wantsUrl?: boolean;
}

export interface ComputedReport {
  verdict: 'correct' | 'explained' | 'unexplained';
  summary: string;
  causes: Finding[];
  /** Base64 of the message that the person's code hashed, when 'explained'. */
  signedBytes?: string;
}

/** Never holds a secret, a key or a credential. */
export interface Report {
  verdict: 'valid' | 'explained' | 'unexplained' | 'incomplete';
  /** The answer, in a sentence or two. */
  summary: string;
  /** `custom` for a recipe that was worked out. */
  scheme: string | null;
  /** The recipe that was worked out. */
  definition?: Definition;
  /** Why strict `verify` refuses the request. Age counts only when `receivedAt` is given. */
  code?: VerifyCode;
  secretIndex?: number;
  /** Every secret that matches, in order. */
  secretIndexes?: number[];
  freshness: Freshness | 'unknown';
  /** Empty where there is no request from a known sender. */
  freshnessNote: string;
  /** A time of receipt found in the paste. It is offered, never assumed. */
  suggestedReceivedAt?: { seconds: number; source: string };
  /** What the paste shows for each of the `values` that was not given. It is offered, never assumed. */
  suggestedValues?: Values;
  /** Proven by a full MAC. Empty unless 'explained'. */
  causes: Finding[];
  /** Unproven observations and what is missing, most useful first. */
  hints: Finding[];
  /** When 'unexplained': what was tried in vain, a phrase each. */
  ruledOut?: string[];
  understood: Understood;
  /** Base64 of the whole message that the sender signed, when 'valid' or 'explained', unless it holds a credential. */
  signedBytes?: string;
  /** Base64 of the message that the paste gives by the scheme's rules, when a cause changed it. */
  pastedBytes?: string;
  computed?: ComputedReport;
  /** Present when the paste holds source code. Its findings are read from the code, and are not proofs. */
  handler?: Pick<HandlerReading, 'language' | 'framework' | 'findings' | 'checked' | 'unseen' | 'recipe'>;
}
