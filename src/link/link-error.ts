/** Why a relay cannot be used. One that is `silent` has taken the connection, or seems to, and says nothing. */
export type RelayTrouble = "unreachable" | "refused" | "silent" | "insecure";

export type LinkProblem =
  RelayTrouble | "address" | "broken-code" | "no-table" | "replaced" | "this-too-old" | "table-too-old";

export class LinkError extends Error {
  constructor(readonly problem: LinkProblem) {
    super(problem);
  }
}
