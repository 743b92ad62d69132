export { KINDS } from "../../../src/app/backup/kinds";
export { readRow, splitKey } from "../../../src/storage/catalogue";
