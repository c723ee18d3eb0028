import { type Node, parseTree } from 'jsonc-parser';
import { editNode, type MemberNode, type Syntax, type ValueNode } from './edit-nodes.ts';
import { printJson, withoutComments } from './json.ts';

/**
 * The smallest edit that makes JSON `text` parse to `after`. It may have comments and trailing commas. All else keeps its
 * spelling and layout. Old keys keep their order unless they are to `reorder`, and a new key goes where `after` has it
 * among them. jsonc-parser's own `modify` is not used, since it parses the whole text again for each edit, and drops comments.
 * @throws SyntaxError where `text` is damaged.
 */
export function editJson(text: string, after: unknown, { reorder }: Pick<Syntax, 'reorder'> = {}): string {
  const json = withoutComments(text);
  if (!json.trim()) return text.replace(/[^\n\uFEFF]$/, '$&\n') + printJson(after);
  const before: unknown = JSON.parse(json);
  const root = nodeOf(parseTree(json) as Node);
  const [, lineEnd = text.includes('\r\n') ? '\r\n' : '\n', found = ''] =
    /(\r?\n)([ \t]+)[^\s*]/.exec(text.slice(root.start)) ?? [];
  const unit = root.members?.length ? found : found || '  ';
  const syntax: Syntax = {
    text,
    lineEnd,
    unit,
    reorder,
    print: (value, indent) =>
      JSON.stringify(value, null, indent === undefined ? '' : unit).replaceAll('\n', lineEnd + indent),
    printKey: (key, sibling = '') => JSON.stringify(key) + (/"(\s*:\s*)$/.exec(sibling)?.[1] ?? ': '),
  };
  const edited = editNode(syntax, root, before, JSON.parse(JSON.stringify(after)), '');
  return text.slice(0, root.start) + edited + text.slice(root.end);
}

const nodeOf = ({ offset, length, children }: Node): ValueNode => ({
  start: offset,
  end: offset + length,
  members: children?.map(memberOf),
});

function memberOf(node: Node): MemberNode {
  const [key, child] = node.type === 'property' ? (node.children as [Node, Node]) : [undefined, node];
  const value = nodeOf(child);
  return { start: node.offset, end: value.end, key: key?.value, value };
}
