import { readFrontmatter, updateFrontmatter } from '../../../internal/frontmatter/index.ts';
import { type Fix, fixFrontmatter, parseTools } from '../../../kit/index.ts';
import { isToolName } from '../tools.ts';
import { isRemote } from './fields.ts';
import { INPUTS, placeholdersIn, respell, restore, unknownIn } from './placeholders.ts';

/** A text is one value, so each repair has the whole new text. */
export function fixGeminiAgent(text: string): Fix[] {
  const fixes = fixFrontmatter([], text);
  let value = String(fixes[0]?.value ?? text);
  const { data, body, status, repairs } = readFrontmatter(value);
  if (status === 'missing' || status === 'unreadable' || repairs.length > 0) return fixes;
  if (!isRemote(data) && unknownIn(body).length > 0) {
    const live = placeholdersIn(body).filter((name) => INPUTS.includes(name));
    value = value.slice(0, value.length - body.length) + respell(restore(body), live);
    fixes.push({ path: [], value, change: 'each placeholder that Gemini has no input for got a %' });
  }
  const tools = typeof data.tools === 'string' ? parseTools(data.tools) : undefined;
  if (tools?.length && tools.every(isToolName)) {
    value = updateFrontmatter(value, { tools });
    fixes.push({ path: [], key: 'tools', value, change: 'rewritten as a list' });
  }
  return fixes.map((fix) => ({ ...fix, value }));
}
