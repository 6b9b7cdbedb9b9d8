import { Hono } from "hono";

export default new Hono().post("/api/guess", async (c) => c.json(await c.req.json()));
