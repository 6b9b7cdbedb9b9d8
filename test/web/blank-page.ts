import { vi } from "vitest";

// The games' words come with their boards, whose modules look at the page as they load. Import this before them.
vi.stubGlobal("window", {});
vi.stubGlobal("location", { pathname: "/" });
vi.stubGlobal("navigator", { userAgent: "" });
