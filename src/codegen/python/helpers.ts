import type { Helpers } from '../dialect.ts';

export const helpers: Helpers = {
  headerValues: `
def §headerValues(headers: Mapping[str, object], *names: str) -> list[str]:
    """Finds a header in any letter case, or else as WSGI names it."""
    wsgi = [name.upper().replace("-", "_") for name in names]
    for name in [*names, *(f"HTTP_{name}" for name in wsgi), *wsgi]:
        values = [
            ", ".join(value) if isinstance(value, list | tuple) else str(value)
            for key, value in headers.items()
            if name in (key, key.lower()) and value is not None
        ]
        if values:
            return values
    return []`,
  headerBytes: `
def §headerBytes(value: str) -> bytes:
    """Servers read a header's bytes as Latin-1. This turns them back."""
    try:
        return value.encode("latin-1")
    except UnicodeEncodeError:
        return value.encode(errors="surrogatepass")`,
  numberedHeaders: `
def §numberedHeaders(headers: Mapping[str, object], stem: str) -> list[str]:
    names = [f"{stem}{number}" for number in range(1, 100)]
    return [§single(§headerValues(headers, name)) for name in names]`,
  listedHeaders: `
def §listedHeaders(headers: Mapping[str, object], listed: str) -> str:
    """The listed headers as sorted name:value pairs. Empty if one is missing."""
    names = sorted(listed.lower().split(","))
    values = [§single(§headerValues(headers, name)) for name in names[:100]]
    if len(names) > 100 or not all(values):
        return ""
    pairs = zip(names, values, strict=True)
    return ";".join(f"{name}:{value.strip()}" for name, value in pairs)`,
  labelled: `
def §labelled(entries: list[str], label: str) -> list[str]:
    """The entries that start with the label, without it."""
    return [entry[len(label) :] for entry in entries if entry.startswith(label)]`,
  withoutSuffix: `
def §withoutSuffix(entries: list[str], suffix: str) -> list[str]:
    return [entry[: -len(suffix)] for entry in entries if entry.endswith(suffix)]`,
  single: `
def §single(values: list[str]) -> str:
    """Repeats are joined, so they match nothing."""
    return ", ".join(values)`,
  matching: `
def §matching(values: list[str], pattern: str) -> list[str]:
    return [value for value in values if re.fullmatch(pattern, value)]`,
  fromHex: `
def §fromHex(text: str) -> bytes:
    """Empty if the text is not hex."""
    return bytes.fromhex(text) if re.fullmatch("([0-9a-fA-F]{2})+", text) else b""`,
  fromBase64: `
def §fromBase64(text: str) -> bytes:
    """Empty if the text is not base64."""
    # b64decode skips what it cannot decode, and insists on padding.
    usable = "(?ai)([a-z0-9+/]{4})*([a-z0-9+/]{2}(==)?|[a-z0-9+/]{3}=?)?"
    if not re.fullmatch(usable, text):
        return b""
    return base64.b64decode(text + "=" * (-len(text) % 4))`,
  unixSeconds: String.raw`
def §unixSeconds(text: str) -> float:
    """Zero if the text is not an RFC 3339 time."""
    form = r"(?a)\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,9})?(Z|[+-]\d\d:\d\d)"
    if not re.fullmatch(form, text):
        return 0
    try:
        return datetime.fromisoformat(text).timestamp()
    except ValueError:
        return 0`,
  canonicalJson: `
def §canonicalJson(body: bytes) -> str:
    """What the sender signs. Empty if the body is not JSON in UTF-8."""
    try:
        document = json.loads(body.decode("utf-8-sig"))
        if §nestedTooDeeply(document):
            return ""
        return json.dumps(document, sort_keys=True, separators=(",", ":"))
    except (ValueError, RecursionError):
        return ""`,
  nestedTooDeeply: `
def §nestedTooDeeply(document: object) -> bool:
    """Python's own limit varies with its version and the call stack."""
    level = [document]
    for _ in range(512):
        level = [
            child
            for value in level
            if isinstance(value, dict | list)
            for child in (value.values() if isinstance(value, dict) else value)
        ]
        if not level:
            return False
    return any(isinstance(value, dict | list) for value in level)`,
  crc32: `
def §crc32(data: bytes) -> str:
    return str(zlib.crc32(data))`,
};
