// What catches a caller's slips.
import type { Helpers } from '../dialect.ts';
import { EMPTY_KEY, extras, type Plan, SLIPS, unsetSecrets } from '../plan.ts';

const slipIf = (condition: string, message: string) => [
  `if (${condition})`,
  `\tthrow new TypeError('${message}');`,
];

export function checkArguments(plan: Plan): string[] {
  const count = 3 + Number(plan.takesUrl) + plan.values.size;
  const options = extras(plan, {
    method: "method = 'POST'",
    clock: [`tolerance = ${plan.tolerance ?? 'Infinity'}`, 'now = Math.floor(Date.now() / 1000)'],
  });
  return [
    // Plain JavaScript would drop a second secret in silence, or take it for the options.
    ...slipIf(
      options.length > 0
        ? "typeof options !== 'object' || !options || Array.isArray(options)"
        : `arguments.length > ${count}`,
      `secrets go in one list${options.length > 0 ? `, and options in { ${plan.hasClock ? 'tolerance' : 'method'} }` : ''}`,
    ),
    ...(options.length > 0 ? [`const { ${options.join(', ')} } = options;`] : []),
    ...[...plan.values.values()].flatMap((name) =>
      slipIf(`typeof ${name} !== 'string' || ${name} === ''`, `${name} ${SLIPS.value}`),
    ),
    ...(plan.hasClock ? ['§checkClock(tolerance, now);'] : []),
    ...(plan.needsWholeUrl ? ['§checkUrl(url);'] : []),
    '§checkHeaders(headers);',
    ...(plan.readsBody ? ['const body = §bodyBytes(rawBody, headers);'] : []),
  ];
}

export const argumentHelpers: Helpers = {
  checkClock: `
function §checkClock(tolerance: unknown, now: unknown): void {
  if (!(typeof tolerance === 'number' && tolerance >= 0))
    throw new TypeError('tolerance ${SLIPS.tolerance}');
  if (!(typeof now === 'number' && now >= 0 && now < 1e11))
    throw new TypeError('now ${SLIPS.now}');
}`,
  checkUrl: `
function §checkUrl(url: unknown): void {
  if (typeof url !== 'string' || !url.includes('://'))
    throw new TypeError('url ${SLIPS.url}, as a string');
}`,
  checkHeaders: `
function §checkHeaders(headers: RequestHeaders): void {
  if (typeof headers?.get === 'function') return;
  const isObject = (value: unknown) =>
    Object.prototype.toString.call(value) === '[object Object]';
  if (!isObject(headers) || Object.values(headers).flat().some(isObject))
    throw new TypeError('headers must be a Headers, a Map or a plain object');
}`,
  bodyBytes: `
function §bodyBytes(body: unknown, headers: RequestHeaders): Buffer {
  if (typeof body === 'string') return Buffer.from(body);
  if (body instanceof ArrayBuffer) return Buffer.from(body);
  if (ArrayBuffer.isView(body))
    return Buffer.from(body.buffer, body.byteOffset, body.byteLength);
  // For an HTTP/1 request with no body, Express leaves undefined or {}.
  const sent = (name: string) => §headerValues(headers, name).join('');
  const hasBody = sent('transfer-encoding') || Number(sent('content-length'));
  if (sent('host') && !hasBody && Object.keys(body ?? {}).length === 0)
    return Buffer.alloc(0);
  throw new TypeError('body ${SLIPS.body}');
}`,
  usableSecrets: `
/** ${EMPTY_KEY} */
function §usableSecrets(secrets: unknown): string[] {
  const given = [secrets].flat().filter((secret) => secret != null);
  const usable = given.filter((secret) => typeof secret === 'string');
  const isSpread = usable.length > 1 && usable.every(({ length }) => length === 1);
  if (usable.length < given.length || isSpread)
    throw new TypeError('secrets must be whole strings, such as [secret]');
  const unset = [${unsetSecrets("'", '"')}];
  return usable.filter(
    (secret) => !unset.includes(secret.replaceAll('\\0', '').trim()),
  );
}`,
};
