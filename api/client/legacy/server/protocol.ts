export type * from "../../src/server/protocol";
