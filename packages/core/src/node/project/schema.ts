import type { ConvertOptions, Format } from '../../default-converter.ts';
import type { Shape } from '../../internal/issues/index.ts';
import type { Fields } from '../../internal/values/index.ts';
import type { JsonSchema } from '../../validators/index.ts';
import { currentConverter } from '../converter.ts';

/** These belong to the source, or to one run. */
type NotInTarget = 'from' | 'name' | 'path' | 'prune' | 'inPlace' | 'beside' | 'takenNames' | 'now';

/** One output of an agent. It takes the options of `convert`. */
export type ProjectTarget = Omit<ConvertOptions, NotInTarget | 'base' | 'dropRestrictions'> & {
  readonly out: string;
  readonly base?: string;
  /** The ids of the gains that are agreed to. `true`, or a part's name, stands for those of the first sync that had it. */
  readonly dropRestrictions?: boolean | readonly string[];
};

export interface ProjectAgent {
  readonly source: string;
  readonly from?: Format;
  readonly name?: string;
  readonly targets: readonly ProjectTarget[];
}

/** What `agentfmt.json` holds. Its paths start from its folder. */
export interface ProjectConfig {
  readonly $schema?: string;
  readonly agents: readonly ProjectAgent[];
}

const text = (description: string): JsonSchema => ({ type: 'string', minLength: 1, description });
const flag = (description: string): JsonSchema => ({ type: 'boolean', description });
const format = (description: string): JsonSchema => ({ enum: [...currentConverter().formats], description });
const texts = (): JsonSchema => ({ type: 'array', items: { type: 'string', minLength: 1 } });
const wordMap = (description: string): JsonSchema => ({
  type: 'object',
  additionalProperties: { type: 'string' },
  description,
});

/** It takes every key of `Type`, so an option that `convert` gains does not compile until it is described here. */
export const objectOf = <Type>(
  required: (keyof Type & string)[],
  properties: Record<keyof Type, JsonSchema>,
): JsonSchema => ({ type: 'object', required, properties, additionalProperties: false });

const targetSchema = (): JsonSchema =>
  objectOf<ProjectTarget>(['to', 'out'], {
    to: format('The format to write.'),
    out: text('The file or folder to write. For several agents, the folder that gets their outputs.'),
    supply: { type: 'object', description: 'Part of the output. It wins over what the source gives.' },
    base: text('A document in the target format. The output is a copy of it, updated from the source.'),
    skills: { ...texts(), description: 'Only these skills, commands and subagents, by id or glob.' },
    skip: { ...texts(), description: 'All skills but these, by id or glob.' },
    embedFiles: flag('Whether the text files that a skill needs follow its body. By default they do.'),
    toolMap: {
      type: 'object',
      additionalProperties: { anyOf: [{ type: 'string' }, texts()] },
      description: "The target's names for the source's tools.",
    },
    modelMap: wordMap("The target's names for the source's models."),
    textMap: wordMap('Plain words to replace in every text.'),
    routine: text('The routine that starts the agent, for a target with one trigger.'),
    dropRestrictions: {
      anyOf: [{ type: 'boolean' }, texts()],
      description:
        'Consent to lose restrictions: the list that sync prints, or true for those that its next run finds. A part in the list stands for its own.',
    },
    allTools: flag('Whether an agent that runs unattended may use every tool.'),
    strict: flag('Whether to refuse any loss.'),
    accept: { ...texts(), description: 'Paths, as the report prints them, whose loss strict lets through.' },
    a2aVersion: { enum: ['0.3', '1.0'], description: 'The version of an a2a output. By default 0.3.' },
  });

/** The one description of `agentfmt.json`, which both the checks and editors follow. */
export const configSchema = (target: JsonSchema = targetSchema()): JsonSchema =>
  objectOf<ProjectConfig>(['agents'], {
    $schema: text('Where an editor finds this schema.'),
    agents: {
      type: 'array',
      description: 'The sources, each with its targets. Paths start from this file.',
      items: objectOf<ProjectAgent>(['source', 'targets'], {
        source: text(
          "The agent's file or folder. It may also be a folder of agents, a marketplace or a glob.",
        ),
        from: format("The source's format. By default its content decides."),
        name: text(
          "Stands for the name of the source's file or folder, where the agent has none of its own.",
        ),
        targets: { type: 'array', items: target, description: 'What to make of the source.' },
      }),
    },
  });

function schemaOfShape({ types, fields, rest, items }: Shape): Fields {
  const properties = Object.entries(fields ?? {}).map(([key, field]) => [key, schemaOfShape(field)]);
  return {
    anyOf: types.map((type) => ({
      type,
      ...(type === 'object' && fields && { properties: Object.fromEntries(properties) }),
      ...(type === 'object' && rest && { additionalProperties: schemaOfShape(rest) }),
      ...(type === 'array' && items && { items: schemaOfShape(items) }),
    })),
  };
}

/** The JSON Schema of `agentfmt.json`, for editors. It knows the fields that `supply` takes for each format. */
export function projectSchema(): Readonly<Record<string, unknown>> {
  const allOf = currentConverter().definitions.flatMap(({ id, supply }) =>
    supply
      ? {
          if: { required: ['to'], properties: { to: { const: id } } },
          // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword
          then: { properties: { supply: schemaOfShape(supply.shape) } },
        }
      : [],
  );
  return {
    // The latest draft that editors support in full.
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'agentfmt.json',
    ...configSchema({ ...targetSchema(), allOf: allOf as JsonSchema[] }),
  };
}
