import type { Module } from "@/lib/extension/module";

export const bingo: Module = { id: "bingo" };
