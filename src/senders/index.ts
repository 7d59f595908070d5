import { SENDERS } from './all.ts';
import type { Scheme } from './scheme.ts';

export { customScheme } from './scheme.ts';
export { WORKED_OUT } from './worked-out.ts';
export type { Scheme };

export type SchemeId = keyof typeof SENDERS;

const rankOf = ({ rank = Number.MAX_SAFE_INTEGER }: Scheme) => rank;

/** The four main schemes, then the rest. */
export const schemes: readonly Scheme[] = Object.values(SENDERS).sort((a, b) => rankOf(a) - rankOf(b));

export const mainSchemes = schemes.filter(({ group }) => group === 'main');

/** By name. */
export const otherSenders = schemes
  .filter(({ group }) => group === 'other')
  .sort((a, b) => a.name.localeCompare(b.name, 'en'));

const byId = new Map(schemes.map((scheme) => [scheme.id, scheme]));

export const findScheme = (id: string | null | undefined) => byId.get(id ?? '');
