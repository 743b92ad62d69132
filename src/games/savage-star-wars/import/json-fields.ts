import { htmlText } from "./html";
import { checkLimit } from "./limits";

type Parent = Record<string, unknown>;

const isParent = (value: unknown): value is Parent => typeof value === "object" && value !== null;

/** A switch that is on, a number other than 0, or a short text that begins with a number, a die or a formula. */
const isFigure = (value: unknown): boolean =>
  value === true ||
  (typeof value === "number" && value !== 0) ||
  (typeof value === "string" && value.length < 40 && /^[-+−–]? ?(0*[1-9]|\d*d\d|@[a-z.]+(?![\w[]))/i.test(value));

/**
 * An object of another program's file, whose fields change from version to version: any may be absent or of any type.
 * It remembers which were read, so that the others can be reported.
 */
export class Fields {
  private readonly read = new Set<string>();

  constructor(private readonly value: unknown) {}

  /** Without counting it as read. */
  peek(path: string): unknown {
    return path.split(".").reduce((parent, key) => (isParent(parent) ? parent[key] : undefined), this.value);
  }

  take(path: string): unknown {
    this.read.add(path);
    return this.peek(path);
  }

  text(path: string): string {
    const found = this.peek(path);
    return typeof found === "string" || typeof found === "number" ? String(this.take(path)).normalize().trim() : "";
  }

  /** A text such as "2 or 3" gives its first number, and does not count as read. */
  number(path: string): number | undefined {
    const text = this.text(path).replace(/[−–]/, "-");
    if (!Number.isFinite(Number(text))) this.read.delete(path);
    return Number.isFinite(parseFloat(text)) ? parseFloat(text) : undefined;
  }

  /** Foundry writes a link as `@UUID[address]{words}`. */
  prose(...paths: string[]): string {
    const texts = paths.map((path) => htmlText(this.text(path)).replace(/@\w+\[[^[\]]*\]\{([^{}]*)\}/g, "$1"));
    return texts.filter(Boolean).join("\n");
  }

  /** It answers for its own fields from here on. */
  child(path: string): Fields {
    return new Fields(this.take(path));
  }

  list(path: string): Fields[] {
    const found = this.peek(path);
    if (!Array.isArray(found)) return [];
    this.read.add(path);
    checkLimit("actorEntries", found.length);
    return found.map((one) => new Fields(one));
  }

  /**
   * The figures that were not read, as one line under the name of their `owner`, or nothing. `idle` matches the
   * "path value" of those that bear on no figure, or that hold the program's usual value.
   */
  leftOver(owner: string, idle: RegExp): string[] {
    const found: string[] = [];
    const visit = (value: unknown, path: string): void => {
      if (this.read.has(path)) return;
      const line = isParent(value) ? `${path} ` : `${path} ${String(value)}`;
      if (path && idle.test(line)) return;
      if (isFigure(value)) checkLimit("actorEntries", found.push(line.replace(/ true$/, "")));
      if (!isParent(value)) return;
      const keys = Object.keys(value);
      checkLimit("actorEntries", keys.length);
      for (const key of keys) visit(value[key], path ? `${path}.${key}` : key);
    };
    visit(this.value, "");
    return found.length > 0 ? [[owner, found.join(", ")].filter(Boolean).join(": ")] : [];
  }
}

/** For `leftOver`: the fields with these names, at any depth, and the lines that end like one of `usual`. */
export const idleFields = (names: string, usual: string[] = []): RegExp =>
  new RegExp(`(?:^|\\.)(?:(?:${names.trim().split(/\s+/).join("|")}) ${usual.map((line) => `|${line}$`).join("")})`);
