import type { VNodeChild } from 'vue';

declare module 'vue' {
  /** Vue's JSX runtime takes children as a prop, but its types leave that out. */
  interface ReservedProps {
    children?: VNodeChild;
  }
}
