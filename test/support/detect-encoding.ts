// The library as a browser gets it, over the little that it asks of a FileReader, which Node lacks.
import detect from "detect-file-encoding-and-language/src/index-browser.js";

globalThis.FileReader ??= class {
  async readAsArrayBuffer(blob) {
    this.result = await blob.arrayBuffer();
    this.onload();
  }

  async readAsText(blob, encoding) {
    const isKnown = /^(UTF-8|UTF-16|ISO)/.test(encoding);
    this.result = new TextDecoder(isKnown ? encoding : "UTF-8").decode(await blob.arrayBuffer());
    this.onload();
  }
};

export default detect;
