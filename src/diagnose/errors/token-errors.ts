// What the libraries for tokens and message signatures print. Each message is from that library's source.
import {
  EXTRA_TEXT,
  from,
  type KnownError,
  only,
  PARSED_BODY,
  PARSER_FIRST,
  TOO_LATE,
  UNSET_SECRET,
  wrongKey,
} from '../../senders/known-error.ts';

const JOSE = 'jose';
const NODE = 'jsonwebtoken';
const PYTHON = 'PyJWT';
const PHP = 'firebase/php-jwt';
const GO = 'golang-jwt';
const JJWT = 'JJWT, for Java';
const NIMBUS = 'Nimbus, for Java';
const AUTH0_JAVA = "Auth0's java-jwt";
const RUBY = 'ruby-jwt';
const DOT_NET = 'Microsoft.IdentityModel';

export const TOKEN_ERRORS: KnownError[] = [
  {
    slug: 'token-mismatch',
    title: "The token's signature does not match",
    meaning: 'the key is not the one that signed it. The body plays no part in this check.',
    likelyCauses: [
      wrongKey("The key is another account's or environment's, or is an API secret and not the signing key."),
      EXTRA_TEXT,
      { text: 'The code decodes a secret that the sender uses as text.', page: 'secret-encoding' },
    ],
    capture: 'request',
    messages: [
      ...from(JOSE, 'JWSSignatureVerificationFailed', 'ERR_JWS_SIGNATURE_VERIFICATION_FAILED'),
      ...from(NODE, 'JsonWebTokenError: invalid signature'),
      ...from(PYTHON, 'InvalidSignatureError: Signature verification failed'),
      ...from(PHP, 'SignatureInvalidException: Signature verification failed'),
      ...from(GO, 'token signature is invalid'),
      ...from(JJWT, 'JWT signature does not match locally computed signature'),
      ...from(NIMBUS, 'Signed JWT rejected: Invalid signature'),
      ...from(AUTH0_JAVA, "The Token's Signature resulted invalid"),
      ...from(
        RUBY,
        'JWT::VerificationError … Signature verification failed',
        'Signature verification failed (JWT::VerificationError)',
        'Signature verification raised',
      ),
      ...from(DOT_NET, 'IDX10503: Signature validation failed', 'IDX10511: Signature validation failed'),
    ],
  },
  {
    slug: 'body-hash-differs',
    title: 'The body does not have the hash that was sent',
    meaning: 'the library hashed other bytes than the sender did. The key plays no part in this check.',
    likelyCauses: [PARSED_BODY, PARSER_FIRST],
    fix: 'Give the check the raw body, from before any parser. Still failing?',
    capture: 'request',
    messages: [],
  },
  {
    slug: 'token-for-other-url',
    title: 'The token is for another URL or audience',
    meaning: 'it names another receiver than the one that your code expects.',
    likelyCauses: [
      {
        text: 'Behind a proxy or a tunnel, your app sees another URL than the one that the sender called.',
        page: 'url-altered',
      },
      { text: 'The audience in your code differs from the one that is set at the sender.' },
    ],
    fix: 'Give the library the public URL or the audience, exactly as it is set at the sender.',
    messages: [
      ...from(JOSE, 'unexpected "aud" claim value'),
      ...from(NODE, 'jwt audience invalid'),
      ...from(PYTHON, 'InvalidAudienceError'),
      ...from(GO, 'token has invalid audience'),
      ...from(NIMBUS, 'JWT audience rejected'),
      ...from(AUTH0_JAVA, "The Claim 'aud' value doesn't contain the required audience"),
      ...from(RUBY, 'Invalid audience. Expected'),
      ...from(DOT_NET, 'IDX10214: Audience validation failed'),
    ],
  },
  {
    slug: 'token-out-of-date',
    title: 'The token has expired, or is not yet valid',
    meaning: "its times do not fit your server's clock. Some libraries allow not even one second.",
    likelyCauses: TOO_LATE,
    capture: 'clock',
    messages: [
      ...from(JOSE, 'claim timestamp check failed'),
      ...from(NODE, 'jwt expired', 'jwt not active', 'maxAge exceeded'),
      ...from(PYTHON, 'ExpiredSignatureError', 'The token is not yet valid ('),
      ...from(PHP, 'ExpiredException: Expired token', 'Cannot handle token with … prior to'),
      ...only({ beside: /jwt|claims/ }, from(GO, 'token is expired', 'token used before issued')),
      ...from(JJWT, 'JWT early by'),
      ...from(NIMBUS, 'BadJWTException: Expired JWT', 'JWT before use time'),
      ...from(AUTH0_JAVA, 'The Token has expired on', "The Token can't be used before"),
      ...from(RUBY, 'JWT::ExpiredSignature', 'Signature nbf has not been reached'),
      ...from(DOT_NET, 'IDX10222: Lifetime validation failed', 'IDX10223: Lifetime validation failed'),
    ],
  },
  {
    slug: 'token-unreadable',
    title: 'The library was given no whole token',
    meaning: 'a token has three parts, with a full stop between them.',
    likelyCauses: [
      {
        text: 'The code reads another header, or leaves "Bearer " in front of the token.',
        page: 'header-syntax',
      },
      { text: 'The request is not from the sender, or signing is not turned on there.' },
      { text: 'A proxy or a gateway drops or replaces the header.' },
    ],
    capture: 'request',
    messages: [
      ...from(JOSE, 'Invalid Compact JWS'),
      ...from(NODE, 'jwt malformed', 'jwt must be provided', 'JsonWebTokenError: invalid token'),
      ...from(PYTHON, 'Not enough segments', 'DecodeError: Invalid header'),
      ...from(PHP, 'Wrong number of segments'),
      ...from(GO, 'token is malformed'),
      ...from(JJWT, 'Invalid compact JWT string', 'Compact JWT strings may not contain whitespace'),
      ...from(NIMBUS, 'Invalid serialized unsecured/JWS/JWE object'),
      ...from(AUTH0_JAVA, 'The token was expected to have 3 parts'),
      ...from(RUBY, 'Not enough or too many segments'),
    ],
  },
  {
    slug: 'key-not-found',
    title: 'The library does not hold the key that the request names',
    meaning: 'no signature was compared.',
    likelyCauses: [
      wrongKey('The sender has changed its key, and your copy is old.'),
      wrongKey('The keys are those of another environment, such as the sandbox.'),
    ],
    fix: "Get the sender's current key, with the id or the serial that the request names.",
    messages: [
      ...from(JOSE, 'no applicable key found in the JSON Web Key Set'),
      ...from(PYTHON, 'Unable to find a signing key that matches'),
      ...from(RUBY, 'Could not find public key for kid'),
      ...from(DOT_NET, 'IDX10500: Signature validation failed', 'IDX10501: Signature validation failed'),
    ],
  },
  {
    slug: 'key-of-wrong-kind',
    title: "The key or the algorithm is not the token's",
    meaning: 'no signature was compared.',
    likelyCauses: [
      wrongKey("The code gives a secret where the sender's public key is needed, or the other way round."),
      { text: 'The list of allowed algorithms lacks the one that the sender uses.', page: 'hash-algorithm' },
      UNSET_SECRET,
    ],
    fix: "Name the sender's algorithm in the call, and give it that kind of key. Never take the algorithm from the token.",
    messages: [
      ...from(JOSE, '"alg" (Algorithm) Header Parameter value not allowed'),
      ...from(
        NODE,
        'JsonWebTokenError: invalid algorithm',
        'secretOrPublicKey must be … key when using',
        'secret or public key must be provided',
      ),
      ...from(PYTHON, 'The specified alg value is not allowed'),
      ...from(PHP, 'Incorrect key for this algorithm'),
      ...from(GO, 'key is of invalid type'),
      ...from(NIMBUS, 'Signed JWT rejected: Another algorithm expected'),
      ...from(AUTH0_JAVA, "The provided Algorithm doesn't match the one defined in the JWT's Header"),
      ...from(RUBY, 'Expected a different algorithm'),
    ],
  },
];
