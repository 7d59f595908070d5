import { toBytes } from '../../core/bytes.ts';
import { ALGORITHMS } from '../../core/crypto/algorithms.ts';
import { DIGEST_ENCODINGS } from '../../core/crypto/encodings.ts';
import type { Definition, EnvelopeName, Part } from '../../core/definition/definition.ts';
import { describeKey, describeLayout } from '../../core/definition/describe.ts';
import { isBodyPart, isHeaderPlace } from '../../core/definition/traits.ts';
import { kindOf } from '../../core/interpreter/message.ts';
import { placeName } from '../../core/interpreter/places.ts';
import { formatSize } from '../fields/describe-bytes.ts';
import type { DiagramProps } from './Diagram.tsx';

/** What a part is called in a diagram. */
export function partName(part: Part): string {
  if (part === 'body') return 'raw body';
  if (part === 'key') return 'secret';
  const placeholder = describeLayout([part]);
  return kindOf(part) === 'text'
    ? placeholder
    : placeholder.replace(/^\{(.*)\}$/, '$1').replace('NotificationRequestItem.', '');
}

function originOf(part: Part, { timestamp, messageId, signature }: Definition): string {
  if (typeof part === 'object' && 'text' in part) return formatSize(toBytes(part.text).length);
  if (typeof part === 'object' && 'value' in part) return 'not in the request';
  if (isBodyPart(part)) return part === 'body' ? 'exactly as received' : 'made from the body';
  const place = part === 'timestamp' ? timestamp : part === 'id' ? messageId : undefined;
  if (!place) return '';
  const sharesHeader = isHeaderPlace(place) && isHeaderPlace(signature) && place.header === signature.header;
  return sharesHeader ? 'from the signature header' : placeName(place).replace(/ header$/, '');
}

type Shown = DiagramProps['parts'];

const text = (name: string) => ({ kind: 'text', name, note: '1 byte' });

/** A standard says what is signed. */
const ENVELOPE_PARTS: Partial<Record<EnvelopeName, Shown>> = {
  jws: [
    { kind: 'value', name: 'token header', note: 'in base64url, as sent' },
    text('.'),
    { kind: 'value', name: 'token claims', note: 'in base64url, as sent' },
  ],
  rfc9421: [
    { kind: 'value', name: '"name": value', note: 'a line for each listed part' },
    text('\\n'),
    { kind: 'value', name: '"@signature-params": …', note: 'from Signature-Input' },
  ],
  cavage: [
    { kind: 'value', name: 'name: value', note: 'a line for each listed header' },
    text('\\n'),
    { kind: 'value', name: '…', note: 'with no line feed at the end' },
  ],
};

export function diagramOf(definition: Definition): DiagramProps {
  const { kind, label } = ALGORITHMS[definition.algorithm];
  return {
    parts:
      ENVELOPE_PARTS[definition.envelope ?? 'fields'] ??
      definition.message.map((part) => ({
        kind: kindOf(part),
        name: partName(part),
        note: originOf(part, definition),
      })),
    hash: label,
    secretPlace: definition.message.includes('key')
      ? undefined
      : { 'key-first': 'in front', 'key-last': 'at the end' }[kind as string],
    encoding: DIGEST_ENCODINGS[definition.encoding].label,
    keyText: describeKey(definition),
  };
}
