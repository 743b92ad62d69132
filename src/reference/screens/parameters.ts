import { navigate, route } from "../../ui/navigation";

/** The query and filters live in the address, so that coming back from an entry finds them unchanged. */
export const parameter = (name: string): string => route.value.query.get(name) ?? "";

export function setParameters(changes: Record<string, string>): void {
  const merged = { ...Object.fromEntries(route.value.query), ...changes };
  const query = new URLSearchParams(Object.entries(merged).filter(([, value]) => value !== "")).toString();
  navigate(query ? `/rules?${query}` : "/rules", { replace: true });
}
