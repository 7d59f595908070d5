import { schemeOf } from '../scheme.ts';
import definition from './definition.ts';
import { handshakes } from './handshakes.ts';

export const github = schemeOf(definition, {
  rank: 6,
  signingKey: {
    name: 'the secret that you chose for the webhook',
    where: "You type it under Secret, in the webhook's settings.",
    mistake: "An access token or an app's client secret does not sign webhooks.",
    otherKeys: [
      { prefixes: ['ghp_', 'gho_', 'ghu_', 'ghs_', 'ghr_', 'github_pat_'], name: 'a GitHub token' },
    ],
  },
  clues: [
    { header: 'x-github-event' },
    { header: 'x-github-delivery' },
    { header: 'user-agent', contains: 'github-hookshot' },
  ],
  ruledOutBy: ['x-gitea-signature'],
  example: {
    secret: 'hooksleuth-public-demo-secret',
    body: '{"action":"opened","number":1}',
    headers: {
      'content-type': 'application/json',
      'x-github-event': 'pull_request',
      'x-github-delivery': '00000000-0000-4000-8000-000000000001',
    },
  },
  handshakes,
  otherNames: ['GitHub App'],
  commonNames: ['GitHub'],
});
