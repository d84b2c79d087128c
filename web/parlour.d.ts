/** What boot.js offers to the page's other script, and to the app. */
interface Window {
  parlour: {
    /** The main module, on its way. */
    wasm: Promise<Response>;
    linkMain(exports: WebAssembly.Exports): void;
    loadPart(part: string, answer: (isHere: boolean) => void): void;
    fetchTheRest(): Promise<void>;
    fetchWords(tag: string, query: string): Promise<unknown>;
    fetchText(address: string): Promise<unknown>;
  };
}
