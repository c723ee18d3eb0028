import { fileURLToPath } from 'node:url';
import { AgentIR, BrainCard, CogitaeAgent, type Validator } from '@agentfmt/core/validators';
import type { FormatId } from './documents.ts';

export interface Contest {
  readonly format: FormatId;
  /** Our validator's export. */
  readonly name: string;
  readonly validator: Validator<unknown>;
  readonly specFile: string;
  /** Each peer's name, and its adapter in `peers/`. */
  readonly peers: Readonly<Record<string, string>>;
}

const spec = (file: string): string => fileURLToPath(new URL(`../../schemas/${file}`, import.meta.url));
const jsonSchemaPeers = { Ajv: 'ajv', TypeBox: 'typebox', Zod: 'zod', Sury: 'sury' };
const lexiconPeers = { '@atcute/lexicons': 'atcute', '@atproto/lexicon': 'atproto' };

export const contests: readonly Contest[] = [
  {
    format: 'houston',
    name: 'AgentIR',
    validator: AgentIR,
    specFile: spec('houston-agent-ir.schema.json'),
    peers: jsonSchemaPeers,
  },
  {
    format: 'rizom',
    name: 'BrainCard',
    validator: BrainCard,
    specFile: spec('ai.rizom.brain.card.json'),
    peers: lexiconPeers,
  },
  {
    format: 'cogitae',
    name: 'CogitaeAgent',
    validator: CogitaeAgent,
    specFile: spec('cogitae-agent.schema.json'),
    peers: jsonSchemaPeers,
  },
];

/** One pass over the documents, which stops the benchmark on a wrong verdict. */
export function passOver(documents: readonly unknown[], check: (value: unknown) => unknown): () => void {
  return () => {
    for (const document of documents) if (!check(document)) throw new Error(`A wrong verdict from ${check}`);
  };
}
