// Generated from schemas/cogitae-agent.schema.json by `npm run generate`. Do not edit.

/** The limits of each field of `CogitaeAgent`. Text lengths count code points. */
export const cogitaeLimits = {
  format: { values: ['cogitae-agent'] },
  version: { values: [1] },
  name: { minLength: 1 },
  trigger: {
    source: {
      values: [
        'timer',
        'fileSystem',
        'clipboard',
        'calendar',
        'network',
        'appLifecycle',
        'workspace',
        'agentLifecycle',
        'custom',
      ],
    },
    filter: {
      agentTransitions: { items: { values: ['spawned', 'completed', 'failed', 'cancelled', 'progress'] } },
    },
  },
  modelSelection: {
    taskType: {
      values: [
        'mechanical',
        'comprehension',
        'code_generation',
        'code_reasoning',
        'agentic',
        'design',
        'scientific',
        'instruction_following',
      ],
    },
    minIntelligence: { minimum: 0, maximum: 100 },
    minCoding: { minimum: 0, maximum: 100 },
    policy: {
      accountTypes: {
        items: {
          values: [
            'Anthropic',
            'Custom',
            'DeepSeek',
            'Google',
            'xAI',
            'Llama.cpp',
            'MistralAI',
            'MLX',
            'OpenAI',
            'OpenRouter',
          ],
        },
      },
      maxCostPerMillion: { exclusiveMinimum: 0 },
    },
  },
  parameters: { max_tokens: { minimum: 1 }, verbosity: { values: ['low', 'medium', 'high'] } },
  actionPolicy: { values: ['notifyOnly', 'askFirst', 'actSilently', 'actAndNotify'], default: 'askFirst' },
  limits: {
    tokenBudget: { minimum: 1 },
    cooldownSeconds: { minimum: 0 },
    maxActivationsPerHour: { minimum: 1 },
    maxContinuations: { minimum: 0 },
  },
  activeHours: {
    startHour: { minimum: 0, maximum: 23 },
    endHour: { minimum: 0, maximum: 23 },
    daysOfWeek: { items: { minimum: 1, maximum: 7 } },
  },
} as const;
