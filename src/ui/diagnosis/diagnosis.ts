// What the page draws. It is made in the worker, so that the page's own script holds no sender and no engine.
import { base64 } from '@scure/base';
import type { Definition } from '../../core/definition/definition.ts';
import { valueNames } from '../../core/definition/traits.ts';
import type { FirstReading, Report, Understood } from '../../diagnose/report.ts';
import { findScheme } from '../../senders/index.ts';
import type { DiagramProps } from '../bytes/Diagram.tsx';
import { diagramOf } from '../bytes/diagram-of.ts';
import { compareRecipes, type RecipePair } from './compare-recipes.ts';
import type { Excerpt, MarkedPaste } from './mark-paste.ts';

/** How the paste was read. The page has it before any search. */
export interface Reading {
  understood: Understood;
  /** The sender's, where it is known. */
  definition?: Definition;
  senderName?: string;
  /** What this sender's check needs from the person, besides the secret. */
  valueNames: string[];
  marked?: MarkedPaste;
  /** The body is the Body field's, so none is marked in the paste. */
  isBodyApart?: boolean;
}

/** A report whose messages are bytes, so that a page never decodes megabytes. */
export interface Diagnosis {
  report: Report;
  reading: Reading;
  pasted?: Uint8Array;
  signed?: Uint8Array;
  /** What the person's own code hashed. */
  hashed?: Uint8Array;
  /** By the line that a finding speaks of. */
  excerpts?: Record<number, Excerpt>;
  recipes?: RecipePair;
  /** Of a recipe that was worked out. */
  diagram?: DiagramProps;
  /** The fragment that opens a worked-out recipe in the playground. */
  playgroundLink?: string;
  /** The paste holds code, and its grammar did not load. */
  lacksGrammar?: boolean;
  /** Set where the request and the Body field each hold a body: the one that was used. */
  bodyUsed?: 'request' | 'field';
}

/** `own` is a definition that the person loaded, or that was worked out. */
export function readingOf({ scheme, understood }: FirstReading, own?: Definition): Reading {
  const known = own ? undefined : findScheme(scheme);
  const definition = own ?? known?.definition;
  return {
    understood,
    definition,
    senderName: (own ?? known)?.name,
    valueNames: definition ? valueNames(definition) : [],
  };
}

export function toDiagnosis(
  { pastedBytes, signedBytes, computed, ...report }: Report,
  loaded?: Definition,
): Diagnosis {
  const decode = (text?: string) => (text === undefined ? undefined : base64.decode(text));
  const { definition, handler } = report;
  return {
    report: { ...report, computed: computed && { ...computed, signedBytes: undefined } },
    reading: readingOf(report, definition ?? loaded),
    pasted: decode(pastedBytes),
    signed: decode(signedBytes),
    hashed: decode(computed?.signedBytes),
    recipes: handler?.recipe && compareRecipes(handler.recipe),
    diagram: definition && diagramOf(definition),
  };
}
