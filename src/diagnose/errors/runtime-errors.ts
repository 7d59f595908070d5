// What languages and frameworks print when hand-written checking code goes wrong.
import {
  from,
  type KnownError,
  NO_SECRET,
  nearSigning,
  only,
  PARSER_FIRST,
} from '../../senders/known-error.ts';

const BUFFER_FROM = 'The first argument must be of type string or an instance of Buffer';
const RUBY_NIL = 'no implicit conversion of nil into String';

export const RUNTIME_ERRORS: KnownError[] = [
  {
    slug: 'unequal-lengths',
    title: 'The two signatures have different lengths',
    meaning: 'a constant-time comparison refuses to compare them.',
    likelyCauses: [
      {
        text: 'One side still has its label, such as sha256=, and the other does not.',
        page: 'header-syntax',
      },
      {
        text: 'One side is hex or base64 text, and the other is raw bytes or another encoding.',
        page: 'digest-encoding',
      },
      {
        text: 'The code uses another hash than the sender, such as SHA-1 for SHA-256.',
        page: 'hash-algorithm',
      },
    ],
    capture: 'computed',
    messages: [
      ...from(
        'Node',
        'Input buffers must have the same byte length',
        'Input buffers must have the same length',
        'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH',
      ),
      ...from('Ruby', 'inputs must be of equal length'),
    ],
  },
  {
    slug: 'object-for-body',
    title: 'The HMAC was given an object, or nothing, as the body',
    meaning: 'it needs the raw text or bytes.',
    likelyCauses: [
      PARSER_FIRST,
      {
        text: 'No raw-body parser is set for this route or this content type, so the body is undefined.',
        page: 'body-not-read',
      },
    ],
    capture: 'raw-request',
    messages: [
      ...from(
        'Node',
        'The "data" argument must be of type string or an instance of Buffer',
        'Data must be a string or a buffer',
      ),
      ...from('Python', 'object supporting the buffer API required'),
      ...from(
        'PHP',
        'hash_hmac(): Argument #2 ($data) must be of type string',
        'hash_hmac(): Passing null to parameter #2 ($data)',
      ),
      ...nearSigning([
        ...from('Node', `${BUFFER_FROM}… Received an instance of Object`),
        ...from(
          'Ruby',
          'no implicit conversion of Hash into String',
          'no implicit conversion of StringIO into String',
          `update': ${RUBY_NIL}`,
        ),
      ]),
    ],
  },
  {
    slug: 'nothing-for-key',
    title: 'The HMAC was given no key',
    meaning: 'the secret is undefined or empty.',
    likelyCauses: NO_SECRET,
    capture: 'secret-length',
    messages: [
      ...from('Node', 'The "key" argument must be of type string or an instance of'),
      ...nearSigning(from('Older versions of Node', 'TypeError: Key must be a buffer')),
      ...from('WebCrypto', 'HMAC key data must not be empty', 'Zero-length key is not supported'),
      ...from('Python', "key: expected bytes or bytearray, but got 'NoneType'"),
      ...from(
        'PHP',
        'hash_hmac(): Argument #3 ($key) must be of type string',
        'hash_hmac(): Passing null to parameter #3 ($key)',
      ),
      ...nearSigning([
        ...from('Python', "'NoneType' object has no attribute 'encode'"),
        ...from('Java', 'IllegalArgumentException: Empty key'),
        ...only({ unless: /(update|compare)': no implicit/ }, from('Ruby', RUBY_NIL)),
      ]),
    ],
  },
  {
    slug: 'nothing-to-compare',
    title: 'The comparison was given no signature',
    meaning: 'the header was not found, or is text where bytes are needed.',
    likelyCauses: [
      { text: 'The header is read under a wrong name or letter case.', page: 'header-syntax' },
      { text: 'The two signatures were not turned into bytes first.', page: 'digest-encoding' },
      { text: 'The missing value is not the header, but the secret or the body.', page: 'secret-unset' },
    ],
    capture: 'request',
    messages: [
      ...from(
        'Node',
        'The "buf1" argument must be an instance of',
        'The "buf2" argument must be an instance of',
      ),
      ...nearSigning([
        ...only({ unless: /received an instance of object/ }, from('Node', BUFFER_FROM)),
        ...from('Python', "a bytes-like object is required, not 'NoneType'"),
      ]),
      ...from('Ruby', `secure_compare': ${RUBY_NIL}`),
      ...from('PHP', 'hash_equals(): Argument #… must be of type string'),
      ...from('Python', 'unsupported operand types(s) or combination of types'),
    ],
  },
  {
    slug: 'text-for-bytes',
    title: 'Python was given text where it needs bytes',
    meaning: 'the key, the body and both signatures must each be bytes, or be turned into bytes.',
    likelyCauses: [
      { text: 'The secret is text: call .encode() on it.', page: 'secret-encoding' },
      {
        text: 'The body was decoded or parsed. Use the raw bytes, such as request.get_data().',
        page: 'body-wrapped',
      },
      {
        text: 'One signature is bytes, from base64.b64encode, and the other is text.',
        page: 'digest-encoding',
      },
    ],
    fix: 'On the line that raised it, call .encode() on each value that is text, and take the body as raw bytes.',
    messages: [
      ...from(
        'Python',
        "key: expected bytes or bytearray, but got 'str'",
        'Strings must be encoded before hashing',
        'Unicode-objects must be encoded before hashing',
      ),
      ...nearSigning(
        from(
          'Python',
          "a bytes-like object is required, not 'str'",
          "can't concat str to bytes",
          'can only concatenate str (not "bytes") to str',
        ),
      ),
    ],
  },
  {
    slug: 'body-already-read',
    title: 'The body was already read',
    meaning: 'a request can be read only once, and something else read it first.',
    likelyCauses: [
      PARSER_FIRST,
      {
        text: 'The handler calls both json() and text(). Read the raw body once, check it, and parse that.',
        page: 'body-not-read',
      },
    ],
    fix: 'List the middleware that runs before your handler, in order.',
    messages: [
      ...from(
        'Fetch, in Node, browsers and workers',
        'Body is unusable',
        'body stream already read',
        'Body has already been used',
        'body used already for',
      ),
      ...from("Express's raw-body", 'stream is not readable'),
      ...from('Django', "You cannot access body after reading from request's data stream"),
      ...from('Starlette and FastAPI', 'RuntimeError: Stream consumed'),
      ...from(
        'Tomcat',
        'getReader() has already been called for this request',
        'getInputStream() has already been called for this request',
      ),
      ...from('Go', 'http: invalid Read on closed Body'),
    ],
  },
];
