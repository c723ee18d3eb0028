import { readFileSync } from 'node:fs';
import { houstonCategories } from '../../packages/core/src/specs/houston/categories.ts';
import type { Model } from './model.ts';
import { type JsonSchema, readJsonSchema } from './read-json-schema.ts';
import { type Lexicon, readLexicon } from './read-lexicon.ts';

export interface Format {
  readonly id: 'houston' | 'rizom' | 'cogitae';
  /** Its spec, in `schemas/`. */
  readonly file: string;
  /** The name of its type and its validator. */
  readonly name: string;
  /** Better names for the nested types whose keys say too little, or clash with another format's. */
  readonly renames: Readonly<Record<string, string>>;
  /** The values that the app knows where its spec names none, by `Type.key`. They go into the JSON Schema. */
  readonly examples?: Readonly<Record<string, readonly string[]>>;
}

export const formats: readonly Format[] = [
  {
    id: 'houston',
    file: 'houston-agent-ir.schema.json',
    name: 'AgentIR',
    renames: {},
    examples: { 'Identity.category': houstonCategories.map(({ slug }) => slug) },
  },
  { id: 'rizom', file: 'ai.rizom.brain.card.json', name: 'BrainCard', renames: { Skill: 'BrainSkill' } },
  {
    id: 'cogitae',
    file: 'cogitae-agent.schema.json',
    name: 'CogitaeAgent',
    renames: {
      Source: 'TriggerSource',
      Filter: 'TriggerFilter',
      Policy: 'ModelPolicy',
      Parameters: 'ModelParameters',
      Limits: 'RunLimits',
    },
  },
];

export type Spec = Lexicon | JsonSchema;

export function isLexicon(spec: Spec): spec is Lexicon {
  return typeof spec === 'object' && 'lexicon' in spec;
}

export function loadSpec(format: Format): Spec {
  return JSON.parse(readFileSync(new URL(`../../schemas/${format.file}`, import.meta.url), 'utf8'));
}

/** @throws UnsupportedError where the spec says something that the model cannot. */
export function readModel(format: Format, spec: Spec = loadSpec(format)): Model {
  const { file, name, renames } = format;
  return rename(isLexicon(spec) ? readLexicon(spec, file, name) : readJsonSchema(spec, file, name), renames);
}

function rename(original: Model, renames: Format['renames']): Model {
  const inner = (part: Model): Model => rename(part, renames);
  const model = { ...original, name: original.name && (renames[original.name] ?? original.name) };
  if ('forms' in model) return { ...model, forms: model.forms.map(inner) };
  if (model.kind === 'array') return { ...model, items: inner(model.items) };
  if (model.kind !== 'object') return model;
  const fields = model.fields.map((field) => ({ ...field, model: inner(field.model) }));
  return { ...model, fields, rest: inner(model.rest) };
}
