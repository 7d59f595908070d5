// What callers really pass, by mistake or by habit. Each must work, or raise an error that names the argument.
import type { LanguageId } from '../../../src/codegen/index.ts';
import { getScheme } from '../../../src/senders/choice.ts';

interface Slip {
  slip: string;
  /** The answer, or the argument that the error must name. */
  gives: boolean | 'headers' | 'body' | 'secrets' | 'tolerance' | 'now' | 'url' | 'webhook_?id';
  /**
   * Calls that have Signet's example in `headers` and `body`, its secret as SECRET and its time as NOW.
   * A language is left out where the slip does not compile, or has no meaning.
   */
  calls: Partial<Record<LanguageId, string>>;
}

const SLIPS: Slip[] = [
  {
    slip: 'one secret, with no list',
    gives: true,
    calls: {
      typescript: 'verifySignet(headers, body, SECRET, { now: NOW })',
      php: 'verify_signet($headers, $body, SECRET, now: NOW)',
      ruby: 'verify_signet(headers, body, SECRET, now: NOW)',
    },
  },
  {
    slip: 'a secret spread into letters',
    gives: 'secrets',
    calls: {
      typescript: 'verifySignet(headers, body, [...SECRET])',
      python: 'verify_signet(headers, body, *SECRET)',
    },
  },
  {
    slip: 'a secret that is not text',
    gives: 'secrets',
    calls: {
      typescript: 'verifySignet(headers, body, [Buffer.from("")])',
      python: 'verify_signet(headers, body, b"")',
      php: 'verify_signet($headers, $body, [0])',
      ruby: 'verify_signet(headers, body, [0])',
    },
  },
  {
    slip: 'a boolean for the secret, as `getenv(…) || …` gives',
    gives: 'secrets',
    calls: { php: 'verify_signet($headers, $body, true)' },
  },
  {
    slip: 'a list where each secret stands alone',
    gives: 'secrets',
    calls: {
      python: 'verify_signet(headers, body, [SECRET])',
      php: 'verify_signet($headers, $body, [[SECRET]])',
      ruby: 'verify_signet(headers, body, [[SECRET]])',
    },
  },
  {
    slip: 'no list of secrets',
    gives: 'secrets',
    calls: {
      java: 'SignetVerifier.verify(headers, body, null)',
      php: 'verify_signet($headers, $body, null)',
      csharp: 'SignetVerifier.Verify(headers, body, null)',
    },
  },
  {
    slip: 'an unset secret beside a good one',
    gives: true,
    calls: {
      typescript: 'verifySignet(headers, body, [undefined, SECRET], { now: NOW })',
      python: 'verify_signet(headers, body, None, SECRET, now=NOW)',
      go: 'VerifySignet(header, body, []string{"", SECRET}, time.Minute, time.Unix(NOW, 0))',
      java: 'SignetVerifier.verify(headers, body, Arrays.asList(null, SECRET), Duration.ZERO, Instant.ofEpochSecond(NOW))',
      php: 'verify_signet($headers, $body, [false, SECRET], now: NOW)',
      ruby: 'verify_signet(headers, body, [nil, SECRET], now: NOW)',
      csharp:
        'SignetVerifier.Verify(headers, body, [null, SECRET], now: DateTimeOffset.FromUnixTimeSeconds(NOW))',
    },
  },
  {
    slip: 'a bare number for the tolerance',
    gives: 'tolerance',
    calls: {
      typescript: 'verifySignet(headers, body, [SECRET], 300)',
      python: 'verify_signet(headers, body, SECRET, 300)',
      ruby: 'verify_signet(headers, body, [SECRET], 300)',
      go: 'VerifySignet(header, body, []string{SECRET}, 300, time.Now())',
      csharp: 'SignetVerifier.Verify(headers, body, [SECRET], new TimeSpan(300))',
    },
  },
  {
    slip: 'a tolerance from the environment, as text',
    gives: 'tolerance',
    calls: {
      typescript: 'verifySignet(headers, body, [SECRET], { tolerance: "300" })',
      python: 'verify_signet(headers, body, SECRET, "300")',
      php: 'verify_signet($headers, $body, [SECRET], "5 minutes")',
      ruby: 'verify_signet(headers, body, [SECRET], tolerance: "300")',
    },
  },
  {
    slip: 'a tolerance that is NaN or null',
    gives: 'tolerance',
    calls: {
      typescript: 'verifySignet(headers, body, [SECRET], { tolerance: NaN })',
      python: 'verify_signet(headers, body, SECRET, tolerance=float("nan"))',
      java: 'SignetVerifier.verify(headers, body, List.of(SECRET), null, Instant.now())',
      php: 'verify_signet($headers, $body, [SECRET], NAN)',
      ruby: 'verify_signet(headers, body, [SECRET], tolerance: Float::NAN)',
    },
  },
  {
    slip: 'a tolerance below zero',
    gives: 'tolerance',
    calls: {
      typescript: 'verifySignet(headers, body, [SECRET], { tolerance: -1 })',
      python: 'verify_signet(headers, body, SECRET, tolerance=-1)',
      go: 'VerifySignet(header, body, []string{SECRET}, -time.Second, time.Now())',
      java: 'SignetVerifier.verify(headers, body, List.of(SECRET), Duration.ofSeconds(-1), Instant.now())',
      php: 'verify_signet($headers, $body, [SECRET], -1)',
      ruby: 'verify_signet(headers, body, [SECRET], tolerance: -1)',
      csharp: 'SignetVerifier.Verify(headers, body, [SECRET], TimeSpan.FromSeconds(-1))',
    },
  },
  {
    slip: 'a clock in milliseconds',
    gives: 'now',
    calls: {
      typescript: 'verifySignet(headers, body, [SECRET], { now: Date.now() })',
      python: 'verify_signet(headers, body, SECRET, now=NOW * 1000)',
      go: 'VerifySignet(header, body, []string{SECRET}, time.Minute, time.Unix(NOW*1000, 0))',
      java: 'SignetVerifier.verify(headers, body, List.of(SECRET), Duration.ZERO, Instant.ofEpochSecond(NOW * 1000L))',
      php: 'verify_signet($headers, $body, [SECRET], now: NOW * 1000)',
      ruby: 'verify_signet(headers, body, [SECRET], now: NOW * 1000)',
    },
  },
  {
    slip: 'a clock that holds no time',
    gives: 'now',
    calls: {
      typescript: 'verifySignet(headers, body, [SECRET], { now: NaN })',
      python: 'verify_signet(headers, body, SECRET, now=float("nan"))',
      go: 'VerifySignet(header, body, []string{SECRET}, time.Minute, time.Time{})',
      java: 'SignetVerifier.verify(headers, body, List.of(SECRET), Duration.ZERO, null)',
      ruby: 'verify_signet(headers, body, [SECRET], now: Float::NAN)',
      csharp: 'SignetVerifier.Verify(headers, body, [SECRET], now: new DateTimeOffset())',
    },
  },
  {
    slip: 'the raw body as text',
    gives: true,
    calls: {
      typescript: 'verifySignet(headers, String(body), [SECRET], { now: NOW })',
      python: 'verify_signet(headers, body.decode(), SECRET, now=NOW)',
    },
  },
  {
    slip: 'the raw body in another container',
    gives: true,
    calls: {
      typescript: 'verifySignet(headers, new Uint8Array(body).buffer, [SECRET], { now: NOW })',
      python: 'verify_signet(headers, memoryview(body), SECRET, now=NOW)',
    },
  },
  {
    slip: 'a parsed body, or none',
    gives: 'body',
    calls: {
      typescript: 'verifySignet(headers, JSON.parse(String(body)), [SECRET])',
      python: 'verify_signet(headers, json.loads(body), SECRET)',
      java: 'SignetVerifier.verify(headers, null, List.of(SECRET))',
      php: 'verify_signet($headers, json_decode($body, true), [SECRET])',
      ruby: 'verify_signet(headers, JSON.parse(body), [SECRET])',
      csharp: 'SignetVerifier.Verify(headers, null, [SECRET])',
    },
  },
  {
    slip: 'what Express 4 leaves for a request with no body',
    gives: false,
    calls: { typescript: 'verifySignet({ ...headers, host: "example.com" }, {}, [SECRET], { now: NOW })' },
  },
  {
    slip: 'what Express 5 leaves for a request with no body',
    gives: false,
    calls: {
      typescript: 'verifySignet({ ...headers, host: "example.com" }, undefined, [SECRET], { now: NOW })',
    },
  },
  {
    slip: 'a body that was sent, and that no parser read',
    gives: 'body',
    calls: {
      typescript: 'verifySignet({ ...headers, host: "example.com", "content-length": "2" }, {}, [SECRET])',
    },
  },
  {
    slip: 'no body, beside headers that do not say whether one was sent',
    gives: 'body',
    calls: { typescript: 'verifySignet(headers, undefined, [SECRET])' },
  },
  {
    slip: "headers' values as tuples",
    gives: true,
    calls: { python: 'verify_signet({k: (v,) for k, v in headers.items()}, body, SECRET, now=NOW)' },
  },
  {
    slip: "headers' values as tuples of bytes",
    gives: 'headers',
    calls: { python: 'verify_signet({k: (v.encode(),) for k, v in headers.items()}, body, SECRET)' },
  },
  ...['k', 'k.downcase.tr("-", "_")', '("HTTP_" + k.upcase.tr("-", "_"))'].map((name) => ({
    slip: `headers' names as symbols: ${name}`,
    gives: true,
    calls: { ruby: `verify_signet(headers.transform_keys { |k| ${name}.to_sym }, body, [SECRET], now: NOW)` },
  })),
  {
    slip: 'headers as CGI names them',
    gives: true,
    calls: {
      python:
        'verify_signet({"HTTP_" + k.upper().replace("-", "_"): v for k, v in headers.items()} | {"wsgi.input": sys.stdin}, body, SECRET, now=NOW)',
      php: 'verify_signet(array_combine(array_map(fn ($k) => "HTTP_" . strtoupper(strtr($k, "-", "_")), array_keys($headers)), $headers) + $_SERVER, $body, [SECRET], now: NOW)',
      ruby: 'verify_signet(headers.transform_keys { |k| "HTTP_" + k.upcase.tr("-", "_") }, body, [SECRET], now: NOW)',
    },
  },
  {
    slip: 'headers with no names to look up',
    gives: 'headers',
    calls: {
      typescript: 'verifySignet(Object.entries(headers).flat(), body, [SECRET])',
      python: 'verify_signet(list(headers.items()), body, SECRET)',
      java: 'SignetVerifier.verify(null, body, List.of(SECRET))',
      php: 'verify_signet(array_values($headers), $body, [SECRET])',
      ruby: 'verify_signet(nil, body, [SECRET])',
      csharp: 'SignetVerifier.Verify<string>(null, body, [SECRET])',
    },
  },
  {
    slip: 'the request in place of its headers',
    gives: 'headers',
    calls: {
      typescript: 'verifySignet(new Request("https://example.com", { headers }), body, [SECRET])',
    },
  },
  {
    slip: 'a second secret by position',
    gives: 'secrets',
    calls: {
      typescript: 'verifyGitHub(headers, body, "old", SECRET)',
      php: 'verify_github($headers, $body, "old", SECRET)',
      ruby: 'verify_github(headers, body, "old", SECRET)',
    },
  },
  {
    slip: 'a second secret in the place of the options',
    gives: 'secrets',
    calls: { typescript: 'verifySignet(headers, body, "old", SECRET)' },
  },
  {
    slip: 'a Lambda event in place of its headers',
    gives: 'headers',
    calls: {
      typescript: 'verifySignet({ headers, body: String(body) }, body, [SECRET])',
      python: 'verify_signet({"headers": headers, "body": body.decode()}, body, SECRET)',
      php: 'verify_signet(["headers" => $headers, "body" => $body], $body, [SECRET])',
      ruby: 'verify_signet({ "headers" => headers, "body" => body }, body, [SECRET])',
    },
  },
  {
    slip: 'a Lambda event with symbols as its keys',
    gives: 'headers',
    calls: { ruby: 'verify_signet({ headers:, body: }, body, [SECRET])' },
  },
  {
    slip: "Lambda@Edge's headers, which are lists of objects",
    gives: 'headers',
    calls: {
      typescript: 'verifySignet({ host: [{ key: "Host", value: "example.com" }] }, body, [SECRET])',
      python: 'verify_signet({"host": [{"key": "Host", "value": "example.com"}]}, body, SECRET)',
    },
  },
  {
    slip: 'a second list of secrets in the place of the options',
    gives: 'secrets',
    calls: { typescript: 'verifySignet(headers, body, ["old"], [SECRET])' },
  },
  {
    slip: "headers' names as bytes",
    gives: 'headers',
    calls: { python: 'verify_signet({k.encode(): v for k, v in headers.items()}, body, SECRET)' },
  },
  {
    slip: "headers' values as bytes",
    gives: 'headers',
    calls: { python: 'verify_signet({k: v.encode() for k, v in headers.items()}, body, SECRET)' },
  },
  {
    slip: 'a value that is not set',
    gives: 'webhook_?id',
    calls: {
      typescript: 'verifyPayPal(headers, body, [SECRET])',
      python: 'verify_paypal(headers, body, SECRET, webhook_id=None)',
      go: 'VerifyPayPal(header, body, []string{SECRET}, "", 0, time.Now())',
      java: 'PaypalVerifier.verify(headers, body, List.of(SECRET), null)',
      php: 'verify_paypal($headers, $body, [SECRET], "")',
      ruby: 'verify_paypal(headers, body, [SECRET], webhook_id: nil)',
      csharp: 'PaypalVerifier.Verify(headers, body, [SECRET], "")',
    },
  },
  {
    slip: 'a path in place of the URL',
    gives: 'url',
    calls: {
      typescript: 'verifyTwilio(headers, body, [SECRET], "/sms")',
      python: 'verify_twilio(headers, body, SECRET, url="/sms")',
      go: 'VerifyTwilio(header, body, []string{SECRET}, "/sms")',
      java: 'TwilioVerifier.verify(headers, body, List.of(SECRET), "/sms")',
      php: 'verify_twilio($headers, $body, [SECRET], "/sms")',
      ruby: 'verify_twilio(headers, body, [SECRET], url: "/sms")',
      csharp: 'TwilioVerifier.Verify(headers, body, [SECRET], "/sms")',
    },
  },
];

const { secret, timestamp } = getScheme('signet').example;

export const slipsIn = (language: LanguageId) =>
  SLIPS.flatMap(({ slip, gives, calls }) => {
    const call = calls[language]?.replace('SECRET', JSON.stringify(secret)).replace('NOW', String(timestamp));
    return call ? [{ slip, gives, call }] : [];
  });
