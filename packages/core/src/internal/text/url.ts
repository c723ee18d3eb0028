/** Undefined for a text that is no URL. Once it is hot, Node 20's `URL.canParse` refuses a host such as `bücher.example`. */
export function parseUrl(text: string, base?: string | URL): URL | undefined {
  try {
    return new URL(text, base);
  } catch {
    return undefined;
  }
}
