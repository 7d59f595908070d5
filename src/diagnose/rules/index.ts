// Every rule. The report is ordered by priority, and then by this table.

import { claimDiffers } from './claim-differs.ts';
import { codeLooksRight } from './code-looks-right.ts';
import { codeNotes } from './code-notes.ts';
import { damagedBody } from './damaged-body.ts';
import { doubtfulSecret } from './doubtful-secret.ts';
import { foreignKeyUrl } from './foreign-key-url.ts';
import { fragileBody } from './fragile-body.ts';
import { fragileRequest } from './fragile-request.ts';
import { handshake } from './handshake.ts';
import { keyFit } from './key-fit.ts';
import { limitsOfProof } from './limits-of-proof.ts';
import { marksInBody } from './marks-in-body.ts';
import { missingBody } from './missing-body.ts';
import { missingHeader } from './missing-header.ts';
import { missingSecret } from './missing-secret.ts';
import { missingValue } from './missing-value.ts';
import { mistakeInCode } from './mistake-in-code.ts';
import { nearMatch } from './near-match.ts';
import { noRequest } from './no-request.ts';
import { otherScheme } from './other-scheme.ts';
import { ownChecksums } from './own-checksums.ts';
import { readingNotes } from './reading-notes.ts';
import { workedOutRecipe } from './recipe.ts';
import { repeatedField } from './repeated-field.ts';
import { sdkError } from './sdk-error.ts';
import { searchLimits } from './search-limits.ts';
import { secretInHeader } from './secret-in-header.ts';
import { secretLength } from './secret-length.ts';
import { staleTimestamp } from './stale-timestamp.ts';
import { stillRefused } from './still-refused.ts';
import { testDelivery } from './test-delivery.ts';
import { uncheckedSignature } from './unchecked-signature.ts';
import { unreadableSignature } from './unreadable-signature.ts';
import { unsigned } from './unsigned.ts';
import { unusableKey } from './unusable-key.ts';
import { urlSigned } from './url-signed.ts';
import { whereItChanged } from './where-it-changed.ts';
import { whichSecret } from './which-secret.ts';
import { wrongSecret } from './wrong-secret.ts';

export const RULES = [
  // The person's code, and their library's error.
  mistakeInCode,
  codeLooksRight,
  sdkError,
  // A request that is no ordinary delivery.
  testDelivery,
  handshake,
  // What settles the answer.
  staleTimestamp,
  secretLength,
  uncheckedSignature,
  foreignKeyUrl,
  secretInHeader,
  unsigned,
  // What is missing.
  codeNotes,
  noRequest,
  missingHeader,
  unreadableSignature,
  missingBody,
  missingSecret,
  unusableKey,
  missingValue,
  // A wrong key, told from a changed request.
  repeatedField,
  claimDiffers,
  keyFit,
  // Signs of a fault, and guesses.
  nearMatch,
  doubtfulSecret,
  ownChecksums,
  wrongSecret,
  whichSecret,
  marksInBody,
  damagedBody,
  urlSigned,
  searchLimits,
  // What is worth knowing.
  stillRefused,
  limitsOfProof,
  workedOutRecipe,
  whereItChanged,
  fragileRequest,
  fragileBody,
  otherScheme,
  readingNotes,
] as const;

export type RuleId = (typeof RULES)[number]['id'];
