// From a caller's choice, an id or a definition of their own, to a scheme that is safe to run.
import { isBuiltIn } from '../core/definition/built-in.ts';
import { checkDefinition } from '../core/definition/check.ts';
import type { Definition } from '../core/definition/definition.ts';
import type { DefinitionVersion1 } from '../core/definition/version-1.ts';
import { HooksleuthError, valueOrThrow } from '../core/failure.ts';
import { customScheme, findScheme, type SchemeId, schemes } from './index.ts';
import type { Scheme } from './scheme.ts';

const byDefinition = new Map(schemes.map((scheme) => [scheme.definition, scheme]));

/** Wherever a scheme is asked for, its id or a definition will do. */
export type SchemeChoice = string | Definition;

/** As `SchemeChoice`, but an id that is written out in the code must be a real one. */
export type KnownScheme<Id extends string> =
  (Id extends SchemeId ? Id : string extends Id ? Id : SchemeId) | Definition | DefinitionVersion1;

/** Throws a `HooksleuthError` for an unknown id, or for a definition that cannot be used. */
export function getDefinition(choice: SchemeChoice | DefinitionVersion1): Definition {
  if (typeof choice === 'object' && choice !== null) {
    return isBuiltIn(choice) ? choice : valueOrThrow(checkDefinition(choice));
  }
  const scheme = findScheme(choice);
  if (scheme) return scheme.definition;
  const known = schemes.map((each) => each.id).join(', ');
  throw new HooksleuthError('unknown-scheme', `Unknown scheme. The schemes are: ${known}.`);
}

/** Throws as `getDefinition` does. */
export function getScheme(choice: SchemeChoice | DefinitionVersion1): Scheme {
  const definition = getDefinition(choice);
  return byDefinition.get(definition) ?? customScheme(definition);
}

/** The way back from `getScheme`, for a scheme that has to cross to another thread. */
export const choiceFor = ({ id, group, definition }: Scheme): SchemeChoice =>
  group === 'custom' ? definition : id;
