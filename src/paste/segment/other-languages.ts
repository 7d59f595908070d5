// Languages whose code we know when we see it, and do not follow.
// Each borrows enough from one that we follow to be taken for it, so it is told by how it declares things.

const OTHER_LANGUAGES: [name: string, declaration: RegExp][] = [
  ['Elixir', /^defmodule [A-Z]|^defp? \w+[?!]?\(.*(?: do$|, do: )|^(?:\w+ = .*)?\|> [A-Z]\w+\.[a-z]/],
  ['Rust', /^(?:pub(?:\(\w+\))? )?(?:async )?fn \w+[(<]|^let mut \w+\b.* = /],
  ['Kotlin', /^(?:(?:private|internal|override|suspend) )*fun [\w.]+\(/],
  ['Scala', /^(?:(?:private|override) )*def \w+(?:\(.*\))?: [A-Z][\w[\], .]* =(?: |$)/],
  ['Kotlin or Scala', /^(?:private )?val \w+(?:: \S+)? = (?!.*;$)/],
  ['Swift', /^import (?:Vapor|Foundation|CryptoKit)$|^(?:\w+ )?func \w+\(.*\)(?: async)?(?: throws)? -> /],
  ['Perl', /^my \(?[$@%]\w.* = /],
  ['Clojure', /^\(defn-? [a-z]/],
];

/** The first in the table that any of these lines is written in. They come without strings or comments. */
export const otherLanguageOf = (lines: string[]) =>
  OTHER_LANGUAGES.find(([, declaration]) => lines.some((line) => declaration.test(line)))?.[0];
