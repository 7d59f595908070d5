// The errors that libraries and dashboards print, as data. Only the diagnosis loads them.

/** Something that a person can log, to show what their code sees. */
export type Capture = 'request' | 'raw-request' | 'checked' | 'computed' | 'url' | 'secret-length' | 'clock';

/** One way in which a library or a runtime words an error. */
export interface Wording {
  /** Who prints it. */
  from: string;
  /** The id of the sender in whose folder it stands. The diagnosis fills it in. */
  sender?: string;
  /** As it is printed. `…` stands for any text. Letter case does not count. */
  text: string;
  /** For a message that has other uses too: what must also be in the paste, in lower case. */
  beside?: RegExp;
  /** For a message that is part of a more exact one: what must not be in the paste, in lower case. */
  unless?: RegExp;
}

export interface LikelyCause {
  text: string;
  /** The slug of its page under /causes/. */
  page?: string;
  /** The next step where this is the likeliest cause, and logging would not show it. */
  fix?: string;
  /** Set where the fault is in the request itself, so that a matching signature rules it out. */
  isInRequest?: true;
  /** The id of the only sender for which it can be the cause. The diagnosis fills it in. */
  sender?: string;
}

/** One table of these feeds the recogniser and the errors page. */
export interface KnownError {
  /** Its anchor on the errors page. */
  slug: string;
  title: string;
  /** Completes "<title>: …". */
  meaning: string;
  /** The likeliest first. */
  likelyCauses: LikelyCause[];
  /** Set where it says no more than that the check failed. */
  isMismatch?: true;
  /** Set where the sender says that its handshake failed. The diagnosis then adds the answer that it wants. */
  isOfHandshake?: true;
  /** The next step: something to do, then something to log. */
  capture?: Capture;
  fix?: string;
  messages: Wording[];
}

/** The slugs of the errors that many senders' libraries have. src/diagnose/errors explains each. */
export type CommonError =
  | 'parsed-payload'
  | 'timestamp-outside-window'
  | 'header-unreadable'
  | 'header-missing'
  | 'secret-missing'
  | 'not-base64'
  | 'token-mismatch'
  | 'body-hash-differs'
  | 'token-for-other-url'
  | 'token-out-of-date'
  | 'token-unreadable'
  | 'key-not-found';

/** What a sender's `errors.ts` holds. Each message is from the source of what prints it, or from a public report. */
export interface SenderErrors {
  /** Errors that need their own explanation. Of those for a mismatch, the most general comes last. */
  own?: KnownError[];
  /** How this sender's libraries word the common errors. */
  wordings?: Partial<Record<CommonError, Wording[]>>;
  /** Further causes that a common error has with this sender. */
  causes?: Partial<Record<CommonError, LikelyCause[]>>;
}

export const from = (printer: string, ...texts: string[]): Wording[] =>
  texts.map((text) => ({ from: printer, text }));

export const only = (when: Pick<Wording, 'beside' | 'unless'>, wordings: Wording[]): Wording[] =>
  wordings.map((wording) => ({ ...wording, ...when }));

const NEAR_A_SIGNATURE = /hmac|hash|signature|webhook|crypto|digest|verif|validator/;

/** For a message that counts only in a paste that is about signatures. */
export const nearSigning = (wordings: Wording[]) => only({ beside: NEAR_A_SIGNATURE }, wordings);

export const PARSED_BODY: LikelyCause = {
  text: 'The body was parsed and written again before it was checked.',
  page: 'json-reserialized',
};
export const PARSER_FIRST: LikelyCause = {
  text: 'A body parser, such as express.json(), ran before the check.',
  page: 'body-not-read',
};
export const UNSET_SECRET: LikelyCause = {
  text: 'The variable that holds the secret is not set where the code runs.',
  page: 'secret-unset',
};
export const NO_SECRET: LikelyCause[] = [
  UNSET_SECRET,
  {
    text: 'The .env file is loaded after the secret is read, or the name is spelt in another way.',
    page: 'secret-unset',
  },
];
export const EXTRA_TEXT: LikelyCause = {
  text: 'The secret has a space, a quote or a line break around it.',
  page: 'secret-extra-text',
};
export const PLAIN_SECRET: LikelyCause = {
  text: 'The secret is plain text, or still has a prefix such as whsec_.',
  page: 'secret-encoding',
  fix: 'Copy the signing secret from the sender again. If the sender uses that text itself as the key, encode it as base64 before the code decodes it.',
};
export const OTHER_URL: LikelyCause = {
  text: 'Behind a proxy or a tunnel, your app sees another URL than the one that was signed.',
  page: 'url-altered',
};
export const TOO_LATE: LikelyCause[] = [
  {
    text: 'An old request was sent again by hand, or was checked after it had waited in a queue or a debugger.',
    page: 'stale-timestamp',
  },
  { text: "The server's clock is wrong.", page: 'stale-timestamp' },
];
export const NO_HEADER: LikelyCause[] = [
  {
    text: 'The code reads the header under a wrong name or letter case, or indexes a Headers object in place of calling get().',
    page: 'header-syntax',
  },
  { text: 'The request is not from the sender, or the webhook has no secret there.', isInRequest: true },
  { text: 'A proxy or a gateway drops the header.', isInRequest: true },
];
export const wrongKey = (text: string): LikelyCause => ({ text, page: 'wrong-secret' });

export const mismatch = (
  slug: string,
  title: string,
  likelyCauses: LikelyCause[],
  messages: Wording[],
  meaning = 'the library computed another one.',
): KnownError => ({ slug, title, meaning, likelyCauses, isMismatch: true, capture: 'request', messages });

export const NOT_REACHED: LikelyCause = {
  text: 'The request does not reach your handler: the path is wrong, the tunnel is down, or a redirect or a login is in the way.',
  fix: "Compare the URL at the sender with your route, and look for the request in your server's access log.",
};
export const CHECKED_FIRST: LikelyCause = {
  text: 'Your signature check runs first and refuses this request, which has no signature.',
};

export const failedHandshake = (
  slug: string,
  sender: string,
  likelyCauses: LikelyCause[],
  messages: Wording[],
): KnownError => ({
  slug,
  title: `${sender} did not accept your URL`,
  meaning: 'it tested the URL, and did not get the answer that it wants.',
  likelyCauses,
  isOfHandshake: true,
  capture: 'request',
  messages,
});
