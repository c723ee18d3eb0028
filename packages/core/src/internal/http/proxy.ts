import { parseUrl } from '../text/index.ts';

/** A proxy's URL, and the hosts that skip it. */
interface ProxyChoice {
  readonly url: string;
  readonly except?: string | undefined;
}

/** What is wrong with a proxy's URL, if anything. It never quotes the URL, which may hold a password. */
export function proxyProblem(url: string): string | undefined {
  if (/%(?![\da-f]{2})/i.test(url)) return "write a % in a proxy's URL as %25";
  if (/^(?:https?|socks|socks5h?):\/\/[^/]/i.test(url) && parseUrl(url)) return undefined;
  return "expected a proxy's URL that starts with http://, https://, socks5:// or socks5h://, such as http://proxy.example.com:3128";
}

/** The options that make undici's `EnvHttpProxyAgent` send https, and nothing else, through a proxy. */
export function proxyOptions({ url, except = '' }: ProxyChoice): {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
  username: string;
  password: string;
} {
  const { username, password } = new URL(url);
  return {
    httpProxy: '',
    // undici does not know the h, yet always leaves names to a SOCKS proxy, which is what the h asks for.
    httpsProxy: url.replace(/^socks5h:/i, 'socks5:'),
    noProxy: except,
    // To a SOCKS proxy, it would send those of the URL still percent-encoded.
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
  };
}
