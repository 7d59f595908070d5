// Senders' tests of a URL, signed with node:crypto.
import { createHmac } from 'node:crypto';
import { mac, SECRET } from '../diagnose/deliveries.ts';

export const base64Mac = (key: string | Buffer, text: string) =>
  createHmac('sha256', key).update(text).digest('base64');
export const asText = (headers: string[], body: string) =>
  `POST /in HTTP/1.1\n${headers.map((each, at) => (at % 2 ? `${each}\n` : `${each}: `)).join('')}Content-Length: ${body.length}\n\n${body}`;

export const ZOOM = '{"event":"endpoint.url_validation","payload":{"plainToken":"v0:1:{}"}}';
export const zoomHeaders = (key: string) => [
  'x-zm-request-timestamp',
  '1',
  'x-zm-signature',
  `v0=${mac(key, `v0:1:${ZOOM}`)}`,
];
/** Also the signature of a forged event. */
export const ZOOM_ANSWER = mac(SECRET, 'v0:1:{}');
export const XERO = '{"events":[],"firstEventSequence": 0,"lastEventSequence": 0, "entropy": "A"}';
export const xeroHeaders = (key: string) => ['x-xero-signature', base64Mac(key, XERO)];
export const META = '/in?hub.mode=subscribe&hub.verify_token=mine&hub.challenge=1158201444';
export const SLACK = '{"token":"t","challenge":"1158201444","type":"url_verification"}';
