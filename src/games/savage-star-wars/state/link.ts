import { signal } from "@preact/signals";
import * as v from "valibot";
import { defineSetting } from "../../../storage/settings";

const code = { relay: v.optional(v.string()), secret: v.string() };

const linkSchema = v.variant("role", [
  /** `former` are the secrets of the latest codes that this one has replaced. */
  v.object({ role: v.literal("host"), ...code, former: v.array(v.string()) }),
  /** `answered` is the fingerprint of the last house rules that the player took or turned down. */
  v.object({
    role: v.literal("visitor"),
    ...code,
    character: v.string(),
    ticket: v.string(),
    answered: v.optional(v.number()),
  }),
]);

export type Link = v.InferOutput<typeof linkSchema>;
export type HostLink = Extract<Link, { role: "host" }>;
export type VisitorLink = Extract<Link, { role: "visitor" }>;

/** The table that this device runs or sits at. It is a setting of the device, so no backup holds the secret. */
export const link = defineSetting<Link | null>("device.link", v.nullable(linkSchema), null);

/** The character who sits at another device's table. */
export const visitingId = (): string | undefined => (link.value?.role === "visitor" ? link.value.character : undefined);

export interface LinkLine {
  text: string;
  isGood: boolean;
}

/** How the link stands, in a few words for the header. The link's own code fills it in. */
export const linkLine = signal<LinkLine | undefined>(undefined);
