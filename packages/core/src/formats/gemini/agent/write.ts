import { quote } from '../../../internal/issues/index.ts';
import { listWords, slugFor } from '../../../internal/text/index.ts';
import type { Draft } from '../../../internal/values/index.ts';
import {
  type Agent,
  findRestriction,
  type ToolLists,
  type Writer,
  writeDescription,
  writeModel,
  writePrompt,
  writeTools,
} from '../../../kit/index.ts';
import { isToolName } from '../tools.ts';
import { type GeminiFields, type GeminiLayout, isModel, isName } from './fields.ts';
import { INPUTS, placeholdersIn, respell, spell } from './placeholders.ts';

export const NO_PROMPT = 'the agent has no prompt, so Gemini fails when it calls it';

const isFromGemini = ({ source: { role } }: Writer): boolean =>
  role.kind === 'runnable' && role.offers?.app === 'gemini';

function writeId({ name, slug }: Agent, out: Writer): string | undefined {
  if (!name) return out.missing(['name'], 'the agent has no name');
  // A file may be named after its agent, and one that starts with _ is not loaded.
  const fits = isName(name.value) && (out.isKept(name) || !name.value.startsWith('_'));
  const id = fits ? name.value : slugFor(name.value, 'agent');
  if (slug?.value === id) out.carry(slug, ['name']);
  return out.change(name, ['name'], id, 'respelt in lower case with hyphens, as Gemini needs');
}

function writeList(agent: Agent, out: Writer): ToolLists {
  const lists = writeTools(agent, out, { allowed: ['tools'], standsForReadOnly: true });
  if (!lists.allowed) return lists;
  const unknown = lists.allowed.filter((name) => !isToolName(name));
  if (unknown.length > 0) {
    const { path = [] } = findRestriction(agent.restrictions, 'tools') ?? {};
    const message = `Gemini refuses a file that lists ${listWords(unknown.map(quote))}, so the agent goes without`;
    out.note({ kind: 'dropped', impact: 'breaks', path, message });
  }
  // `replace` grants all that `write_file` does, but cannot write a file anew. A list of Gemini's own stays as it is.
  const own = findRestriction(out.base?.agent.restrictions ?? [], 'tools')?.value.tools;
  const editors = isFromGemini(out) || own?.includes('replace') ? ['replace'] : ['replace', 'write_file'];
  const names = lists.allowed.filter(isToolName).flatMap((name) => (name === 'replace' ? editors : name));
  return { ...lists, allowed: [...new Set(names)] };
}

function writeBody(agent: Agent, out: Writer<GeminiLayout>): string {
  const prompt = writePrompt(agent, out, ['body']);
  const path = agent.instructions?.path ?? [];
  if (!prompt.trim() && !out.suppliedText('body'))
    out.note({ kind: 'changed', impact: 'breaks', path, message: NO_PROMPT });
  // In another app's text, even `${query}` is not meant to be filled in.
  const live = isFromGemini(out) ? INPUTS : (out.base?.layout?.inputs ?? []);
  const names = placeholdersIn(prompt).filter((name) => !live.includes(name));
  if (names.length > 0) {
    const message = `Gemini would take ${listWords(names.map(spell))} for an input, so a % was added before the closing brace, and a note tells the model to leave it out`;
    out.note({ kind: 'changed', impact: 'none', path, message });
  }
  return respell(prompt, live);
}

export function writeGeminiAgent(agent: Agent, out: Writer<GeminiLayout>): Draft<GeminiFields> {
  const { allowed, comment } = writeList(agent, out);
  return {
    ...comment,
    name: writeId(agent, out),
    description: writeDescription(agent, out, ['description'], { isRequired: true }),
    tools: allowed,
    model: writeModel(agent, out, isModel, "Gemini runs only Google's models, by their ids"),
    body: writeBody(agent, out),
  };
}
