import { expect, test } from "vitest";
import { frameLine } from "../../../worker/core/frame-line.ts";

test("quotes, tags and $& stay text in the iframe line", () => {
  const line = frameLine({ src: 'https://a.test/?a="&b=$&', title: "<script>'", width: "100%", height: 600 });
  expect(line).toContain('src="https://a.test/?a=&#34;&amp;b=$&amp;" title="&#60;script&#62;&#39;"');
});
