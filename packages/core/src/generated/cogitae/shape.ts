// Generated from schemas/cogitae-agent.schema.json by `npm run generate`. Do not edit.

import type { Shape } from '../../validators/shape.ts';

/** The keys that `CogitaeAgent` knows, and their JSON types. */
export const cogitaeShape: Shape = {
  types: ['object'],
  required: ['format', 'version', 'name', 'prompt', 'trigger'],
  fields: {
    format: { types: ['string'] },
    version: { types: ['integer'] },
    name: { types: ['string'] },
    description: { types: ['string'] },
    prompt: { types: ['string'] },
    model: { types: ['string'] },
    tools: { types: ['array'], items: { types: ['string'] } },
    disallowedTools: { types: ['array'], items: { types: ['string'] } },
    trigger: {
      types: ['object'],
      required: ['source'],
      fields: {
        source: { types: ['string'] },
        filter: {
          types: ['object'],
          fields: {
            pathPatterns: { types: ['array'], items: { types: ['string'] } },
            appBundleIds: { types: ['array'], items: { types: ['string'] } },
            contentTypes: { types: ['array'], items: { types: ['string'] } },
            networkInterfaces: { types: ['array'], items: { types: ['string'] } },
            calendarIds: { types: ['array'], items: { types: ['string'] } },
            agentRoles: { types: ['array'], items: { types: ['string'] } },
            agentTransitions: { types: ['array'], items: { types: ['string'] } },
            customConditions: { types: ['object'], rest: { types: ['string'] } },
          },
        },
      },
    },
    modelSelection: {
      types: ['object'],
      fields: {
        taskType: { types: ['string'] },
        minIntelligence: { types: ['integer'] },
        minCoding: { types: ['integer'] },
        policy: {
          types: ['object'],
          fields: {
            accountTypes: { types: ['array'], items: { types: ['string'] } },
            accountNames: { types: ['array'], items: { types: ['string'] } },
            models: { types: ['array'], items: { types: ['string'] } },
            maxCostPerMillion: { types: ['number'] },
          },
        },
      },
    },
    parameters: {
      types: ['object'],
      fields: {
        temperature: { types: ['number', 'string'] },
        top_p: { types: ['number', 'string'] },
        top_k: { types: ['integer'] },
        max_tokens: { types: ['integer'] },
        frequency_penalty: { types: ['number', 'string'] },
        presence_penalty: { types: ['number', 'string'] },
        repeat_penalty: { types: ['number', 'string'] },
        min_p: { types: ['number', 'string'] },
        stop_sequences: { types: ['array'], items: { types: ['string'] } },
        reasoning_effort: { types: ['string'] },
        verbosity: { types: ['string'] },
        json_schema_string: { types: ['string'] },
      },
    },
    actionPolicy: { types: ['string'] },
    limits: {
      types: ['object'],
      fields: {
        tokenBudget: { types: ['integer'] },
        cooldownSeconds: { types: ['integer'] },
        maxActivationsPerHour: { types: ['integer'] },
        maxContinuations: { types: ['integer'] },
      },
    },
    activeHours: {
      types: ['object'],
      required: ['startHour', 'endHour', 'daysOfWeek'],
      fields: {
        startHour: { types: ['integer'] },
        endHour: { types: ['integer'] },
        daysOfWeek: { types: ['array'], items: { types: ['integer'] } },
      },
    },
    workspaces: { types: ['array'], items: { types: ['string'] } },
    author: { types: ['string'] },
    homepage: { types: ['string'] },
  },
};
