declare module "virtual:reference/books" {
  const books: readonly import("./library").Book[];
  export default books;
}

declare module "virtual:reference/prose-*" {
  const prose: import("./library").ProseById;
  export default prose;
}
