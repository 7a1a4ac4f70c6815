// Reading and playing the Dots board.
import { expect, type Page } from "@playwright/test";
import { button } from "./hangman";
import { open } from "./page";

export const board = (page: Page) => page.locator("[data-board]");
export const status = (page: Page) => page.getByRole("status");
export const column = (page: Page, number: number) => button(page, `Drop in column ${number}`);
export const tick = (page: Page, name: string) => page.getByRole("checkbox", { name }).check();
export const cells = async (page: Page) => (await board(page).getAttribute("data-board")) ?? "";
export const count = (text: string, symbol: string) => text.split(symbol).length - 1;
export const grid = (width: number, height: number) => `${" ".repeat(width)}\n`.repeat(height);

export function pick(page: Page, text: string, name = "test.txt"): Promise<void> {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

export async function openBoard(page: Page, text: string): Promise<void> {
  await open(page, "#/dots");
  await pick(page, text);
  await expect(board(page)).toHaveAttribute("data-board", text.replace(/\n$/, ""));
}

export async function playDot(page: Page, number: number): Promise<void> {
  await column(page, number).click();
  await expect(status(page)).toContainText("rests in");
}

export async function tapCell(page: Page, x: number, y: number, columns: number): Promise<void> {
  const drawing = page.locator(".dots-board");
  const cell = ((await drawing.boundingBox())?.width ?? 0) / columns;
  await drawing.tap({ position: { x: (x + 0.5) * cell, y: (y + 0.5) * cell } });
}
