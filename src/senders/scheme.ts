import type { Definition, JsonPath, Place } from '../core/definition/definition.ts';
import type { SampleEvents } from './events.ts';
import { type Example, exampleFor } from './example.ts';
import type { Handshake, TestDelivery, UnsignedMode } from './handshake.ts';
import type { JsonLayout } from './layout.ts';
import type { SigningKey } from './signing-key.ts';

/** A number that a subscriber chooses, under the sender's own name for it. */
export interface Setting {
  name: string;
  /** Left out where the sender publishes none. */
  min?: number;
  max: number;
  default: number;
}

export type RetrySettings = Record<'base' | 'cap' | 'attempts' | 'replayWindow', Setting>;

/** What a sender publishes about delivery. Whatever is left out, it does not publish. Times are seconds. */
export interface DeliveryFacts {
  /** The id to deduplicate on. */
  eventId: { in: 'header' | 'body'; name: string };
  /** What is retried and for how long, as a sentence. */
  retries: string;
  /** How a secret is changed, as a sentence. */
  rotation: string;
  /** How long the sender waits for an answer. */
  timeout?: number;
  /** Set where each subscriber tunes the retries. */
  settings?: RetrySettings;
  /** Retries go on for at least this long. */
  retryHorizon?: number;
  /** A 4xx other than 408 and 429 is never retried. */
  refusalIsFinal?: boolean;
  /** An event of any age can be sent again, with its first envelope time and a fresh header. */
  unboundedReplay?: boolean;
  /** Receivers are told to sign the timestamp header's own characters, not the number. */
  verbatimTimestamp?: boolean;
}

/** A header that shows who sent a request: by being there, or by the text that it holds. */
export interface Clue {
  header: string;
  /** In lower case. */
  contains?: string;
}

/** What is known of a sender beside its definition. The prose for its page is in its `facts.md`. */
interface Details {
  /** The four main schemes come first in every list. `custom` is a definition that a person brought. */
  group: 'main' | 'other' | 'custom';
  /** Senders with a rank come first, the lowest in front. Where two fit a request equally well, the earlier is named. */
  rank?: number;
  /** Shorter names that people use, and products that sign as this sender does. */
  otherNames?: string[];
  /** Those of its names that are everyday words, or that a paste often holds for another reason, such as hosting. */
  commonNames?: string[];
  /** Set where people also talk, log in or track their work there, so that "an alert in Slack" names no sender. */
  isMeetingPlace?: true;
  /** The lower-case words by which code names it, where its id means something else in code. */
  namesInCode?: string[];
  /** Lower-case signature headers of its other schemes, which look like a slip for this one's and are not. */
  otherHeaders?: string[];
  signingKey?: SigningKey;
  /** Where a receiver finds each of the definition's `values`, in whole sentences. */
  valueSources?: Record<string, string>;
  /** They tell senders apart that share a header's name. */
  clues?: Clue[];
  /** Set where the header's name alone does not show this sender. */
  needsClue?: boolean;
  /** Set where a well-formed signature counts as a clue. A token must also have this sender's claims. */
  shapeIsClue?: boolean;
  /** Where the signature is in the body or the query: other values there that show this sender. */
  alongside?: Place[];
  /** JSON in which people often have the request's parts: where its body may be, and the field for each header. */
  loggedAs?: { bodies: JsonPath[]; headers?: Record<string, string> };
  /** Where a form's empty fields are signed too: the fields that it always has, in their order. */
  formFields?: string[];
  /** The id of another scheme that some of this sender's requests follow, with nothing in them to show it. */
  mayFollow?: string;
  /** Headers that show that another scheme is the one to check. */
  ruledOutBy?: string[];
  /** How the sender tests a URL. Of those that the kit sends, a receiver has to answer one. */
  handshakes?: Handshake[];
  testDelivery?: TestDelivery;
  unsignedMode?: UnsignedMode;
  /** What to keep in mind about this sender's timestamp, as a sentence. */
  timestampNote?: string;
  /** What a valid signature does not prove, where the definition cannot show it. Whole sentences. */
  leavesOpen?: string;
  /** Set where a retry carries the first attempt's timestamp and signature. */
  retriesKeepTimestamp?: boolean;
  /** Set where the sender asks receivers to refuse old timestamps, and sets no bound on future ones. */
  boundsOnlyAge?: boolean;
  /** Set where the sender's own SDK refuses any time in the future, so a receiver may too. */
  sdkRefusesFuture?: boolean;
  delivery?: DeliveryFacts;
  /** Set where the signature header may have `secret=` and `payload=`: the ends of the secret and of the body's SHA-256. */
  hasDebugFields?: boolean;
  /** Set where the sender's own sample signs `JSON.stringify` of the parsed body. */
  writesAsJavaScript?: boolean;
  events?: SampleEvents;
  /** Sample events are written in it. */
  layout?: JsonLayout;
}

/** Everything that Hooksleuth knows of one sender. */
export interface Scheme extends Details {
  id: string;
  name: string;
  definition: Definition;
  example: Example;
}

/** A scheme from its definition. What the details leave out of the example is made up to fit. */
export function schemeOf(
  definition: Definition,
  details: Partial<Details> & { example?: Partial<Example> } = {},
): Scheme {
  const { id, name } = definition;
  return {
    group: 'other',
    ...details,
    id,
    name,
    definition,
    example: exampleFor(definition, details.example),
  };
}

export const customScheme = (definition: Definition) => schemeOf(definition, { group: 'custom' });
