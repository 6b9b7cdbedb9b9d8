export async function postTo(origin, route, body) {
  const response = await fetch(`${origin}/api/${route}`, { method: "POST", body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}
