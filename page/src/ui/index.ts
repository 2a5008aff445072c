// The controls that the screens are made of. They know nothing of a game.

export * from "./Button";
export * from "./Dialog";
export * from "./Field";
export * from "./Form";
export * from "./layout";
export * from "./NamedChips";
export * from "./pictures";
export * from "./Toast";
export * from "./Waiting";
