// What catches a caller's slips.
import type { Helpers } from '../dialect.ts';
import { snakeCase } from '../layout.ts';
import { EMPTY_KEY, type Plan, SLIPS, unsetSecrets } from '../plan.ts';

export const checkArguments = ({ hasClock, needsWholeUrl, readsBody, tolerance, values }: Plan) => [
  ...(hasClock ? [`§checkClock(${tolerance === null ? 'tolerance or 0' : 'tolerance'}, now)`] : []),
  ...(needsWholeUrl ? ['§checkUrl(url)'] : []),
  '§checkHeaders(headers)',
  ...[...values.values()]
    .map(snakeCase)
    .flatMap((name) => [
      `if not (${name} and isinstance(${name}, str)):`,
      `\traise ValueError("${name} ${SLIPS.value}")`,
    ]),
  ...(readsBody ? ['body = §bodyBytes(body)'] : []),
];

export const argumentHelpers: Helpers = {
  checkClock: `
def §checkClock(tolerance: object, now: object) -> None:
    if not (isinstance(tolerance, int | float) and tolerance >= 0):
        raise ValueError("tolerance ${SLIPS.tolerance}")
    if now is not None and not (isinstance(now, int | float) and 0 <= now < 1e11):
        raise ValueError("now ${SLIPS.now}")`,
  checkUrl: `
def §checkUrl(url: object) -> None:
    if not isinstance(url, str) or "://" not in url:
        raise ValueError("url ${SLIPS.url}, as a str")`,
  checkHeaders: `
def §checkHeaders(headers: object) -> None:
    items = getattr(headers, "items", None)
    # A whole Lambda event is a mapping too, with the headers inside it.
    if not items or any(
        not isinstance(name, str)
        or (name == "headers" and isinstance(value, Mapping))
        or ("-" in name and isinstance(value, bytes))
        or (
            isinstance(value, list | tuple)
            and any(isinstance(each, Mapping | bytes) for each in value)
        )
        for name, value in items()
    ):
        raise TypeError("headers must be a mapping of str to str")`,
  bodyBytes: `
def §bodyBytes(body: object) -> bytes:
    if isinstance(body, str):
        return body.encode(errors="surrogatepass")
    if isinstance(body, bytes | bytearray | memoryview):
        return bytes(body)
    raise TypeError("body ${SLIPS.body}")`,
  usableSecrets: `
def §usableSecrets(secrets: tuple[object, ...]) -> list[str]:
    """${EMPTY_KEY}"""
    texts = [secret for secret in secrets if isinstance(secret, str)]
    has_number = any(text.isdigit() and len(text) < 7 for text in texts[1:])
    if len(texts) + secrets.count(None) < len(secrets) or has_number:
        raise TypeError("secrets must each be a str; give tolerance and now by name")
    if len(texts) > 1 and all(len(text) == 1 for text in texts):
        raise TypeError("secrets are single letters: pass secret, not *secret")
    unset = (${unsetSecrets()})
    return [text for text in texts if text.strip("\\0").strip() not in unset]`,
};
