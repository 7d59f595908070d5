// Code in a language that we do not follow is named as that, and gets no line in another language.
import { describe, expect, test } from 'vitest';
import { answerOf } from '../../../src/diagnose/report/answer.ts';
import { diagnose } from '../../../src/index.ts';
import { segment } from '../../../src/paste/index.ts';
import { ids, mac, SECRET } from './deliveries.ts';

const HEADER = '"x-hub-signature-256"';

const HANDLERS = {
  Elixir: `def create(conn, params) do
  [theirs] = get_req_header(conn, ${HEADER})
  mine = :crypto.mac(:hmac, :sha256, secret(), Jason.encode!(params))
  if Plug.Crypto.secure_compare(mine, theirs), do: send_resp(conn, 200, "")
end`,
  Rust: `async fn hook(headers: HeaderMap, Json(payload): Json<Value>) -> StatusCode {
    let theirs = headers.get(${HEADER}).unwrap();
    let mut mac = Hmac::<Sha256>::new_from_slice(SECRET).unwrap();
    mac.update(payload.to_string().as_bytes());
    StatusCode::OK
}`,
  Kotlin: `@PostMapping("/hook")
fun hook(@RequestBody body: String, @RequestHeader(${HEADER}) theirs: String) {
  val mac = Mac.getInstance("HmacSHA256")
  require(mac.doFinal(body.toByteArray()).toHexString() == theirs)
}`,
  Scala: `def isSigned(request: Request[String]): Boolean = {
  val mac = Mac.getInstance("HmacSHA256")
  request.headers.get(${HEADER}).contains(hex(mac.doFinal(request.body.getBytes)))
}`,
  Swift: `func hook(req: Request) async throws -> HTTPStatus {
    let theirs = req.headers.first(name: ${HEADER})
    return .ok
}`,
  Perl: `my $theirs = $c->req->headers->header(${HEADER});
my $mine = hmac_sha256_hex($c->req->body, $secret);`,
  Clojure: `(defn signed? [request]
  (= (get-in request [:headers ${HEADER}]) (sign (:body request))))`,
};

describe.each(Object.entries(HANDLERS))('a handler in %s', (language, code) => {
  test.each([
    ['alone', code],
    ['in a fence, with words', `Every delivery gets a 401.\n\n\`\`\`\n${code}\n\`\`\`\n`],
  ])('%s', async (_, request) => {
    const { scheme, handler, hints } = await diagnose({ request, secrets: [] });
    expect({ scheme, handler }).toEqual({ scheme: 'github', handler: undefined });
    expect(hints.find(({ id }) => id === 'code-not-read')?.message).toContain(`The code is ${language},`);
    expect(hints.filter(({ snippet, id }) => snippet || id === 'no-check-in-code')).toEqual([]);
    expect(hints[0]?.fix).toContain('"body_base64: "');
  });
});

test('what that advice says to log leads to the cause, beside the code or alone', async () => {
  const sent = '{"b":1,"a":2}';
  const passed = '{"a":2,"b":1}';
  const log = `content-type: application/json\nx-hub-signature-256: sha256=${mac(SECRET, sent)}\nbody_base64: ${btoa(passed)}\n`;
  for (const request of [log, `${HANDLERS.Elixir}\n\n${log}`])
    expect(ids((await diagnose({ request, secrets: [SECRET] })).causes)).toEqual(['json-reserialized']);
});

test.each([
  ['python', 'def check(request):  # what we do\n    return hmac.new(key, request.data).hexdigest()'],
  ['javascript', "// as in body |> Base.encode16\nconst mine = createHmac('sha256', key).update(body);"],
  ['javascript', "const sample = 'body |> Base.encode16';\nconst mine = createHmac('sha256', key);"],
  ['ruby', 'def check(request)\n  request.headers.each do |name|\n    puts name\n  end\nend'],
  ['java', 'val mac = Mac.getInstance("HmacSHA256");\nval mine = mac.doFinal(body.getBytes());'],
  ['php', "<?php\n$sign = fn ($body) => hash_hmac('sha256', $body, $key);"],
])('a comment, a string or a likeness leaves %s as that', async (language, request) => {
  expect((await diagnose({ request, secrets: [] })).handler?.language).toBe(language);
});

test.each([
  [
    'Haskell',
    `verify request body = do
  let theirs = lookup ${HEADER} (requestHeaders request)
  let mine = hmac secret body :: HMAC SHA256
  return (theirs == Just (encode mine))`,
  ],
  [
    'Lua',
    `ngx.req.read_body()
local theirs = ngx.req.get_headers()[${HEADER}]
if theirs ~= sign(secret, ngx.req.get_body_data()) then
  ngx.exit(401)
end`,
  ],
  [
    'Groovy',
    `def mac = Mac.getInstance("HmacSHA256")
mac.init(new SecretKeySpec(secret.bytes, "HmacSHA256"))
def theirs = request.getHeader(${HEADER})
assert theirs == "sha256=\${mac.doFinal(body.bytes).encodeHex()}"`,
  ],
])(
  '%s, which we cannot name, is taken for no other language, and is told once what to log',
  async (_, request) => {
    const report = await diagnose({ request, secrets: [] });
    const { fixes, notes } = answerOf(report);
    expect([report.scheme, report.handler]).toEqual(['github', undefined]);
    expect(report.hints.filter(({ snippet }) => snippet)).toEqual([]);
    expect(fixes[0]?.fix).toContain('"body_base64: "');
    expect(JSON.stringify(notes)).not.toContain('Just before the check');
  },
);

test('a response that the code writes is no request', async () => {
  const request = `${HANDLERS.Perl}\nprint $socket "HTTP/1.1 401 No\\r\\nContent-Length: 0\\r\\nConnection: close\\r\\n\\r\\n";`;
  const { scheme, understood } = await diagnose({ request, secrets: [] });
  expect([scheme, understood.headerCount]).toEqual(['github', 0]);
});

test.each([
  // Intercom has this label too.
  ['github-sha1', '"sha1=" . ', 'If the sender is'],
  ['atlassian', '"sha256=" . ', 'When one is refused'],
  ['atlassian', '', 'If the sender is'],
])('of those who share a header, its label chooses %s: %j', async (sender, label, wording) => {
  const request = `my $theirs = $request->header("X-Hub-Signature");\nmy $mine = ${label}sign($body);`;
  const { scheme, summary } = await diagnose({ request, secrets: [] });
  expect([scheme, summary]).toEqual([sender, expect.stringContaining(wording)]);
});

test('a right length does not rule out keys in another order', async () => {
  const sent = '{"d":1,"a":2,"f":3,"b":4,"g":5,"c":6,"e":7}';
  const passed = '{"g":5,"c":6,"a":2,"e":7,"d":1,"f":3,"b":4}';
  const request = `content-length: ${sent.length}\nx-hub-signature-256: sha256=${mac(SECRET, sent)}\nbody_base64: ${btoa(passed)}`;
  const { verdict, hints, ruledOut } = await diagnose({ request, secrets: [SECRET] });
  expect(verdict).toBe('unexplained');
  expect(hints[0]).toMatchObject({
    message: expect.stringContaining('keys in another order'),
    fix: expect.stringContaining('raw body'),
  });
  expect(ruledOut?.join()).not.toContain('key order');
});

test('a line of a log that quotes such code is still a line of a log', () => {
  const [span] = segment('2026-03-01T10:00:00Z INFO body=items |> Enum.map(f)');
  expect(span?.kind).toBe('log');
});
