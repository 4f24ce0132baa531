// For a form in which a player types a sum. It needs `<Messages only={["market"]}>`.

export { Bill, usePriceField } from "@/components/market/deal-fields";
