// The GM's screens, as one download.
export { CharacterThings } from "./character-things";
export { StashList } from "./stash-list";
export { TradeScreen } from "./trade-screen";
export { Trader, TraderButton } from "./trader";
