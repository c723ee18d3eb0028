import { refuseFrontmatter } from '../../../internal/frontmatter/index.ts';
import type { Fields } from '../../../internal/values/index.ts';
import { defineFormat, looseShape, markdownFile } from '../../../kit/index.ts';
import { geminiTools } from '../tools.ts';
import { detect, HOME, withoutUnloaded } from './detect.ts';
import { geminiErrors } from './errors.ts';
import { fixGeminiAgent } from './fix.ts';
import { lintGeminiAgent } from './lint.ts';
import { readGeminiAgent } from './read.ts';
import { writeGeminiAgent } from './write.ts';

export const geminiAgent = /* @__PURE__ */ defineFormat({
  id: 'gemini-agent',
  label: 'a Gemini agent',
  role: {
    kind: 'runnable',
    offers: { app: 'gemini', servers: 'any' },
    asksFirst: true,
    expresses: ['tools', 'denied-tools', 'read-only'],
  },
  container: 'text',
  tools: geminiTools,
  types: {} as { supply: Fields },
  detect,
  read: readGeminiAgent,
  write: writeGeminiAgent,
  supply: {
    shape: /* @__PURE__ */ looseShape('name description display_name model body', {
      tools: 'array',
      mcp_servers: 'object',
      temperature: 'number',
      max_turns: 'integer',
      timeout_mins: 'integer',
    }),
    isClosed: true,
  },
  file: {
    parse: (text, reader) => markdownFile().parse(text, reader),
    print: (draft, base) => markdownFile().print(draft, base),
  },
  project: { homes: [HOME], withSettings: withoutUnloaded },
  checks: {
    accept(text) {
      if (/^---\n+- /.test(text))
        refuseFrontmatter([], 'this is a list of remote agents; give each one a file of its own');
    },
    errors: (draft) => [...geminiErrors(draft)],
    lint: lintGeminiAgent,
    fix: fixGeminiAgent,
  },
});
