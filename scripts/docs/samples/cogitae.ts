import type { CogitaeAgent } from '@agentfmt/core';
import type { Sample } from './sample.ts';

const agent: CogitaeAgent = {
  format: 'cogitae-agent',
  version: 1,
  name: 'Inbox Sweep',
  description: 'Sorts downloads.',
  prompt: 'File each new document.',
  model: 'claude-sonnet-4-5',
  tools: ['read_file'],
  disallowedTools: ['run_shell'],
  trigger: {
    source: 'fileSystem',
    filter: {
      pathPatterns: ['~/Downloads/*.pdf'],
      appBundleIds: ['com.example.app'],
      contentTypes: ['public.text'],
      networkInterfaces: ['en0'],
      calendarIds: ['work-calendar'],
      agentRoles: ['researcher'],
      agentTransitions: ['completed'],
    },
  },
  modelSelection: {
    taskType: 'mechanical',
    minIntelligence: 41,
    minCoding: 23,
    policy: {
      accountTypes: ['Anthropic'],
      accountNames: ['Office'],
      models: ['claude-haiku-4-5'],
      maxCostPerMillion: 7.5,
    },
  },
  parameters: {
    temperature: 0.25,
    top_p: 0.95,
    top_k: 40,
    max_tokens: 4096,
    frequency_penalty: 0.15,
    presence_penalty: 0.35,
    repeat_penalty: 1.1,
    min_p: 0.05,
    stop_sequences: ['END'],
    reasoning_effort: 'high',
    verbosity: 'low',
    json_schema_string: '{"type":"object"}',
  },
  actionPolicy: 'askFirst',
  limits: { tokenBudget: 20000, cooldownSeconds: 90, maxActivationsPerHour: 12, maxContinuations: 3 },
  activeHours: { startHour: 8, endHour: 18, daysOfWeek: [2] },
  workspaces: ['~/Documents'],
  author: 'Example Team',
  homepage: 'https://team.example.com',
};

const timer = { source: 'timer', filter: { customConditions: { schedule: 'weekdays at 17:00' } } } as const;

export const cogitae: Sample[] = [
  { input: agent },
  { input: { ...agent, trigger: timer }, when: 'for a timer' },
  { input: { ...agent, actionPolicy: 'notifyOnly' }, when: 'with notifyOnly' },
];
