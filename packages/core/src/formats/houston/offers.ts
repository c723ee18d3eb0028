import type { Offers } from '../../kit/index.ts';

/** Those that Houston's store and its own agents name. The app can connect many more, but lists them nowhere. */
const APPS =
  'Ahrefs,Airtable,Apify,Apollo,Asana,Attio,Calendly,Canva,Customer.io,Discord,Dropbox,Fathom,Figma,Firecrawl,Fireflies,GitHub,GitLab,Gmail,Gong,Google Ads,Google Calendar,Google Docs,Google Drive,Google Sheets,HubSpot,Instagram,Instantly,Intercom,Jira,Linear,LinkedIn,Loops,Mailchimp,Meta Ads,Microsoft Teams,Notion,Outlook,Perplexity AI,Pipedrive,QuickBooks,Reddit,Salesforce,Semrush,Shopify,Slack,Stripe,Trello,Twitter,WhatsApp,Xero,YouTube,Zendesk,Zoom';

/** As its runtime has them. */
export const houstonOffers: Offers = /* @__PURE__ */ (() => ({
  app: 'houston',
  servers: 'remote',
  instead: {
    'web-search': 'search the web with `curl`, or through a connected app',
    'web-fetch': 'fetch pages with `curl`',
    ask: 'ask with `ask_user`, or in your reply',
    todo: 'keep the list in your replies',
    delegate: 'do that work yourself, one task after another',
    skill: "read that skill's SKILL.md and follow it",
    notebook: 'edit a notebook as JSON',
    home: 'read and write there with `bash`',
  },
  connections: {
    known: Object.fromEntries(APPS.split(',').map((name) => [name.toLowerCase().replace(/\W/g, ''), name])),
    aliases: { atlassian: 'jira', gcal: 'googlecalendar', gdrive: 'googledrive', teams: 'microsoftteams' },
    reach:
      'find the action with `integration_search` and run it with `integration_execute`, and ask for a missing connection with `request_connection`',
    addServer: 'add it with `custom_integration_add`, as kind `mcp`',
    words: /\bcomposio\b|\bIntegrations tab\b|\bintegration_(search|execute)\b/i,
  },
}))();

/** For a folder, which has its skills' files on disk. */
export const houstonOffersAt = (skillsAt: string): Offers => ({ ...houstonOffers, skillsAt });
