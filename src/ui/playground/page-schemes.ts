// Run when the site is built. A page gets its schemes as data, so that its script need hold no sender.
import { type Scheme, schemes } from '../../senders/index.ts';
import { customOf, STARTING_FORM } from '../custom/form.ts';

/** What signing needs of a sender. The rest is for the diagnosis and the conformance kit. */
export const forSigning = ({
  id,
  name,
  group,
  definition,
  example,
  delivery,
  leavesOpen,
}: Scheme): Scheme => ({
  id,
  name,
  group,
  definition,
  example,
  ...(delivery && { delivery }),
  ...(leavesOpen && { leavesOpen }),
});

/** Every sender, and the scheme that the Custom form starts from. */
export const playgroundSchemes = [...schemes, customOf(STARTING_FORM).scheme].map(forSigning);
