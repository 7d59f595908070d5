// One table of errors, from those that are explained here and those in the senders' folders.
import { SENDER_ERRORS } from '../../senders/all-errors.ts';
import { schemes } from '../../senders/index.ts';
import type { CommonError, KnownError, SenderErrors } from '../../senders/known-error.ts';
import { KEY_ERRORS } from './key-errors.ts';
import { LIBRARY_ERRORS } from './library-errors.ts';
import { RUNTIME_ERRORS } from './runtime-errors.ts';
import { TOKEN_ERRORS } from './token-errors.ts';

const byId: Partial<Record<string, SenderErrors>> = SENDER_ERRORS;
const SENDERS = schemes.map(({ id }) => ({ id, ...byId[id] }));

const ofSender = <Item>(items: Item[] | undefined, sender: string) =>
  (items ?? []).map((item) => ({ ...item, sender }));

/** A sender's wording comes first, because it also shows who sent the request. */
function withSenders(error: KnownError): KnownError {
  const slug = error.slug as CommonError;
  const causes = SENDERS.flatMap(({ id, causes }) => ofSender(causes?.[slug], id));
  const messages = SENDERS.flatMap(({ id, wordings }) => ofSender(wordings?.[slug], id));
  return {
    ...error,
    likelyCauses: [...error.likelyCauses, ...causes],
    messages: [...messages, ...error.messages],
  };
}

export const KNOWN_ERRORS: readonly KnownError[] = [
  ...LIBRARY_ERRORS.map(withSenders),
  ...SENDERS.flatMap(({ id, own = [] }) =>
    own.map((error) => ({ ...error, messages: ofSender(error.messages, id) })),
  ),
  ...TOKEN_ERRORS.map(withSenders),
  ...KEY_ERRORS,
  ...RUNTIME_ERRORS,
];
