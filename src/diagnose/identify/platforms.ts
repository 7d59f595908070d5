// The languages and frameworks that a paste can show, and how each logs a request in a form that we read exactly.

import type { HandlerResult } from '../../handler/index.ts';
import type { Paste } from '../../paste/index.ts';
import type { Snippet } from '../report.ts';
import { allTextOf, surroundingsOf, wordsOf } from '../text/surroundings.ts';

export interface Platform {
  name: string;
  language: Snippet['language'];
  /** What shows it, in code or in a stack trace. */
  shownBy: RegExp;
  /** How its language prints a request's headers or body, where no other does so. */
  printsLike?: RegExp;
  /** How to get the body before a parser does, where the framework makes that hard. A sentence. */
  keepRaw?: string;
  log(label: string, value: string): string;
  /** A line that logs the headers whose names match the pattern `wanted`, with this expression as the body. */
  request(body: string, wanted: string): string;
  /** The rest are expressions. This one gives the body that a variable called `payload` holds. */
  payload: string;
  /** The body as it arrived, where the framework can give it again. */
  body?: string;
  /** Only the start: a whole signature in a log would let its reader forge that request. */
  computed: string;
  secretLength: string;
  now: string;
}

const node = (name: string, headers: string, url: string) => ({
  name,
  language: 'javascript' as const,
  log: (label: string, value: string) => `console.log('${label}' + ${value});`,
  request: (body: string, wanted: string) =>
    `console.log(JSON.stringify({ logged_by: '${name}', url: ${url}, headers: Object.fromEntries(${headers}.filter(([name]) => /${wanted}/i.test(name))), ${body} }));`,
  payload: "body_base64: Buffer.from(payload).toString('base64')",
  computed: "computed.slice(0, -16) + '...'",
  secretLength: 'secret?.length',
  now: 'Math.floor(Date.now() / 1000)',
});

const python = (name: string, url: string) => ({
  name,
  language: 'python' as const,
  log: (label: string, value: string) => `print(f"${label}{${value}}", flush=True)`,
  // Under their own names, these imports would hide the file's from the lines above them.
  request: (body: string, wanted: string) =>
    `import base64 as _b64, json as _json, re as _re; print(_json.dumps({"logged_by": "${name}", "url": ${url}, "headers": {k: v for k, v in request.headers.items() if _re.search("${wanted}", k, _re.I)}, "body_base64": _b64.b64encode(${body}).decode()}), flush=True)`,
  payload: 'payload.encode() if isinstance(payload, str) else payload',
  computed: "computed[:-16] + '...'",
  secretLength: "len(secret or '')",
  now: "int(__import__('time').time())",
});

/** Also for a paste that shows no language. */
const express: Platform = {
  ...node('Express', 'Object.entries(req.headers)', 'req.originalUrl'),
  shownBy: /node_modules|\.[cm]?[jt]s:\d|\b(?:const|let) [\w{]|\b(?:express|node\.?js)\b/i,
  // A body that a parser has had is logged as that, so that it is not taken for the bytes.
  body: "...(Buffer.isBuffer(req.body) ? { body_base64: req.body.toString('base64') } : { body: req.body ?? '' })",
  keepRaw:
    "In Express, put express.raw({ type: '*/*' }) on this route, above any other body parser, and pass req.body to the check as it is.",
};

/** The first that the paste shows is taken, so a framework stands before its language. Failing that, the last is. */
const PLATFORMS: Platform[] = [
  {
    ...python('Django', 'request.get_full_path()'),
    shownBy: /django|request\.META/i,
    body: 'request.body',
  },
  {
    ...python('FastAPI', 'str(request.url)'),
    shownBy: /fastapi|starlette/i,
    body: 'await request.body()',
  },
  {
    ...python('Flask', 'request.url'),
    shownBy:
      /[Ff]lask|\bPython\b|Traceback \(most|\.py\b|\bdef \w+\(.*:$|\bhmac\.new\(|stripe\._?error\.|slack_(?:bolt|sdk)/m,
    printsLike: /\{'[\w-]+': '|\bb'[{[]/,
    body: 'request.get_data()',
    keepRaw:
      'In Flask, pass request.get_data() to the check, and call it before anything reads request.form.',
  },
  {
    name: 'PHP',
    language: 'php',
    shownBy: /\bphp\b|laravel|\$\w+->|\$_SERVER|hash_hmac|\w\\Exceptions?\\/i,
    printsLike: /^Array\s+\(|\barray\(\d+\) \{/m,
    log: (label, value) => `error_log('${label}' . ${value});`,
    request: (body, wanted) =>
      `error_log(json_encode(['logged_by' => 'PHP', 'url' => $_SERVER['REQUEST_URI'], 'headers' => array_filter(getallheaders(), fn ($name) => preg_match('/${wanted}/i', $name), ARRAY_FILTER_USE_KEY), 'body_base64' => base64_encode(${body})]));`,
    body: "file_get_contents('php://input')",
    payload: '$payload',
    computed: "substr($computed, 0, -16) . '...'",
    secretLength: 'strlen((string) $secret)',
    now: 'time()',
  },
  {
    name: 'Rails',
    language: 'ruby',
    shownBy: /\.rb:\d|\b(?:Rails|Ruby)\b|OpenSSL::|\w::\w+Error|request\.(?:raw_post|body\.read)/,
    printsLike: /\{"[\w-]+" ?=> ?"/,
    log: (label, value) => `puts "${label}#{${value}}"`,
    request: (body, wanted) =>
      `puts({ logged_by: 'Rails', url: request.url, headers: request.env.select { |name, _| name.match?(/\\A(HTTP|CONTENT)_/) && name.delete_prefix('HTTP_').tr('_', '-').match?(/${wanted}/i) }, body_base64: [${body}].pack('m0') }.to_json)`,
    body: 'request.raw_post',
    payload: 'payload',
    computed: "computed[0...-16] + '...'",
    secretLength: 'secret.to_s.length',
    now: 'Time.now.to_i',
  },
  {
    name: 'Go, with the bytes that you read in "payload"',
    language: 'go',
    shownBy: /\.go:\d|\bfunc [\w(]|\w :=|\b[Gg]olang\b/,
    printsLike: /\bmap\[[\w-]+:\[|http\.Header\{/,
    log: (label, value) => `fmt.Print("${label}", ${value}, "\\n")`,
    request: (body, wanted) =>
      `h := r.Header.Clone(); maps.DeleteFunc(h, func(name string, _ []string) bool { return !regexp.MustCompile("(?i)${wanted}").MatchString(name) }); json.NewEncoder(os.Stdout).Encode(map[string]any{"logged_by": "Golang", "url": r.RequestURI, "headers": h, "body_base64": ${body}})`,
    payload: '[]byte(payload)',
    computed: 'computed[:len(computed)-16]+"..."',
    secretLength: 'len(secret)',
    now: 'time.Now().Unix()',
  },
  {
    name: 'Java, with the bytes that you read in "payload"',
    language: 'java',
    shownBy:
      /\.java:\d|\bjavax?\.\w|\bJava\b|\bcom\.\w+\.exception|\b(?:com|io|org)(?:\.[a-z]+){2,8}\.[A-Z]|@(?:PostMapping|RequestBody)|Mac\.getInstance/,
    // API Gateway's own log prints them so too, whatever runs behind it.
    printsLike: /(?<!request headers: )\{[\w-]+=[^,=\n]{1,200}, [\w-]+=/,
    log: (label, value) => `System.out.println("${label}" + ${value});`,
    request: (body, wanted) =>
      `java.util.Collections.list(request.getHeaderNames()).stream().filter(java.util.regex.Pattern.compile("(?i)${wanted}").asPredicate()).forEach(name -> System.out.println(name + ": " + request.getHeader(name))); System.out.println("body_base64: " + java.util.Base64.getEncoder().encodeToString(${body}));`,
    payload: 'payload',
    computed: 'computed.substring(0, computed.length() - 16) + "..."',
    secretLength: 'secret.length()',
    now: 'System.currentTimeMillis() / 1000',
  },
  {
    name: 'ASP.NET Core, with the text that you read in "payload"',
    language: 'csharp',
    shownBy: /\.cs:line|C#|\.NET\b|Encoding\.UTF8|\[HttpPost|Stripe\.StripeException/,
    log: (label, value) => `Console.WriteLine("${label}" + ${value});`,
    request: (body, wanted) =>
      `Console.WriteLine(System.Text.Json.JsonSerializer.Serialize(new { logged_by = ".NET", headers = Request.Headers.Where(h => System.Text.RegularExpressions.Regex.IsMatch(h.Key, "(?i)${wanted}")).ToDictionary(h => h.Key, h => h.Value.ToString()), body_base64 = ${body} }));`,
    payload: 'System.Text.Encoding.UTF8.GetBytes(payload)',
    computed: 'computed[..^16] + "..."',
    secretLength: 'secret?.Length',
    now: 'DateTimeOffset.UtcNow.ToUnixTimeSeconds()',
  },
  {
    ...node('Hono', '[...c.req.raw.headers]', 'c.req.url'),
    shownBy: /\bhono\b|\bc\.req\./i,
    body: "body_base64: Buffer.from(await c.req.arrayBuffer()).toString('base64')",
  },
  {
    ...node('Next.js', '[...request.headers]', 'request.url'),
    name: 'a Fetch handler, before it reads the body',
    shownBy:
      /next(?:\.js|\/server|Request|Response)|[\\/]\.next[\\/]|function POST\(|await req\w*\.(?:text|json)\(\)/i,
    body: "body_base64: Buffer.from(await request.clone().arrayBuffer()).toString('base64')",
  },
  express,
];

/** `code` is what came of reading the paste's code, where it has any. */
export function platformOf(paste: Paste, code?: HandlerResult): Platform | undefined {
  // Code in a language that we do not know shares words with those that we do, so only the text around it counts.
  if (code?.ok ? code.value.isLanguageUnsure : code?.code === 'not-code')
    return PLATFORMS.find(({ shownBy }) => shownBy.test(wordsOf(paste)));
  const language = code?.ok ? code.value.language : undefined;
  const whole = allTextOf(paste);
  // What our own line prints names its platform, since people paste that output alone.
  const [label = ''] = /"logged_by": ?"[\w.]+"/.exec(whole) ?? [];
  const text = label + surroundingsOf(paste);
  const possible = PLATFORMS.filter((each) => !language || each.language === language);
  return (
    possible.find(({ shownBy }) => shownBy.test(text)) ??
    possible.find(({ printsLike }) => printsLike?.test(whole)) ??
    possible.at(-1) ??
    express
  );
}
