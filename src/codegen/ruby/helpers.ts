import type { Helpers } from '../dialect.ts';

export const helpers: Helpers = {
  headerValues: `
# Finds a header in any letter case, or else as Rack names it.
def §headerValues(headers, *names)
  sent = headers.to_h.compact.transform_keys { |key| key.is_a?(Symbol) ? key.to_s.upcase : key }
  rack = names.map { |name| name.upcase.tr("-", "_") }
  [*names, *rack.map { |name| "HTTP_#{name}" }, *rack].each do |name|
    found = sent.select { |key, _| key == name || key.to_s.b.downcase == name }
    return found.values.flatten.map { |value| value.to_s.b } unless found.empty?
  end
  []
end`,
  numberedHeaders: `
def §numberedHeaders(headers, stem)
  (1..99).map { |number| §single(§headerValues(headers, "#{stem}#{number}")) }
end`,
  listedHeaders: `
# The listed headers as sorted name:value pairs. Empty if one is missing.
def §listedHeaders(headers, list)
  names = list.downcase.split(",", -1).sort
  return "" if names.size > 100

  values = names.map { |name| §single(§headerValues(headers, name)) }
  return "" if values.any?(&:empty?)

  names.zip(values).map { |name, value| "#{name}:#{value.strip}" }.join(";")
end`,
  labelled: `
# The entries that start with the label, without it.
def §labelled(entries, label)
  entries.filter_map { |entry| entry.delete_prefix(label) if entry.start_with?(label) }
end`,
  withoutSuffix: `
def §withoutSuffix(entries, suffix)
  entries.filter_map { |entry| entry.delete_suffix(suffix) if entry.end_with?(suffix) }
end`,
  single: `
# Repeats are joined, so they match nothing.
def §single(values)
  values.join(", ")
end`,
  matching: `
def §matching(values, pattern)
  values.grep(pattern)
end`,
  fromHex: String.raw`
# Empty if the text is not hex.
def §fromHex(text)
  text.b.match?(/\A(?:\h\h)+\z/) ? [text].pack("H*") : ""
end`,
  fromBase64: String.raw`
# Empty if the text is not base64. unpack1 alone would skip what it cannot decode.
def §fromBase64(text)
  usable = %r{\A(?:[a-z0-9+/]{4})*(?:[a-z0-9+/]{2}(?:==)?|[a-z0-9+/]{3}=?)?\z}i
  text.b.match?(usable) ? text.unpack1("m") : ""
end`,
  unixSeconds: String.raw`
# Zero if the text is not an RFC 3339 time.
def §unixSeconds(text)
  return 0 unless text.match?(/\A\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:\d\d)\z/)

  Time.iso8601(text).to_f
rescue ArgumentError
  0
end`,
  crc32: `
def §crc32(bytes)
  Zlib.crc32(bytes).to_s
end`,
};
