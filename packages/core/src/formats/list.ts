// A built-in format is one folder, and one line here.
export { a2a } from './a2a/index.ts';
export { agentsMd } from './agents-md/index.ts';
export { claude } from './claude/index.ts';
export { claudeSubagent } from './claude/subagent/index.ts';
export { codexAgent } from './codex/agent/index.ts';
export { codex } from './codex/index.ts';
export { cogitae } from './cogitae/index.ts';
export { copilotAgent } from './copilot/agent/index.ts';
export { copilot } from './copilot/index.ts';
export { geminiAgent } from './gemini/agent/index.ts';
export { gemini } from './gemini/index.ts';
export { houstonFolder } from './houston/folder/index.ts';
export { houstonPackage } from './houston/package/index.ts';
export { houston } from './houston/store/index.ts';
export { opencodeAgent } from './opencode/agent/index.ts';
export { opencode } from './opencode/index.ts';
export { rizom } from './rizom/index.ts';
