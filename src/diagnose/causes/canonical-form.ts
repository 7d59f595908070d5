import { dotnet, go, gson, jackson, jacksonAscii, minimal, php, python } from '../json/escapes.ts';
import { compact } from '../json/layouts.ts';
import {
  dotnetNumbers,
  javaNumbers,
  javascriptNumbers,
  phpNumbers,
  pythonNumbers,
  rubyNumbers,
  shortestFloats,
} from '../json/numbers.ts';
import { integersFirst, type Order, sorted } from '../json/orders.ts';
import { type Rewriting, rewriterFor, rewritings } from '../json/rewritings.ts';
import { mixedSerialisers, type Serialiser, serialisers } from '../json/serialisers.ts';
import { bodyStep, type Cause, type Step } from '../search/cause.ts';

const pythonCanonical = { layout: compact, order: sorted, escapes: python, numbers: pythonNumbers };

const byUnit = (a: string, b: string) => (a < b ? -1 : Number(a > b));
// Sorted keys that are put back into an object come out with the integer ones first.
const sortedWithIntegersFirst: Order = {
  name: 'keys sorted and integer keys first',
  keyOrder: (a, b) => integersFirst.keyOrder?.(a, b) || byUnit(a, b),
};
const sortedByJavascript: Order[] = [
  { name: 'keys sorted by UTF-16 unit', keyOrder: byUnit },
  sortedWithIntegersFirst,
];

const IMITATIONS: Serialiser[] = [
  { ...pythonCanonical, escapes: minimal, name: "Python's json.dumps without ensure_ascii" },
  ...sortedByJavascript.flatMap((order) =>
    [python, { ...python, characters: /[\u0080-\uffff]/g }, minimal].map((escapes) => ({
      name: 'JavaScript',
      layout: compact,
      order,
      escapes,
      numbers: javascriptNumbers,
    })),
  ),
  { ...pythonCanonical, escapes: php, numbers: shortestFloats, name: "PHP's json_encode" },
  { ...pythonCanonical, escapes: php, numbers: phpNumbers, name: "PHP's json_encode" },
  ...[jackson, jacksonAscii].map((escapes) => ({
    ...pythonCanonical,
    escapes,
    numbers: javaNumbers,
    name: 'Jackson',
  })),
  { ...pythonCanonical, escapes: gson, numbers: javaNumbers, name: 'Gson' },
  { ...pythonCanonical, numbers: javaNumbers, name: 'Java' },
  ...[minimal, go, python].map((escapes) => ({
    ...pythonCanonical,
    escapes,
    numbers: rubyNumbers,
    name: "Ruby's to_json",
  })),
  { ...pythonCanonical, escapes: dotnet, numbers: dotnetNumbers, name: ".NET's System.Text.Json" },
  ...serialisers,
];

function* inPlaceOfCanonical(found: Iterable<Rewriting>): Iterable<Step> {
  for (const { description, text } of found) {
    yield {
      ...bodyStep(`the JSON with ${description}, which is not Python's canonical form`, text),
      bodyIsFinal: true,
    };
  }
}

export const canonicalForm: Cause = {
  id: 'canonical-form',
  layer: 'body',
  field: 'body',
  title: 'The wrong form of the body was hashed',
  fix: 'Hash the raw body, unless the scheme signs canonical JSON. That is Python\'s json.dumps(payload, sort_keys=True, separators=(",", ":")), byte for byte.',
  tried: 'raw bytes against canonical JSON',

  *common({ body, bodyIsFinal }) {
    const { json } = body;
    if (!bodyIsFinal) {
      yield { how: 'the raw body, where this scheme signs canonical JSON', bodyIsFinal: true };
      if (json) yield* inPlaceOfCanonical(rewritings(json, IMITATIONS, [pythonCanonical]));
    } else if (json && [sorted, sortedWithIntegersFirst].every(rewriterFor(json).reorders)) {
      // With the keys already in order, or as JavaScript moves integer keys, nothing tells this from plain compact JSON.
      const rewriter = rewriterFor(json);
      const moved =
        rewriter.reorders(integersFirst) && rewriter.write({ ...pythonCanonical, order: integersFirst });
      for (const { text } of rewritings(json, [pythonCanonical])) {
        if (text === moved) continue;
        yield bodyStep(
          'compact JSON with sorted keys, which is the canonical form, where this scheme signs the raw body',
          text,
        );
      }
    }
  },

  *rare({ body: { json, isSmall }, bodyIsFinal }) {
    if (!json || bodyIsFinal) return;
    // An attempt at a canonical form is seldom indented, so only a small body is tried in every indented one.
    const candidates = mixedSerialisers.filter(({ layout }) => isSmall || layout?.indent === undefined);
    yield* inPlaceOfCanonical(rewritings(json, candidates, IMITATIONS));
  },
};
